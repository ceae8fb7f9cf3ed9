package io.ontostream.core.ontology.syntax;

import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Limits;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Splits functional or Manchester syntax into tokens with their lines, and limits its nesting. */
final class Lexer {
  private static final String DELIMITERS = "()[]{},=^";

  /** Strings keep their quotes, and IRIs their angle brackets. */
  record Token(String text, int line, int endLine, int depth) {
    boolean is(String other) {
      return text.equals(other);
    }

    boolean isIri() {
      return text.length() > 1 && text.startsWith("<") && text.endsWith(">");
    }

    boolean isString() {
      return text.startsWith("\"");
    }

    /** The text between the quotes or brackets. */
    String inner() {
      return text.substring(1, Math.max(1, text.length() - 1));
    }
  }

  private final Source source;
  private final String text;
  private int offset;
  private int line = 1;
  private int depth;

  Lexer(Source source) {
    this.source = source;
    this.text = source.text();
  }

  /** The next token, or null at the end. A bracket has the depth of what surrounds it. */
  @Nullable Token next() {
    skipBlanksAndComments();
    if (offset == text.length()) {
      return null;
    }
    int start = offset;
    int startLine = line;
    char first = text.charAt(offset++);
    if ("([{".indexOf(first) >= 0) {
      Limits.checkNesting(source.name(), line, depth + 1);
      return new Token(String.valueOf(first), line, line, depth++);
    } else if (")]}".indexOf(first) >= 0) {
      depth--;
    } else if (first == '"') {
      skipString(startLine);
    } else if (first == '<') {
      skipWhile(
          c -> c != '>' && c != '\n' && !(offset == start + 1 && " =0123456789".indexOf(c) >= 0));
      offset += text.startsWith(">", offset) ? 1 : 0;
    } else if (DELIMITERS.indexOf(first) < 0) {
      skipWhile(c -> c > ' ' && c != '"' && c != '<' && DELIMITERS.indexOf(c) < 0);
    }
    return new Token(text.substring(start, offset), startLine, line, depth);
  }

  private void skipString(int startLine) {
    while (offset < text.length()) {
      char c = text.charAt(offset++);
      if (c == '"') {
        return;
      }
      if (c == '\\' && !text.startsWith("\n", offset)) {
        offset++;
      }
      line += c == '\n' ? 1 : 0;
    }
    throw source.error(startLine, "a quotation mark here or above is never closed");
  }

  private void skipBlanksAndComments() {
    while (offset < text.length()) {
      char c = text.charAt(offset);
      if (c == '#') {
        skipWhile(each -> each != '\n');
      } else if (c <= ' ') {
        line += c == '\n' ? 1 : 0;
        offset++;
      } else {
        return;
      }
    }
  }

  private void skipWhile(IntPredicate test) {
    while (offset < text.length() && test.test(text.charAt(offset))) {
      offset++;
    }
  }
}
