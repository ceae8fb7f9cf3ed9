package io.ontostream.core.ontology.patch;

import io.ontostream.core.ontology.patch.Lexemes.Lexeme;
import java.util.ArrayList;
import java.util.List;

/** Functional syntax: each axiom is a statement, about the first name outside its annotations. */
final class FunctionalDialect implements Dialect {
  @Override
  public List<Part> parts(String text) {
    List<Lexeme> lexemes = Lexemes.of(text);
    List<Part> parts = new ArrayList<>();
    int open = -1;
    for (int i = 1; i < lexemes.size(); i++) {
      Lexeme lexeme = lexemes.get(i);
      if (lexeme.depth() == 1 && lexeme.text().equals("(")) {
        open = i;
      } else if (lexeme.depth() == 1 && lexeme.text().equals(")")) {
        Lexeme key = lexemes.get(open - 1);
        Part.Block block = new Part.Block(key.start(), lexeme.end());
        parts.add(
            Part.of(
                text,
                block,
                subject(key.text(), lexemes.subList(open + 1, i)),
                key.text(),
                block.start(),
                block.start(),
                block.end()));
      }
    }
    return parts;
  }

  private static String subject(String key, List<Lexeme> arguments) {
    return arguments.stream()
        .filter(
            lexeme ->
                lexeme.depth() == (key.equals("Declaration") ? 3 : 2)
                    && lexeme.text().contains(":"))
        .skip(key.equals("AnnotationAssertion") ? 1 : 0)
        .map(Lexeme::text)
        .findFirst()
        .orElse("");
  }
}
