package io.ontostream.tests.harness;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium. A test that needs it is skipped where it or its driver is not on the PATH. */
public final class Browser {
  /** Makes each wait of ten seconds or more a short one, so that a page refreshes all the time. */
  private static final String HURRY =
      "{ const wait = setTimeout; setTimeout = (then, millis) => wait(then, millis < 10000 ? millis : 150); }";

  private static Browser shared;

  private final ChromeDriver driver;

  /** One for all tests, since starting it costs more than most of them. */
  public static synchronized Browser shared() {
    if (shared == null) {
      shared = new Browser();
      Runtime.getRuntime().addShutdownHook(new Thread(shared.driver::quit));
    }
    return shared;
  }

  private Browser() {
    var options = new ChromeOptions().setBinary(program("chromium"));
    // The tests' own proxy signs its own certificate.
    options.setAcceptInsecureCerts(true);
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    var service = new ChromeDriverService.Builder().usingDriverExecutable(program("chromedriver"));
    driver = new ChromeDriver(service.build(), options);
    resize(1280, 860);
  }

  public ChromeDriver driver() {
    return driver;
  }

  public void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Loads the dashboard afresh. */
  public Browser open(URI gateway, String page) {
    driver.get("about:blank");
    driver.get(gateway + "/#" + page);
    return this;
  }

  /** The same, with a page that reads its data again several times a second. */
  public Browser openHurried(URI gateway, String page) {
    var script =
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", HURRY));
    open(gateway, page);
    driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", script);
    return this;
  }

  /** Waits until the page has made a few more requests. */
  public void awaitRefreshes() {
    run("performance.clearResourceTimings()");
    eventually()
        .until(() -> (Long) run("return performance.getEntriesByType('resource').length") > 2);
  }

  public Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** The visible text of each element that matches, with white space folded. */
  public List<String> texts(String selector) {
    String script =
        """
        return [...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility())
            .map((each) => (each.innerText ?? each.textContent).replaceAll(/\\s+/g, " ").trim())""";
    return ((List<?>) run(script, selector)).stream().map(String::valueOf).toList();
  }

  /** Waits until the elements that match have just these texts. */
  public Browser awaitExactly(String selector, String... texts) {
    eventually()
        .untilAsserted(() -> assertThat(texts(selector)).as(selector).containsExactly(texts));
    return this;
  }

  /** Replaces what a field holds, as a person would. */
  public void type(String selector, CharSequence... keys) {
    WebElement field = find(selector);
    field.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
    field.sendKeys(keys);
  }

  public String value(String selector) {
    return find(selector).getDomProperty("value");
  }

  public void follow(String linkText) {
    eventually()
        .ignoreExceptionsInstanceOf(WebDriverException.class)
        .untilAsserted(() -> driver.findElement(By.linkText(linkText)).click());
  }

  public void back() {
    driver.navigate().back();
  }

  public WebElement find(String selector) {
    return eventually()
        .ignoreException(org.openqa.selenium.NoSuchElementException.class)
        .until(() -> driver.findElement(By.cssSelector(selector)), any -> true);
  }

  /** A live page may redraw the element between finding it and clicking it. */
  public void click(String selector) {
    eventually()
        .ignoreExceptionsInstanceOf(WebDriverException.class)
        .untilAsserted(() -> find(selector).click());
  }

  public String text() {
    return String.valueOf(run("return document.querySelector('main')?.innerText"));
  }

  public Browser awaitText(String... texts) {
    eventually().untilAsserted(() -> assertThat(text()).contains(texts));
    return this;
  }

  public Browser awaitNoText(String... texts) {
    eventually().untilAsserted(() -> assertThat(text()).doesNotContain(texts));
    return this;
  }

  /** Saves a screenshot under {@code tests/target/screenshots}, for people to look at. */
  public void photograph(String name) throws IOException {
    Path folder = Files.createDirectories(Path.of("tests/target/screenshots"));
    Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  /** Skips the test where the program is not on the PATH. */
  public static File program(String name) {
    Optional<File> found =
        Splitter.on(File.pathSeparatorChar)
            .splitToStream(System.getenv("PATH"))
            .map(folder -> new File(folder, name))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(found.isPresent(), name + " is not on the PATH.");
    return found.orElseThrow();
  }
}
