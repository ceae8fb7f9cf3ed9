package io.ontostream.evaluation.answers;

import com.google.common.base.Strings;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.TTest;
import org.jspecify.annotations.Nullable;

/** Several systems' scores on the same questions. The system added last is the one under test. */
public final class Results {
  private static final int RESAMPLES = 1000;
  private static final long SEED = 1;

  /**
   * A mean over {@code n} questions, with its 95% bootstrap interval.
   *
   * @param p of a paired t-test against the last system; null for that one, or for too few pairs
   */
  public record Figure(
      Measure measure,
      String system,
      int n,
      double mean,
      double low,
      double high,
      @Nullable Double p) {}

  private final Map<String, List<Map<Measure, Double>>> systems = new LinkedHashMap<>();
  private List<Map<Measure, Double>> last = List.of();

  /** A system's scores for each question, in the same order for all systems. */
  public void add(String system, List<Map<Measure, Double>> scores) {
    systems.put(system, scores);
    last = scores;
  }

  public List<Figure> figures() {
    List<Figure> figures = new ArrayList<>();
    for (Measure measure : Measure.values()) {
      int position = 0;
      for (Map.Entry<String, List<Map<Measure, Double>>> system : systems.entrySet()) {
        position++;
        double[] values =
            system.getValue().stream()
                .filter(scores -> scores.containsKey(measure))
                .mapToDouble(scores -> scores.getOrDefault(measure, 0.0))
                .toArray();
        if (values.length > 0) {
          double[] means = resampledMeans(values);
          figures.add(
              new Figure(
                  measure,
                  system.getKey(),
                  values.length,
                  StatUtils.mean(values),
                  StatUtils.percentile(means, 2.5),
                  StatUtils.percentile(means, 97.5),
                  position == systems.size() ? null : pairedP(measure, system.getValue())));
        }
      }
    }
    return figures;
  }

  public List<String> table() {
    int width = systems.keySet().stream().mapToInt(String::length).max().orElse(1);
    List<String> lines = new ArrayList<>();
    Measure above = null;
    for (Figure figure : figures()) {
      if (figure.measure() != above) {
        lines.add(figure.measure().title());
        above = figure.measure();
      }
      lines.add(
          String.format(
              Locale.ROOT,
              "  %s  %.3f  [%.3f, %.3f]  n=%d%s",
              Strings.padEnd(figure.system(), width, ' '),
              figure.mean(),
              figure.low(),
              figure.high(),
              figure.n(),
              figure.p() == null ? "" : String.format(Locale.ROOT, "  p=%.2g", figure.p())));
    }
    return lines;
  }

  private static double[] resampledMeans(double[] values) {
    RandomGenerator random = new Well19937c(SEED);
    double[] means = new double[RESAMPLES];
    double[] sample = new double[values.length];
    for (int round = 0; round < RESAMPLES; round++) {
      Arrays.setAll(sample, i -> values[random.nextInt(values.length)]);
      means[round] = StatUtils.mean(sample);
    }
    return means;
  }

  private @Nullable Double pairedP(Measure measure, List<Map<Measure, Double>> other) {
    List<Double> differences = new ArrayList<>();
    for (int i = 0; i < other.size(); i++) {
      Double theirs = other.get(i).get(measure);
      Double ours = last.get(i).get(measure);
      if (theirs != null && ours != null) {
        differences.add(ours - theirs);
      }
    }
    if (differences.size() < 2) {
      return null;
    }
    // A paired test is a one-sample test of the differences, which is undefined when all are 0.
    return differences.stream().allMatch(difference -> difference == 0)
        ? 1
        : new TTest().tTest(0, Doubles.toArray(differences));
  }
}
