package io.ontostream.evaluation.definitions;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures of a group of cases, in per cent. A figure that does not apply is null. */
public record DefinitionScores(
    String group,
    int misaligned,
    int aligned,
    @Nullable Double located,
    @Nullable Double quiet,
    @Nullable QuestionScore pitfall,
    @Nullable QuestionScore allAxioms) {

  public static final String HEADER =
      "%-26s %10s %7s %7s %6s   %-23s   %s"
          .formatted(
              "",
              "misaligned",
              "aligned",
              "located",
              "quiet",
              "pitfall P/R/F1/cosine",
              "all axioms P/R/F1/cosine");

  /**
   * The whole, then by type and by ontology.
   *
   * @param heldOut the vocabularies that no tuning saw; where there are some, both parts get a row
   * @param vectors null to leave the questions unscored
   */
  public static List<DefinitionScores> table(
      List<Outcome> outcomes, Set<String> heldOut, @Nullable SentenceVectors vectors) {
    List<Function<DefinitionCase, String>> groupings = new ArrayList<>();
    groupings.add(example -> "all");
    if (!heldOut.isEmpty()) {
      groupings.add(example -> example.isHeldOut(heldOut) ? "held out" : "tuning");
    }
    groupings.add(DefinitionCase::type);
    groupings.add(DefinitionCase::vocabulary);
    List<DefinitionScores> rows = new ArrayList<>();
    for (Function<DefinitionCase, String> grouping : groupings) {
      outcomes.stream()
          .collect(
              groupingBy(grouping.compose(Outcome::example), TreeMap::new, Collectors.toList()))
          .forEach((group, members) -> rows.add(of(group, members, vectors)));
    }
    return rows;
  }

  public String line() {
    return String.format(
        Locale.ROOT,
        "%-26s %10d %7d %7s %6s   %-23s   %s",
        group,
        misaligned,
        aligned,
        cell(located),
        cell(quiet),
        cells(pitfall),
        cells(allAxioms));
  }

  private static DefinitionScores of(
      String group, List<Outcome> outcomes, @Nullable SentenceVectors vectors) {
    List<Outcome> aligned = outcomes.stream().filter(one -> one.example().isAligned()).toList();
    List<Outcome> misaligned = outcomes.stream().filter(one -> !one.example().isAligned()).toList();
    return new DefinitionScores(
        group,
        misaligned.size(),
        aligned.size(),
        right(misaligned),
        right(aligned),
        vectors == null
            ? null
            : QuestionScore.of(misaligned, DefinitionCase::pitfallQuestions, vectors::cosine),
        vectors == null
            ? null
            : QuestionScore.of(outcomes, DefinitionCase::allQuestions, vectors::cosine));
  }

  private static @Nullable Double right(List<Outcome> outcomes) {
    List<Boolean> judged =
        outcomes.stream().flatMap(one -> Stream.ofNullable(one.right())).toList();
    return judged.isEmpty() ? null : 100.0 * Collections.frequency(judged, true) / judged.size();
  }

  private static String cell(@Nullable Double percent) {
    return percent == null ? "-" : String.format(Locale.ROOT, "%.1f", percent);
  }

  private static String cells(@Nullable QuestionScore score) {
    return score == null
        ? "-"
        : String.format(
            Locale.ROOT,
            "%5.1f %5.1f %5.1f %5.3f",
            score.precision(),
            score.recall(),
            score.f1(),
            score.meanBestCosine());
  }
}
