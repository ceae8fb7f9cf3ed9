package io.ontostream.evaluation.definitions;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** The paper's score of each term's first question against reference questions, in per cent. */
public record QuestionScore(double precision, double recall, double f1, double meanBestCosine) {
  private static final double MATCH = 0.7;

  /** Null where no case has references. A term that got no question counts as a miss. */
  static @Nullable QuestionScore of(
      List<Outcome> outcomes,
      Function<DefinitionCase, List<String>> references,
      ToDoubleBiFunction<String, String> cosine) {
    List<double[]> cosines =
        outcomes.stream()
            .map(
                outcome ->
                    cosines(outcome.firstQuestion(), references.apply(outcome.example()), cosine))
            .filter(row -> row.length > 0)
            .toList();
    if (cosines.isEmpty()) {
      return null;
    }
    double[] best =
        cosines.stream().mapToDouble(row -> Arrays.stream(row).max().orElseThrow()).toArray();
    double precision = matched(best);
    double recall = matched(cosines.stream().flatMapToDouble(Arrays::stream).toArray());
    double f1 = precision == 0 ? 0 : 2 * precision * recall / (precision + recall);
    return new QuestionScore(precision, recall, f1, Arrays.stream(best).average().orElseThrow());
  }

  private static double[] cosines(
      @Nullable String question,
      List<String> references,
      ToDoubleBiFunction<String, String> cosine) {
    if (question == null || question.isBlank()) {
      return new double[references.size()];
    }
    return references.stream()
        .mapToDouble(reference -> cosine.applyAsDouble(question, reference))
        .toArray();
  }

  private static double matched(double[] cosines) {
    return 100.0
        * Arrays.stream(cosines).filter(cosine -> cosine >= MATCH).count()
        / cosines.length;
  }
}
