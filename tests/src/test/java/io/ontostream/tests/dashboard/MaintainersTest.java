package io.ontostream.tests.dashboard;

import static io.ontostream.tests.dashboard.Demo.COMMIT;
import static io.ontostream.tests.dashboard.Demo.PUMP;
import static io.ontostream.tests.dashboard.Demo.SYSTEM;
import static io.ontostream.tests.dashboard.Demo.open;
import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What a maintainer does on the dashboard. */
class MaintainersTest {
  private static final String TANKS = "/projects/tanks/revisions/";

  private final Browser browser = Browser.shared();
  @TempDir Path folder;

  @BeforeAll
  static void publishSixtyTanks(@TempDir Path folder) throws IOException {
    String tanks =
        IntStream.range(10, 70)
            .mapToObj(
                ":T%1$d a owl:Class ; rdfs:subClassOf :Tank ; rdfs:label \"a tank of size %1$d\" .\n"
                    ::formatted)
            .collect(Collectors.joining());
    String ontology =
        """
        @prefix : <http://plant.example/o#> .
        @prefix old: <http://plant.example/old#> .
        @prefix owl: <http://www.w3.org/2002/07/owl#> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
        <http://plant.example/o> a owl:Ontology ; rdfs:comment "Draft" .
        :Tank a owl:Class ; rdfs:label "tank" ; rdfs:subClassOf <http://upper.example/Container> .
        old:Tank a owl:Class ; rdfs:label "vat" .
        <http://purl.obolibrary.org/obo/PLT_0000007> a owl:Class ; rdfs:label "drum" ; skos:altLabel "barrel" .
        :TK1 a owl:NamedIndividual , :Tank ; rdfs:label "day tank" ; skos:altLabel "TK-1" .
        """
            + tanks;
    Path file = folder.resolve("tanks.ttl");
    Files.writeString(file, ontology);
    Files.writeString(
        folder.resolve("ontostream-questions.txt"),
        IntStream.range(0, 9)
            .mapToObj("Is every gadget%d a tank? yes\n"::formatted)
            .collect(Collectors.joining()));
    SYSTEM.publish(folder, "tanks");
    Files.writeString(
        file, ontology.replace("Draft", "Final") + ":T10 skos:scopeNote \"For oil only.\" .");
    SYSTEM.publish(folder, "tanks");
    Demo.publish();
  }

  @Test
  void searchesAllTermsWhicheverTabIsOpen() {
    open(TANKS + "2").awaitText("+ scope", "For oil only.", "header", "Draft", "Final");
    browser.click("#show-FIXED");

    Map.of("PLT:0000007", "drum", "old:Tank", "vat", "Barrel", "drum", "tk-1", "day tank")
        .forEach(
            (typed, label) -> {
              browser.type("#search", "nothing such");
              browser.awaitExactly("h3 a");
              browser.type("#search", typed);
              browser.awaitExactly("h3 a", label);
            });
    browser.type("#search", "tank");
    eventually()
        .untilAsserted(() -> assertThat(browser.texts("h3 a")).hasSize(50).startsWith("tank"));
    browser.type("#search", " ");
    eventually().until(() -> browser.texts("[aria-pressed=true]").equals(List.of("Fixed 0")));
  }

  @Test
  void keepsItsPlaceThroughRefreshesAndBack() {
    browser.openHurried(SYSTEM.address(), TANKS + "2?show=ALL").awaitText("4 more problems");
    assertThat(browser.texts(".whole .finding")).hasSize(5);
    browser.click(".whole summary");
    browser.awaitRefreshes();
    assertThat(browser.texts(".whole .finding")).hasSize(9);
    assertThat(browser.texts(":focus")).containsExactly("4 more problems");

    browser.click("#Next");
    browser
        .awaitText("51 to ")
        .run("scrollTo(0, 300); document.querySelectorAll('h3 a')[9].click()");
    browser.awaitText("NEIGHBOURHOOD").back();
    browser.awaitText("51 to ");
    assertThat(browser.run("return scrollY")).isEqualTo(300L);
  }

  @Test
  void drawsANeighbourhoodWhoseEveryLinkLeadsSomewhere() throws IOException {
    open(TANKS + "2/term?iri=http://plant.example/o%23Tank")
        .awaitText("8 of 60 children are drawn");
    browser.click(".columns > :last-child summary");
    browser.awaitText("a tank of size 69").photograph("neighbourhood");

    browser.click(".graph a[href*=Container] text");

    browser.awaitExactly("h1", "Container").awaitText("not reviewed here");
  }

  @Test
  void reachesATermByKeyboard() throws IOException {
    open(COMMIT).awaitText("UNSATISFIABLE").type("#search", "misused");
    browser.awaitExactly("h3", "pump");
    assertThat(browser.driver().getCurrentUrl()).contains("search=misused");
    for (Keys key : List.of(Keys.TAB, Keys.TAB, Keys.ENTER)) {
      browser.driver().switchTo().activeElement().sendKeys(key);
    }

    browser.awaitText("Repair, confirmed by the reasoner", "The reasoner says").photograph("term");
    assertThat(browser.find("mark").getText()).contains("seal");
    assertThat(browser.find(".finding ins").getText()).contains("some");
    assertThat(browser.find(".graph").getText()).contains("pump", "seal");
  }

  @Test
  void offersAPatchAndASuppressionThatWork() throws IOException {
    open(PUMP).click(".finding summary");
    browser.click(".suppression button");
    browser.awaitText("Copied").photograph("remedies");
    Files.copy(Path.of("examples/plant-faulty/plant.ttl"), folder.resolve("plant.ttl"));
    String finding = "MISUSED_OPERATOR";
    assertThat(browser.find(".patch pre").getText())
        .contains("+ SubClassOf(<http://plant.example/o#Pump>");
    assertThat(Run.of("check", folder).out()).contains(finding);

    Path settings =
        Files.writeString(
            folder.resolve("ontostream.yaml"), browser.find(".suppression pre").getText());
    assertThat(Run.of("check", folder).out()).contains("UNSATISFIABLE").doesNotContain(finding);
    Files.delete(settings);

    String command =
        browser
            .find(".command pre")
            .getText()
            .replace("ontostream ", "")
            .replace(" . ", " " + folder + " ");
    assertThat(Run.of(Splitter.on(' ').splitToList(command).toArray()).status()).isZero();
    assertThat(Run.of("check", folder).out()).contains("UNSATISFIABLE").doesNotContain(finding);
  }

  @Test
  void triesAnIntentionAndKeepsTheDraft() throws IOException {
    open("/verify").awaitText("What you mean").click("button.primary");
    browser
        .awaitText(
            "incorrect",
            "TRIVIAL_UNIVERSAL",
            "READ AS",
            "Every pump has at least one seal",
            "+ SubClassOf(Pump")
        .photograph("verify");

    browser.find("[name=turtle]").sendKeys("# mine");
    browser.awaitNoText("incorrect").follow("Projects");
    browser.awaitText(Demo.PROJECT).follow("Try an intention");

    assertThat(browser.value("[name=turtle]")).endsWith("# mine");
    browser.driver().navigate().refresh();
    assertThat(browser.value("[name=turtle]")).endsWith("# mine");
  }

  @Test
  void replaysADeadLetterOnce() throws Exception {
    String queries = SYSTEM.cluster().catalogue().name(Topics.QUERIES);
    SYSTEM.send(new ProducerRecord<>(queries, "from-the-page", new byte[] {7}));
    String id =
        eventually()
            .until(
                () ->
                    SYSTEM.read(
                        Topics.DEAD_LETTERS, letter -> "from-the-page".equals(letter.getKey())),
                letters -> !letters.isEmpty())
            .get(0)
            .getId();
    String row = "tr[data-key='%s'] ".formatted(id);

    open("/system").awaitExactly(row + "[data-label=Key]", "from-the-page").click(row + "button");

    browser.awaitExactly(row + ".badge", "replayed").photograph("system");
    open("/system").awaitExactly(row + ".badge", "replayed").awaitExactly(row + "button");
    Layout.fitsAPhone("/system", "from-the-page", "phone-system");
  }

  @Test
  void fitsAPhoneWithBadgesThatCanBeRead() throws IOException {
    Layout.fitsAPhone("/", Demo.PROJECT, "phone-projects");
    Layout.fitsAPhone("/projects/steam-plant", "2 COMMITS", "phone-project");
    Layout.fitsAPhone(COMMIT, "Affected terms", "phone-commit");
    Layout.fitsAPhone(PUMP, "COMPETENCY", "phone-term");

    assertThat(Layout.leastContrast("light")).isGreaterThanOrEqualTo(4.5);
    assertThat(Layout.leastContrast("dark")).isGreaterThanOrEqualTo(4.5);
  }
}
