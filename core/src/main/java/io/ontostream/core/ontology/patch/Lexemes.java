package io.ontostream.core.ontology.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of Turtle, Manchester and functional syntax, which quote and comment alike. */
final class Lexemes {
  /** A token, and how many brackets enclose it. A bracket lies outside itself. */
  record Lexeme(String text, int start, int end, int depth) {}

  private static final Pattern TOKEN =
      Pattern.compile(
          "#[^\\n]*+|<[^\\s<>]*+>|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'"
              + "|(?:[^\\s\\uFEFF<\"()\\[\\]{},;.]|\\.(?=[\\w-]))++|[^\\s\\uFEFF]",
          Pattern.DOTALL);

  private Lexemes() {}

  static List<Lexeme> of(String text) {
    List<Lexeme> lexemes = new ArrayList<>();
    Matcher matcher = TOKEN.matcher(text);
    int depth = 0;
    while (matcher.find()) {
      char first = text.charAt(matcher.start());
      depth -= ")]}".indexOf(first) >= 0 ? 1 : 0;
      if (first != '#') {
        lexemes.add(new Lexeme(matcher.group(), matcher.start(), matcher.end(), depth));
      }
      depth += "([{".indexOf(first) >= 0 ? 1 : 0;
    }
    return lexemes;
  }

  /** The non-empty runs between separators that no bracket encloses. */
  static List<List<Lexeme>> split(List<Lexeme> lexemes, String separator) {
    List<List<Lexeme>> runs = new ArrayList<>();
    int first = 0;
    for (int i = 0; i <= lexemes.size(); i++) {
      if (i == lexemes.size()
          || (lexemes.get(i).depth == 0 && lexemes.get(i).text.equals(separator))) {
        if (i > first) {
          runs.add(lexemes.subList(first, i));
        }
        first = i + 1;
      }
    }
    return runs;
  }

  static int end(List<Lexeme> run) {
    return run.get(run.size() - 1).end;
  }
}
