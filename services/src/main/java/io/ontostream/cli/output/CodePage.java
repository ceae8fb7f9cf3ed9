package io.ontostream.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Optional;

/** The page that explains a code: a title, a paragraph on the fault, and examples. */
public record CodePage(String markdown) {
  public static Optional<CodePage> of(String code) {
    URL page =
        code.matches("[A-Z_]+") ? CodePage.class.getResource("/codes/" + code + ".md") : null;
    try {
      return page == null
          ? Optional.empty()
          : Optional.of(new CodePage(Resources.toString(page, UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The heading's words after the code. */
  public String title() {
    return paragraph(0).replaceFirst("^# \\w+: ", "");
  }

  public String description() {
    return paragraph(1).replace('\n', ' ');
  }

  private String paragraph(int index) {
    return Splitter.on("\n\n").splitToList(markdown).get(index);
  }
}
