package io.ontostream.core.finding;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Locale;
import java.util.Optional;

/**
 * The page that explains a code or a check: a title, a paragraph on the fault, and examples. A
 * check that is named after a code shares that code's page.
 */
public record Page(String markdown) {
  /** The page of a code or of a check, named in any case and with hyphens or underscores. */
  public static Optional<Page> of(String name) {
    String id = name.toLowerCase(Locale.ROOT).replace('-', '_');
    return id.matches("\\w+")
        ? read("codes/" + id.toUpperCase(Locale.ROOT)).or(() -> read("checks/" + id))
        : Optional.empty();
  }

  /** The code or the check's id, as findings spell it. */
  public String name() {
    return markdown.substring("# ".length(), markdown.indexOf(':'));
  }

  public String title() {
    return paragraph(0).replaceFirst("^# \\w+: ", "");
  }

  public String description() {
    return paragraph(1).replace('\n', ' ');
  }

  private String paragraph(int index) {
    return Splitter.on("\n\n").splitToList(markdown).get(index);
  }

  private static Optional<Page> read(String path) {
    URL page = Page.class.getResource("/pages/" + path + ".md");
    try {
      return page == null
          ? Optional.empty()
          : Optional.of(new Page(Resources.toString(page, UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
