package io.ontostream.core.ontology.patch;

import io.ontostream.core.ontology.patch.Lexemes.Lexeme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Manchester syntax: each item of each section of a frame is a statement. */
final class ManchesterDialect implements ListDialect {
  private static final Pattern FRAME =
      Pattern.compile(
          "(Prefix|Ontology|Import|Class|(Object|Data|Annotation)Property|Datatype|Individual|Rule|(Disjoint|Equivalent)(Classes|Properties)|SameIndividual|DifferentIndividuals):");
  private static final Pattern SECTION = Pattern.compile("[A-Z][A-Za-z]+:");
  private static final String ANNOTATIONS = "Annotations:";

  @Override
  public List<Part> parts(String text) {
    List<Part> parts = new ArrayList<>();
    for (List<Lexeme> frame :
        runs(Lexemes.of(text), (all, i) -> FRAME.matcher(all.get(i).text()).matches())) {
      if (frame.size() < 2) {
        continue;
      }
      Part.Block block = new Part.Block(frame.get(0).start(), Lexemes.end(frame));
      String subject = frame.get(1).text();
      parts.add(
          Part.of(text, block, subject, "", block.start(), block.start(), frame.get(1).end()));
      for (List<Lexeme> section :
          runs(frame.subList(2, frame.size()), ManchesterDialect::opensSection)) {
        Lexeme key = section.get(0);
        for (List<Lexeme> item : items(section.subList(1, section.size()))) {
          parts.add(
              Part.of(
                  text,
                  block,
                  subject,
                  key.text(),
                  key.start(),
                  item.get(0).start(),
                  Lexemes.end(item)));
        }
      }
    }
    return parts;
  }

  /** "Annotations:" also annotates the item that it stands before. */
  private static boolean opensSection(List<Lexeme> lexemes, int index) {
    String previous = index == 0 ? "" : lexemes.get(index - 1).text();
    boolean ofItem =
        lexemes.get(index).text().equals(ANNOTATIONS)
            && (previous.equals(",") || SECTION.matcher(previous).matches());
    return !ofItem && SECTION.matcher(lexemes.get(index).text()).matches();
  }

  /** The commas between an item's own annotations end no item. */
  private static List<List<Lexeme>> items(List<Lexeme> section) {
    List<List<Lexeme>> items = new ArrayList<>();
    List<Lexeme> open = new ArrayList<>();
    for (List<Lexeme> run : Lexemes.split(section, ",")) {
      open.addAll(run);
      long words =
          run.stream().filter(lexeme -> !lexeme.text().matches(ANNOTATIONS + "|[@^].*")).count();
      if (!open.get(0).text().equals(ANNOTATIONS) || words > 2) {
        items.add(open);
        open = new ArrayList<>();
      }
    }
    return items;
  }

  private static List<List<Lexeme>> runs(
      List<Lexeme> lexemes, BiPredicate<List<Lexeme>, Integer> opens) {
    int[] starts =
        IntStream.rangeClosed(0, lexemes.size())
            .filter(i -> i == lexemes.size() || opens.test(lexemes, i))
            .toArray();
    return IntStream.range(1, starts.length)
        .mapToObj(i -> lexemes.subList(starts[i - 1], starts[i]))
        .toList();
  }

  @Override
  public String keySeparator() {
    return "";
  }

  @Override
  public String valueSeparator() {
    return ",";
  }
}
