package io.ontostream.tests.gateway;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Tokens;
import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.Services;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class DashboardTest {
  private static final RunningSystem SYSTEM = RunningSystem.shared();
  private static final String COMMIT = "/projects/steam-plant/revisions/2";
  private static final String PUMP = COMMIT + "/term?iri=http://plant.example/o%23Pump";
  private static Browser browser;

  @TempDir Path folder;

  @BeforeAll
  static void publishThePlant() {
    browser = new Browser();
    SYSTEM.publish(
        Path.of("examples/plant"),
        "steam-plant",
        "--documents=examples/manuals",
        "--message=Describe the steam plant");
    SYSTEM.publish(
        Path.of("examples/plant-faulty"),
        "steam-plant",
        "--message=Tidy up the pump and the deaerator");
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void showsACommitWithNoReloadAndItsTextAsText() throws IOException {
    String markup = "<img src=x onerror=document.title='taken'>";
    open("/").awaitText("steam-plant");
    browser.driver().executeScript("window.sameDocument = true");

    String label = "AnnotationAssertion(rdfs:label :Valve \"%s\")".formatted(markup);
    SYSTEM.publish(
        Plant.save(folder, Plant.with(Plant.FAULTY, label)), "wall", "--message=" + markup);

    browser.awaitText("wall", markup).photograph("projects");
    browser.click("a[href='#/projects/wall']");
    browser.click("td a");
    browser.awaitText("Affected terms", markup);
    assertThat(
            browser
                .driver()
                .executeScript("return window.sameDocument && !document.querySelector('main img')"))
        .isEqualTo(true);
  }

  @Test
  void filtersACommitAndReachesATermByKeyboard() throws IOException {
    open("/projects/steam-plant").awaitText("2 COMMITS").photograph("project");
    open(COMMIT).awaitText("UNSATISFIABLE", "MISUSED_OPERATOR", "no longer").photograph("commit");

    browser.find("#search").sendKeys("misused");
    eventually().until(() -> !browser.text().contains("UNSATISFIABLE"));
    assertThat(browser.driver().getCurrentUrl()).contains("search=misused");
    browser.find("#search").sendKeys(Keys.TAB);
    browser.driver().switchTo().activeElement().sendKeys(Keys.TAB);
    browser.driver().switchTo().activeElement().sendKeys(Keys.ENTER);

    browser.awaitText("Repair, confirmed by the reasoner", "The reasoner says").photograph("term");
    assertThat(browser.find("mark").getText()).contains("seal");
    assertThat(browser.find(".finding ins").getText()).contains("some");
    assertThat(browser.find(".graph").getText()).contains("pump", "seal");
  }

  @Test
  void fitsAPhone() throws IOException {
    browser.resize(375, 800);
    try {
      Map<String, String> pages =
          Map.of(
              "/",
              "steam-plant",
              "/projects/steam-plant",
              "Terms affected",
              COMMIT,
              "Affected terms",
              PUMP,
              "The reasoner says",
              "/system",
              "extractor");
      pages.forEach(
          (page, text) -> {
            open(page).awaitText(text);
            assertThat(
                    (Long)
                        browser
                            .driver()
                            .executeScript("return document.documentElement.scrollWidth"))
                .as(page)
                .isLessThanOrEqualTo(375);
          });
      open(COMMIT).awaitText("Affected terms").photograph("phone");
    } finally {
      browser.resize(1280, 860);
    }
  }

  @Test
  void triesAnIntention() throws IOException {
    open("/verify").awaitText("What you mean").click("button.primary");

    browser.awaitText("incorrect", "TRIVIAL_UNIVERSAL", "+ SubClassOf(Pump").photograph("verify");
  }

  @Test
  void answersAnOperatorAndTakesFeedback() throws IOException {
    open("/ask?project=steam-plant").awaitText("steam-plant");

    browser
        .find("[name=question]")
        .sendKeys("why is the filter's differential pressure high?", Keys.ENTER);
    browser.awaitText("answered", "from the manuals").photograph("ask");
    browser.click("#wrong");
    browser.awaitText("Thank you");
    browser.click(".citation");

    browser.awaitText("The reasoner says");
    assertThat(SYSTEM.run("gaps", "--project=steam-plant").out()).contains("differential pressure");
  }

  @Test
  void showsTheProcessors() throws IOException {
    open("/system").awaitText("extractor", "tally", "running", "DEAD LETTERS").photograph("system");
  }

  @Test
  void asksForATokenWhereOneIsNeeded() throws IOException {
    Path tokens =
        Files.writeString(
            folder.resolve("tokens.yaml"),
            "- {token: wall-0123456789abcdef0, projects: [steam-plant], scopes: [read]}");
    SYSTEM.publish(Plant.save(folder, Plant.SOUND), "secret");
    try (var services = new Services()) {
      URI guarded = SYSTEM.anotherGateway(services, new Access(new Tokens(tokens), false));

      browser
          .open(guarded, "/")
          .find("[name=token]")
          .sendKeys("wall-0123456789abcdef0", Keys.ENTER);

      eventually().ignoreExceptions().until(() -> browser.text().contains("steam-plant"));
      assertThat(browser.text()).doesNotContain("secret");
    }
  }

  private static Browser open(String page) {
    return browser.open(SYSTEM.address(), page);
  }
}
