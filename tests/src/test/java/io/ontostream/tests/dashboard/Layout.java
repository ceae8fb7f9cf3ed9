package io.ontostream.tests.dashboard;

import static io.ontostream.tests.dashboard.Demo.open;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.tests.harness.Browser;
import java.io.IOException;
import java.util.List;

/** Measures pages as the browser has laid them out. */
final class Layout {
  private static final int PHONE = 375;

  /**
   * WCAG's ratio for a badge of each tone, on a card and on the page. A canvas does the blending.
   */
  private static final String CONTRAST =
      """
      document.documentElement.style.colorScheme = arguments[0];
      const pen = document.createElement("canvas").getContext("2d");
      const luminance = (...layers) => {
        for (const colour of layers) {
          pen.fillStyle = colour;
          pen.fillRect(0, 0, 1, 1);
        }
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
            .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      return Math.min(...[document.body, document.querySelector(".card")].flatMap((ground) =>
        ["old", "error", "warning", "passed", "note", "model"].map((tone) => {
          const badge = ground.appendChild(Object.assign(document.createElement("span"), { className: `badge ${tone}` }));
          const { color, backgroundColor } = getComputedStyle(badge);
          const ratio = luminance(color) / luminance(getComputedStyle(ground).backgroundColor, backgroundColor);
          return Math.max(ratio, 1 / ratio);
        })));
      """;

  private static final String OFF_SCREEN =
      """
      return [...document.querySelectorAll("body *")]
          .filter((each) => each.checkVisibility() && !each.closest(".clip") && each.getBoundingClientRect().right > arguments[0])
          .map((each) => each.outerHTML.slice(0, 80));
      """;

  private Layout() {}

  /** Nothing needs scrolling sideways, in the page or in a part of it. */
  static void fitsAPhone(String page, String text, String photograph) throws IOException {
    open(page).awaitText(text);
    fitsAPhone(photograph);
  }

  static void fitsAPhone(String photograph) throws IOException {
    Browser browser = Browser.shared();
    browser.resize(PHONE, 800);
    try {
      browser.photograph(photograph);
      assertThat((List<?>) browser.run(OFF_SCREEN, PHONE)).as(photograph).isEmpty();
    } finally {
      browser.resize(1280, 860);
    }
  }

  static double leastContrast(String scheme) {
    return ((Number) Browser.shared().run(CONTRAST, scheme)).doubleValue();
  }
}
