package io.ontostream.evaluation.restrictions;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import io.ontostream.core.finding.Code;
import io.ontostream.events.Correctness;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * The verifier's scores, as percentages. An undecided case counts as not flagged, and a faulty one
 * with no repair as a failure.
 *
 * @param falsePasses the faulty cases that were called correct
 * @param detection of faulty cases, over all cases and by constraint type
 * @param classification of the faulty cases, by mistake
 * @param weighted the mean of those, weighted by how often each mistake is labelled
 * @param hammingLoss the share of the faulty cases' labels that are wrong
 * @param repairsPassing of the faulty cases
 * @param repairsMinimal those that pass, drop the faulty axioms and keep all others
 * @param generated of all cases, stripped of their restrictions
 */
public record RestrictionScores(
    int cases,
    long undecided,
    double undecidedShare,
    long falsePasses,
    double falsePassShare,
    Map<String, Score> detection,
    Map<String, Score> classification,
    Score weighted,
    double hammingLoss,
    double repairsPassing,
    double repairsMinimal,
    double generated,
    double medianMillis) {

  private static final List<Code> MISTAKES = Code.of(Code.Group.RESTRICTIONS);

  /**
   * A yes-or-no judgement against its labels.
   *
   * @param support how many cases are labelled yes
   */
  public record Score(long support, double accuracy, double precision, double recall, double f1) {
    static Score of(
        List<RestrictionTrial> trials,
        Predicate<RestrictionTrial> labelled,
        Predicate<RestrictionTrial> judged) {
      long support = trials.stream().filter(labelled).count();
      long raised = trials.stream().filter(judged).count();
      long hits = trials.stream().filter(labelled.and(judged)).count();
      return new Score(
          support,
          share(trials, trial -> labelled.test(trial) == judged.test(trial)),
          percent((double) hits, raised),
          percent((double) hits, support),
          percent(2.0 * hits, support + raised));
    }
  }

  public static RestrictionScores of(List<RestrictionTrial> trials) {
    Map<String, Score> detection = new LinkedHashMap<>();
    detection.put("all", detection(trials));
    trials.stream()
        .collect(groupingBy(trial -> trial.given().constraint(), TreeMap::new, Collectors.toList()))
        .forEach((type, ofType) -> detection.put(type, detection(ofType)));

    List<RestrictionTrial> faulty =
        trials.stream().filter(trial -> !trial.given().correct()).toList();
    Map<String, Score> classification = new LinkedHashMap<>();
    for (Code code : MISTAKES) {
      String name = code.name();
      classification.put(
          name,
          Score.of(
              faulty,
              trial -> trial.given().mistakes().contains(name),
              trial -> trial.verdict().getMistakes().contains(name)));
    }
    long undecided = count(trials, Correctness.UNDECIDED);
    long falsePasses = count(faulty, Correctness.CORRECT);
    return new RestrictionScores(
        trials.size(),
        undecided,
        percent((double) undecided, trials.size()),
        falsePasses,
        percent((double) falsePasses, faulty.size()),
        detection,
        classification,
        weighted(classification.values()),
        faulty.isEmpty()
            ? 0
            : classification.values().stream()
                .mapToDouble(score -> 100 - score.accuracy)
                .average()
                .orElse(0),
        share(faulty, RestrictionTrial::repairPasses),
        share(faulty, RestrictionTrial::repairIsMinimal),
        share(trials, RestrictionTrial::generated),
        trials.isEmpty()
            ? 0
            : Quantiles.median().compute(Lists.transform(trials, RestrictionTrial::millis)));
  }

  private static long count(List<RestrictionTrial> trials, Correctness verdict) {
    return trials.stream().filter(trial -> trial.verdict().getVerdict() == verdict).count();
  }

  private static Score detection(List<RestrictionTrial> trials) {
    return Score.of(trials, trial -> !trial.given().correct(), RestrictionTrial::flagged);
  }

  private static Score weighted(Collection<Score> scores) {
    long support = scores.stream().mapToLong(Score::support).sum();
    ToDoubleFunction<ToDoubleFunction<Score>> mean =
        measure ->
            percent(
                scores.stream()
                    .mapToDouble(score -> score.support * measure.applyAsDouble(score))
                    .sum(),
                100 * support);
    return new Score(
        support,
        mean.applyAsDouble(Score::accuracy),
        mean.applyAsDouble(Score::precision),
        mean.applyAsDouble(Score::recall),
        mean.applyAsDouble(Score::f1));
  }

  private static double share(List<RestrictionTrial> trials, Predicate<RestrictionTrial> holds) {
    return percent((double) trials.stream().filter(holds).count(), trials.size());
  }

  private static double percent(double part, long whole) {
    return whole == 0 ? 0 : 100 * part / whole;
  }
}
