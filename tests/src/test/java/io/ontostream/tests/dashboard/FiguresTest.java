package io.ontostream.tests.dashboard;

import static io.ontostream.tests.dashboard.Demo.COMMIT;
import static io.ontostream.tests.dashboard.Demo.SYSTEM;
import static io.ontostream.tests.dashboard.Demo.open;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dashboard's figures are true, and the command line's. */
class FiguresTest {
  private final Browser browser = Browser.shared();
  @TempDir Path folder;

  @Test
  void countsAndFiltersTheDemoAsTheCommandLineDoes() throws IOException {
    Demo.publish();
    List<String> whole =
        SYSTEM.verdicts(Demo.PROJECT).lines().stream()
            .flatMap(
                line ->
                    line
                        .path(line.has("status") ? "problems" : "findings")
                        .findValuesAsText("severity")
                        .stream())
            .toList();
    long errors = whole.stream().filter("error"::equals).count();
    assertThat(errors).isGreaterThan(1);
    assertThat(whole).contains("warning", "note");

    open("/projects/steam-plant").awaitText("2 COMMITS").photograph("project");
    open(COMMIT).awaitExactly(".figure.errors", errors + " errors").photograph("commit");
    browser.awaitText(
        "Compared with main #1",
        "BROKEN_QUESTION",
        "no longer",
        "1 suspicion",
        "(3 errors, 2 warnings, ");

    browser.click("#show-ALL");
    browser.awaitText("note");
    browser.find("#severity").sendKeys("Warnings");
    assertThat(Run.of("check", "examples/plant-faulty", "--since", "examples/plant").out())
        .contains("3 new errors, 2 new warnings");
    browser.awaitExactly(".figure.warnings", "2 warnings");
    browser.awaitExactly(
        ".finding .badge:first-child", "error", "error", "error", "warning", "warning");
  }

  @Test
  void followsBrokenQuestionsInconsistencyAndAnUnreadableCommit() throws IOException {
    String sound =
        Plant.with(
            Plant.SOUND,
            "DisjointClasses(:Seal :Valve) SubClassOf(:Gland :Seal) Declaration(Class(:Gland))");
    String unsatisfiable = Plant.with(sound, "SubClassOf(:Gland :Valve)");
    Files.writeString(folder.resolve("ontostream-questions.txt"), "Is every gland a seal? yes\n");
    publish("truth", sound);

    publish("truth", sound.replace("SubClassOf(:Gland :Seal)", ""));
    open("/projects/truth/revisions/2").awaitExactly(".figure.errors", "1 error");
    browser.awaitText("0 of 1 passed").follow("Accepted questions");
    browser
        .awaitText("Is every gland a seal?")
        .awaitExactly("td .badge", "broken")
        .photograph("accepted");

    publish("truth", sound);
    open("/projects/truth/revisions/3?show=FIXED").awaitExactly(".whole .badge", "error", "fixed");
    assertThat(browser.texts("#show-FIXED")).containsExactly("Fixed 1");
    browser.find("#severity").sendKeys("Errors");
    browser.click("#show-CHANGED");
    browser.awaitExactly(".finding");

    publish("truth", unsatisfiable);
    publish("truth", Plant.with(unsatisfiable, "ClassAssertion(:Gland :G1)"));
    open("/projects/truth/revisions/5").awaitText("INCONSISTENT", "not checked", "0 fixed");
    assertThat(browser.texts(".fixed")).isEmpty();
    browser.follow("G1");
    browser.awaitText("individual", "Gland").photograph("individual");

    publish("truth", "Ontology(");
    String whose = "main #6 could not be read. These are the figures of main #5.";
    open("/projects/truth").awaitText(whose).photograph("unusable");
    assertThat(browser.texts(".figure.terms")).containsExactly("5 terms");
    assertThat(browser.texts("tr[data-key='5'] .fixed")).isEmpty();
    open("/").awaitText(whose);
    open("/projects/truth/revisions/6")
        .awaitText("no term was judged", "plant.ofn")
        .awaitExactly(".figure");
  }

  @Test
  void passesAHarmlessCommitOnTopOfAnError() throws IOException {
    String broken = Plant.with(Plant.SOUND, "SubClassOf(:Valve owl:Nothing)");
    publish("patient", broken);
    publish("patient", Plant.with(broken, "Declaration(Class(:Spare))"));

    open("/projects/patient/revisions/2")
        .awaitExactly(".heading .badge", "passed")
        .awaitText("older errors remain");
    open("/projects/patient")
        .awaitExactly("td:nth-child(2) .badge", "passed", "failed")
        .awaitExactly(".heading .badge", "failed");
  }

  @Test
  void countsTheOldFindingsThatItListsAfterATermIsDeleted() throws IOException {
    publish("shrunk", Plant.with(Plant.FAULTY, "Declaration(Class(:Spare))"));
    publish("shrunk", Plant.FAULTY);

    open("/projects/shrunk/revisions/2?show=OLD").awaitText("1 new finding");

    assertThat(browser.texts("#show-OLD"))
        .containsExactly("Old findings " + browser.texts(".finding").size());
  }

  @Test
  void keepsBranchesApartFromMainAndOldCommitsInReach() throws IOException {
    Path file = Plant.save(folder, Plant.FAULTY);
    SYSTEM.publish(file, "busy", "--message=The first");
    for (int commit = 2; commit <= 12; commit++) {
      SYSTEM.run("publish", file, "--project=busy");
    }
    SYSTEM.run("publish", file, "--project=busy", "--ref=same");
    SYSTEM.run("publish", file, "--project=busy", "--ref=base:0123456789ab");
    Plant.save(folder, Plant.with(Plant.FAULTY, "SubClassOf(:Valve owl:Nothing)"));
    for (int commit = 1; commit <= 40; commit++) {
      SYSTEM.run("publish", file, "--project=busy", "--ref=failing");
    }
    assertThat(SYSTEM.publish(file, "busy", "--ref=failing").closingLine().get("revision").asInt())
        .isEqualTo(41);

    open("/").awaitExactly(".tile[data-key=busy] .badge", "passed");
    assertThat(browser.texts(".tile[data-key=busy]").get(0)).contains("main #12", "1 warning ");

    open("/projects/busy").awaitText("54 COMMITS").awaitNoText("base:");
    assertThat(browser.texts("tr[data-key='13']").get(0))
        .startsWith("same #1 passed main #12 0 ")
        .doesNotContain("new");
    browser.click("#Next");
    browser.follow("main #1");
    browser
        .awaitText("The first", "only its review is kept")
        .awaitExactly(".figure.warnings", "1 warning");
    browser.back();
    browser.awaitText("51 to 54 of 54");
    open("/projects/busy/revisions/1/term?iri=http://plant.example/o%23Pump")
        .follow("See the term as main has it now.");
    browser.awaitText("main #12", "MISUSED_OPERATOR");
  }

  @Test
  void showsACommitAsItComesItsTextAsTextAndNothingOfADeletedProject() throws IOException {
    String markup = "<img src=x onerror=document.title='taken'>";
    Demo.publish();
    open("/").awaitText(Demo.PROJECT).run("window.sameDocument = true");

    String label = "AnnotationAssertion(rdfs:label :Valve \"%s\")".formatted(markup);
    SYSTEM.publish(
        Plant.save(folder, Plant.with(Plant.FAULTY, label)), "wall", "--message=" + markup);

    browser.awaitText("wall", markup).photograph("projects");
    browser.click("a[href='#/projects/wall']");
    browser.click("td a");
    browser.awaitText("Affected terms", markup);
    assertThat(browser.run("return window.sameDocument && !document.querySelector('main img')"))
        .isEqualTo(true);

    SYSTEM.run("delete", "--project=wall");

    browser.awaitText("There is no project wall.").awaitNoText(markup);
    browser.back();
    browser.awaitText("There is no project wall.").awaitNoText(markup);
  }

  private void publish(String project, String ontology) throws IOException {
    Plant.save(folder, ontology);
    SYSTEM.publish(folder, project);
  }
}
