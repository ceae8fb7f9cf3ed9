package io.ontostream.core.ontology.document;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.Gzip;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** An ontology file's text, and the one syntax that it is read as. */
public record Source(String name, Syntax syntax, String text) {
  /** What relative IRIs resolve against. It is fixed, so that renaming a file renames no term. */
  public static final String BASE = "file:///ontology";

  private static final int LONGEST_REASON = 240;
  private static final Pattern ABOUT_NULL = Pattern.compile("(be|is) null|^null$|Exception");

  public static Source of(String name, byte[] content) {
    String text = text(name, content);
    return new Source(name, Syntax.of(name, text), text);
  }

  /** Unzips and decodes a file: as UTF-8, unless it says otherwise in the way that XML does. */
  public static String text(String name, byte[] content) {
    byte[] bytes = Gzip.isGzip(content) ? Gzip.unzip(name, content) : content;
    try (var reader =
        XmlStreamReader.builder()
            .setInputStream(new ByteArrayInputStream(bytes))
            .setLenient(true)
            .get()) {
      return TextFiles.decode(name, bytes, Charset.forName(reader.getEncoding()));
    } catch (UnsupportedEncodingException e) {
      throw new UnusableInputException(
          Code.SYNTAX_ERROR, "Unknown encoding: " + e.getMessage() + ".", name, 1);
    } catch (IOException e) {
      throw new UnusableInputException(
          Code.SYNTAX_ERROR, "Not valid XML: its declaration is cut short.", name, 1);
    }
  }

  public Position at(int line, int endLine) {
    return new Position(name, line, Math.max(line, endLine));
  }

  /**
   * A syntax error with the first line of a parser's reason. An unknown line counts as the first.
   */
  public UnusableInputException error(int line, @Nullable String reason) {
    // The OWL API meets a missing part as a null, and says so in its own terms.
    String first =
        Strings.nullToEmpty(reason)
            .strip()
            .lines()
            .findFirst()
            .filter(said -> !ABOUT_NULL.matcher(said).find())
            .orElse("a part is missing here, or is of the wrong kind");
    String sentence = Ascii.truncate(first, LONGEST_REASON, "…").replaceFirst("[.\\s]*$", ".");
    int last = lineAt(text, text.stripTrailing().length());
    return new UnusableInputException(
        Code.SYNTAX_ERROR,
        "Not valid " + syntax.title() + ": " + sentence,
        name,
        Math.min(Math.max(line, 1), last));
  }

  public static int lineAt(String text, int offset) {
    return 1 + CharMatcher.is('\n').countIn(text.subSequence(0, offset));
  }
}
