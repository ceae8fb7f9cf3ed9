package io.ontostream.core.ontology.patch;

import io.ontostream.core.ontology.patch.Lexemes.Lexeme;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Turtle: each object of each predicate is a statement, and so is a blank node that stands alone.
 */
final class TurtleDialect implements ListDialect {
  @Override
  public List<Part> parts(String text) {
    List<Part> parts = new ArrayList<>();
    for (List<Lexeme> run : Lexemes.split(Lexemes.of(text), ".")) {
      List<Lexeme> triples = withoutDirectives(run);
      if (triples.size() < 3) {
        continue;
      }
      Lexeme subject = triples.get(0);
      int stop = text.indexOf('.', Lexemes.end(triples)) + 1;
      Part.Block block = new Part.Block(subject.start(), Math.max(stop, Lexemes.end(triples)));
      if (subject.text().equals("[") || subject.text().startsWith("_:")) {
        parts.add(Part.of(text, block, "", "", block.start(), block.start(), block.end()));
        continue;
      }
      for (List<Lexeme> objects : Lexemes.split(triples.subList(1, triples.size()), ";")) {
        Lexeme predicate = objects.get(0);
        String key = predicate.text().equals("a") ? "type" : predicate.text();
        for (List<Lexeme> object : Lexemes.split(objects.subList(1, objects.size()), ",")) {
          parts.add(
              Part.of(
                  text,
                  block,
                  subject.text(),
                  key,
                  predicate.start(),
                  object.get(0).start(),
                  Lexemes.end(object)));
        }
      }
    }
    return parts;
  }

  /** SPARQL's form of a directive has no full stop, and so runs into the next statement. */
  private static List<Lexeme> withoutDirectives(List<Lexeme> run) {
    String first = run.isEmpty() ? "" : run.get(0).text().toLowerCase(Locale.ROOT);
    int length = first.matches("@?prefix") ? 3 : first.matches("@?base") ? 2 : 0;
    return length == 0
        ? run
        : withoutDirectives(run.subList(Math.min(length, run.size()), run.size()));
  }

  @Override
  public String keySeparator() {
    return " ;";
  }

  @Override
  public String valueSeparator() {
    return " ,";
  }
}
