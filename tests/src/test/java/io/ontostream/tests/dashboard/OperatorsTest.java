package io.ontostream.tests.dashboard;

import static io.ontostream.tests.dashboard.Demo.SYSTEM;
import static io.ontostream.tests.dashboard.Demo.open;
import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.cli.output.Json;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.Plant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What an operator does on the dashboard, and what maintainers then see of it. */
class OperatorsTest {
  private static final String QUESTION = "[name=question]";
  private static final String FILTER = "why is the filter's differential pressure high?";

  private final Browser browser = Browser.shared();
  @TempDir Path folder;

  @BeforeAll
  static void publishThePlant() {
    Demo.publish();
  }

  @Test
  void anAnswerOutlastsBackButNotAnotherQuestion() throws IOException {
    ask(Demo.PROJECT, FILTER);
    browser
        .awaitText("from the manuals", "project steam-plant", "ontology #2", "manuals #1")
        .photograph("ask");
    Layout.fitsAPhone("phone-ask");

    browser.click(".citation");
    browser.awaitText("F-201", "type: filter").back();
    browser.click(".source");
    browser.awaitText("its text, without pictures").photograph("manual");
    assertThat(String.join(" ", browser.texts("mark"))).contains("differential pressure");
    browser.back();

    browser.awaitText("from the manuals");
    assertThat(browser.value(QUESTION)).isEqualTo(FILTER);
    assertThat(browser.value("[name=project]")).isEqualTo(Demo.PROJECT);
    browser.find(QUESTION).sendKeys(" again");
    browser.awaitNoText("from the manuals");
  }

  @Test
  void aProjectsLinkAsksThatProjectWhateverWasChosenThereBefore() throws IOException {
    SYSTEM.publish(Plant.save(folder, Plant.SOUND), "annex");
    ask("annex", "What is a pump?");
    browser.awaitText("answered").find("[name=project]").sendKeys(Demo.PROJECT);

    browser.run("location.hash = '#/projects/annex'");
    browser.awaitText("Gaps and feedback").run("location.hash = '#/ask?project=annex'");

    browser.awaitExactly("h1", "Ask");
    eventually().until(() -> browser.value("[name=project]").equals("annex"));
    assertThat(browser.value(QUESTION)).isEmpty();
  }

  @Test
  void opensALongManualAtTheQuoteAndRunsNothingOfIt() throws IOException {
    Path manuals = Files.createDirectory(folder.resolve("manuals"));
    String filler =
        IntStream.range(0, 320)
            .mapToObj("<p>See part %d.</p>"::formatted)
            .collect(Collectors.joining());
    Files.writeString(
        manuals.resolve("pump & seal.html"),
        """
        <h1>Pump</h1><script>document.title = 'taken'</script><h2>Storage</h2><p>Keep the seal wet.</p>%s
        <h2>Running</h2><p>Write &lt;img src=x&gt; on it. <img src=x onerror="document.title = 'taken'"></p>
        <p>Keep the seal wet.</p>"""
            .formatted(filler));
    Files.copy(
        Path.of("core/src/test/resources/manuals/chiller.pdf"), manuals.resolve("chiller.pdf"));
    SYSTEM.publish(Plant.save(folder, Plant.SOUND), "sources", "--documents=" + manuals);
    String manual = "/projects/sources/manual?document=pump+%26+seal.html&heading=Running&quote=";

    open(manual + "the+seal+wet")
        .awaitExactly("mark", "the seal wet")
        .awaitText("Running", "<img src=x>");

    assertThat(browser.text()).doesNotContain("See part 0.");
    assertThat(
            (Number)
                browser.run("return document.querySelector('mark').getBoundingClientRect().top"))
        .satisfies(top -> assertThat(top.intValue()).isBetween(0, 860));
    assertThat(browser.run("return document.querySelector('main img, main script')")).isNull();
    assertThat(browser.driver().getTitle()).isEqualTo("Pump · Ontostream");
    browser.click("#Previous");
    browser.awaitText("See part 0.");
    open(manual + "Keep+it+dry").awaitText("does not have these words");
    open("/projects/sources/manual?document=chiller.pdf&page=2")
        .awaitText("page 2")
        .photograph("pdf");
    assertThat(
            browser.run(
                "return document.querySelector('#cited').compareDocumentPosition(document.querySelectorAll('.folio')[1])"))
        .as("the second page's mark precedes the cited passage")
        .isEqualTo(2L);
  }

  @Test
  void feedbackOutlastsAFailureIsSentOnceAndReachesTheGaps() throws IOException {
    SYSTEM.publish(
        Plant.save(folder, Plant.with(Plant.SOUND, "SubClassOf(:Valve :Part)")), "lacking");
    for (int unit = 10; unit < 36; unit++) {
      SYSTEM.http(
          "POST",
          "/api/projects/lacking/questions",
          Json.line(Map.of("question", "What colour is X-" + unit + "?")));
    }
    ask("lacking", "What is a gland?");
    browser.awaitText("declined");
    ask("lacking", "What is a pump?");
    browser.awaitText("answered").type("[name=comment]", "Say which seal.");

    ask("lacking", "What is a valve?");
    browser.awaitText("answered");
    assertThat(browser.value("[name=comment]")).isEmpty();
    ask("lacking", "What is a pump?");
    browser.awaitText("answered", "at least one seal");

    browser.run("window.working = fetch; fetch = () => Promise.reject()");
    browser.click("#right");
    browser.awaitText("does not answer").run("fetch = working");
    assertThat(browser.value("[name=comment]")).isEqualTo("Say which seal.");
    browser.run("const right = document.querySelector('#right'); right.click(); right.click()");
    browser.awaitText("Thank you");
    assertThat(SYSTEM.read(Topics.FEEDBACK, each -> each.getProject().equals("lacking")))
        .hasSize(1);

    open("/projects/lacking").follow("Gaps and feedback");
    browser.awaitText("1 to 25 of 27").click("#Next");
    browser.awaitText("26 to 27 of 27").click("#show-commented");
    browser.awaitText(
        "What is a pump?",
        "marked right",
        "Say which seal.",
        "On the answer “A pump has at least one seal");
    browser.photograph("gaps");
    Layout.fitsAPhone("phone-gaps");

    browser.click("#show-closed");
    SYSTEM.publish(
        Plant.save(
            folder,
            Plant.with(
                Plant.SOUND,
                "Declaration(Class(:Gland)) AnnotationAssertion(skos:definition :Gland \"A sleeve round a shaft.\")")),
        "lacking");
    browser.awaitExactly("h3", "What is a gland?");
    open("/projects/lackin/gaps").awaitText("There is no project lackin.");
  }

  private void ask(String project, String question) {
    open("/ask?project=" + project);
    eventually().until(() -> browser.value("[name=project]").equals(project));
    browser.type(QUESTION, question, Keys.ENTER);
  }
}
