package io.ontostream.tests.dashboard;

import static io.ontostream.tests.dashboard.Demo.SYSTEM;
import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.ontostream.gateway.HealthRoutes;
import io.ontostream.gateway.WebServer;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Tokens;
import io.ontostream.gateway.http.Routes;
import io.ontostream.node.Listener;
import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.Plant;
import io.ontostream.topology.runtime.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** A gateway with tokens behind a real TLS proxy, as it is deployed. */
class BehindAProxyTest {
  private static final String MAINTAINER = "maintainer-0123456789abcdef";
  private static final String OPERATOR = "operator-0123456789abcdef";
  private static final String READER = "reader-0123456789abcdef";
  private static final String MANUAL = "api/projects/steam-plant/manual?document=pumps.md";
  private static final Services SERVICES = new Services();
  private static final List<Routes> ROUTES = new ArrayList<>();
  private static Listener listener;
  private static WebServer gateway;
  private static TlsProxy proxy;

  private final Browser browser = Browser.shared();
  @TempDir Path folder;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    listener = Listener.local();
    proxy = new TlsProxy(folder, listener.address());
    SERVICES.add(proxy::close);
    Demo.publish();
    String tokens =
        """
        - {token: %s, projects: ["*"], scopes: [read, ask]}
        - {token: %s, projects: ["*"], scopes: [ask]}
        - {token: %s, projects: [proxied], scopes: [read]}
        """
            .formatted(MAINTAINER, OPERATOR, READER);
    var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    meters.counter("ontostream.repository.failures", "project", Demo.PROJECT, "step", "fetch");
    ROUTES.add(
        new Access(new Tokens(Files.writeString(folder.resolve("tokens.yaml"), tokens)), false));
    ROUTES.add(new HealthRoutes(SERVICES, meters, "", ""));
    ROUTES.addAll(SYSTEM.gateway(SERVICES));
    serve();
    SERVICES.add(() -> gateway.close());
    eventually().until(SERVICES::isReady);
  }

  private static void serve() {
    gateway = new WebServer(listener.host().getHostAddress(), listener.port(), ROUTES);
  }

  @AfterEach
  void forgetTheToken() {
    browser.driver().manage().deleteAllCookies();
    browser.driver().get("about:blank");
  }

  @AfterAll
  static void stop() {
    SERVICES.close();
  }

  @Test
  void sevenTabsShareOneSignInOneStreamAndOneSignOut() throws IOException {
    browser.openHurried(proxy.address(), "/").type("[name=token]", "mistyped", Keys.ENTER);
    browser.awaitText("does not know that token").awaitExactly("#live");
    assertThat(fetch("metrics")).contains("project=\"#1\"").doesNotContain(Demo.PROJECT);
    assertThat(fetch("metrics/")).doesNotContain(Demo.PROJECT).contains("step=");
    assertThat(fetch(MANUAL)).startsWith("401");
    browser.run("return new Promise((done) => setTimeout(done, 500))");
    assertThat(browser.value("[name=token]")).isEqualTo("mistyped");
    signIn(READER);
    assertThat(browser.driver().manage().getCookieNamed("ontostream").isSecure()).isTrue();
    assertThat(fetch(MANUAL)).startsWith("403");
    String first = browser.driver().getWindowHandle();
    for (int tab = 2; tab <= 7; tab++) {
      browser.driver().switchTo().newWindow(WindowType.TAB);
      browser.open(proxy.address(), "/").awaitText("Projects").awaitExactly("#live", "live");
    }

    // With its timers gone, the last tab can learn of the commit only from the stream.
    browser.run(
        "for (let id = setTimeout(Object); id > 0; id--) clearTimeout(id); setTimeout = Object");
    SYSTEM.publish(Plant.save(folder, Plant.SOUND), "proxied");

    browser.awaitExactly(".tile h2", "proxied").click("#sign-out");
    for (String tab : browser.driver().getWindowHandles()) {
      browser.driver().switchTo().window(tab);
      browser.awaitExactly("h1", "Sign in");
      if (!tab.equals(first)) {
        browser.driver().close();
      }
    }
    browser.driver().switchTo().window(first);
    assertThat(fetch("api/projects")).startsWith("401");
  }

  @Test
  void aTokenThatMayOnlyAskChoosesAProjectAndChecksTheSource() {
    browser.open(proxy.address(), "/");
    signIn(OPERATOR);
    browser.awaitExactly(".top nav a", "Ask", "Try an intention");

    browser.click("option[data-key=steam-plant]");
    browser.type("[name=question]", "why is the filter's differential pressure high?", Keys.ENTER);
    browser.awaitText("answered").awaitExactly("a.citation").click(".source");

    assertThat(browser.find("mark").getText()).isNotEmpty();
    assertThat(fetch("api/projects/steam-plant/verdicts")).startsWith("403");
  }

  @Test
  void systemSaysWhenItCannotKnowAndRecoversByItself() throws Exception {
    String tally = "tr[data-key=tally] .badge";
    browser.open(proxy.address(), "/system");
    signIn(MAINTAINER);
    browser.awaitExactly(tally, "running");
    assertThat(fetch("metrics")).contains("project=\"steam-plant\"");

    gateway.close();
    try {
      browser.awaitText("HTTP 502").awaitExactly(tally, "unknown").awaitExactly("#live", "offline");
      browser.photograph("offline");
    } finally {
      serve();
    }
    browser.awaitExactly(tally, "running").awaitExactly("#live", "live").awaitNoText("502");

    proxy.suspend();
    try {
      browser.awaitExactly(tally, "unknown").awaitExactly("#live", "offline");
    } finally {
      proxy.resume();
    }
    browser.awaitExactly(tally, "running").awaitExactly("#stale");
  }

  private void signIn(String token) {
    browser.type("[name=token]", token, Keys.ENTER);
    browser.awaitExactly("#sign-out", "Sign out").awaitExactly("#live", "live");
  }

  /** The status and the body, with the browser's cookie. */
  private String fetch(String path) {
    return (String)
        browser.run(
            "return fetch(arguments[0]).then(async (reply) => `${reply.status} ${await reply.text()}`)",
            path);
  }
}
