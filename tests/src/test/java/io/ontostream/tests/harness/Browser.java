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
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium. A test that needs it is skipped where it or its driver is not on the PATH. */
public final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  public Browser() {
    var options = new ChromeOptions().setBinary(program("chromium"));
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

  public Browser open(URI gateway, String page) {
    driver.get(gateway + "/#" + page);
    return this;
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
    return find("main").getText();
  }

  public Browser awaitText(String... texts) {
    eventually().untilAsserted(() -> assertThat(text()).contains(texts));
    return this;
  }

  /** Saves a screenshot under {@code tests/target/screenshots}, for people to look at. */
  public void photograph(String name) throws IOException {
    Path folder = Files.createDirectories(Path.of("tests/target/screenshots"));
    Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static File program(String name) {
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
