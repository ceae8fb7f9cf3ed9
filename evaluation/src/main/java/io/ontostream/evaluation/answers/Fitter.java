package io.ontostream.evaluation.answers;

import io.ontostream.core.answering.statements.Confidence;
import io.ontostream.core.answering.statements.Signals;
import io.ontostream.core.answering.statements.Signals.OfStatement;
import io.ontostream.core.answering.statements.Signals.OfWord;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the weights of a {@link Confidence} under which each question's right answers, or no answer
 * where it has none, are likeliest. By AdaGrad from zero, so the same examples give the same
 * weights.
 */
final class Fitter {
  /** An answer that could be given, and whether it is right. */
  record Labelled(Signals signals, boolean right) {}

  private static final int ROUNDS = 300;
  private static final double STEP = 1.5;

  /**
   * Of a Gaussian prior on each weight. Signals run from 0 to 1, and a strong one weighs about 3.
   */
  private static final double VARIANCE = 9;

  /** One set of weights, as they are learnt. */
  private static final class Weights<S extends Enum<S>> {
    private final S[] signals;
    private final Map<S, Double> values;
    private final Map<S, Double> slopes;
    private final Map<S, Double> squares;

    Weights(Class<S> type) {
      signals = type.getEnumConstants();
      values = new EnumMap<>(type);
      slopes = new EnumMap<>(type);
      squares = new EnumMap<>(type);
    }

    void observe(Map<S, Double> seen, double slope) {
      seen.forEach((signal, value) -> slopes.merge(signal, slope * value, Double::sum));
    }

    void step() {
      for (S signal : signals) {
        double slope =
            slopes.getOrDefault(signal, 0.0) - values.getOrDefault(signal, 0.0) / VARIANCE;
        double square = squares.merge(signal, slope * slope, Double::sum);
        values.merge(signal, square == 0 ? 0 : STEP * slope / Math.sqrt(square), Double::sum);
      }
      slopes.clear();
    }
  }

  private final Weights<OfStatement> statement = new Weights<>(OfStatement.class);
  private final Weights<OfWord> word = new Weights<>(OfWord.class);
  private final Confidence confidence = new Confidence(statement.values, word.values);

  private Fitter() {}

  /** Each question is given as the answers that it could have. */
  static Confidence fit(List<List<Labelled>> questions) {
    Fitter fitter = new Fitter();
    for (int round = 0; round < ROUNDS; round++) {
      questions.forEach(fitter::observe);
      fitter.statement.step();
      fitter.word.step();
    }
    return fitter.confidence;
  }

  private void observe(List<Labelled> answers) {
    double[] odds =
        answers.stream().mapToDouble(answer -> confidence.odds(answer.signals())).toArray();
    double all = 1;
    double right = 0;
    for (int i = 0; i < odds.length; i++) {
      all += odds[i];
      right += answers.get(i).right() ? odds[i] : 0;
    }
    for (int i = 0; i < odds.length; i++) {
      Signals signals = answers.get(i).signals();
      double slope = (answers.get(i).right() ? odds[i] / right : 0) - odds[i] / all;
      statement.observe(signals.statement(), slope);
      signals
          .words()
          .forEach(lacking -> word.observe(lacking, slope * (1 - confidence.spared(lacking))));
    }
  }
}
