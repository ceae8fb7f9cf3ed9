package io.ontostream.core.ontology.patch;

import com.google.common.base.CharMatcher;
import io.ontostream.core.ontology.document.Syntax;
import java.util.List;
import java.util.Optional;

/** How statements are found in, put into and cut out of the text of one syntax. */
interface Dialect {
  /** Every statement, in the order of the text. */
  List<Part> parts(String text);

  /** The text with a statement of another document put in after the anchor. */
  default String insert(String text, Part anchor, String document, Part part) {
    return splice(
        text,
        anchor.end(),
        anchor.end(),
        "\n" + indentation(text, anchor.start()) + part.in(document));
  }

  /** The text without a statement, and without the white space before it. */
  default String cut(String text, Part part, List<Part> neighbours) {
    return cutWithSpace(text, part.start(), part.end());
  }

  static Optional<Dialect> of(Syntax syntax) {
    return switch (syntax) {
      case TURTLE -> Optional.of(new TurtleDialect());
      case MANCHESTER -> Optional.of(new ManchesterDialect());
      case FUNCTIONAL -> Optional.of(new FunctionalDialect());
      case RDF_XML -> Optional.of(new XmlDialect(true));
      case OWL_XML -> Optional.of(new XmlDialect(false));
      case OBO -> Optional.of(new OboDialect());
      case JSON_LD -> Optional.empty();
    };
  }

  static String splice(String text, int start, int end, String replacement) {
    return text.substring(0, start) + replacement + text.substring(end);
  }

  static String cutWithSpace(String text, int start, int end) {
    return splice(text, text.substring(0, start).stripTrailing().length(), end, "");
  }

  /** White space that reaches the column of an offset. */
  static String indentation(String text, int offset) {
    return CharMatcher.isNot('\t')
        .replaceFrom(text.substring(text.lastIndexOf('\n', offset) + 1, offset), ' ');
  }
}
