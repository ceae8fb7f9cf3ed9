package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.reading.intention.Likely;
import io.ontostream.core.reading.intention.Reading;
import io.ontostream.core.reading.intention.Understanding;
import io.ontostream.events.Correctness;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the axioms come to under all the readings of a text. A verdict stands where the readings
 * that lead to it are together sure, so a doubt that makes no difference decides nothing.
 *
 * @param diagnosis under the reading that the verdict rests on; null where it is undecided
 * @param doubt what of the text that reading does not account for
 * @param gaveUp whether it is the reasoner, and not the reader, that left it undecided
 */
record Judgement(
    Correctness verdict, @Nullable Diagnosis diagnosis, @Nullable String doubt, boolean gaveUp) {
  /**
   * Axioms seldom meet a reading by chance, so one that they meet needs no more than this
   * probability to stand in the way of calling them wrong.
   */
  private static final double ACQUITTING = 0.25;

  /** The probability of the readings that the axioms miss, from which they are wrong. */
  private static final double CONVICTING = 0.6;

  /** Authors make few mistakes at once: each further one makes a reading this much less likely. */
  private static final double PER_MISTAKE = 0.3;

  static Judgement of(Model model, Understanding understanding) {
    List<Likely<Diagnosis>> met = new ArrayList<>();
    List<Likely<Diagnosis>> missed = new ArrayList<>();
    Map<Diagnosis, @Nullable String> doubts = new HashMap<>();
    double metInPart = 0;
    double unproved = 0;
    for (Likely<Reading> reading : understanding.readings()) {
      Diagnosis diagnosis = Diagnosis.kindest(model, reading.value().writings());
      boolean whole = reading.value().doubt() == null;
      if (diagnosis.isUndecided()) {
        unproved += reading.probability();
      } else if (diagnosis.codes().isEmpty() && !whole) {
        metInPart += reading.probability();
      } else if (diagnosis.codes().isEmpty()) {
        met.add(new Likely<>(diagnosis, reading.probability()));
      } else if (reading.value().isDemanded() || showsSlip(diagnosis)) {
        doubts.put(diagnosis, reading.value().doubt());
        missed.add(new Likely<>(diagnosis, reading.probability()));
      }
      if (total(met) >= Reading.SURE) {
        return new Judgement(Correctness.CORRECT, met.get(0).value(), null, false);
      }
    }
    if (total(missed) < CONVICTING || total(met) + metInPart >= ACQUITTING) {
      return new Judgement(Correctness.UNDECIDED, null, null, unproved >= CONVICTING);
    }
    Likely<Diagnosis> likeliest =
        Collections.max(
            missed,
            Comparator.comparingDouble(
                one -> one.probability() * Math.pow(PER_MISTAKE, one.value().codes().size())));
    return new Judgement(
        Correctness.INCORRECT, likeliest.value(), doubts.get(likeliest.value()), false);
  }

  /**
   * That an axiom is lacking, names another term, bounds a value otherwise or is denied may be the
   * doubtful reading's own fault.
   */
  private static boolean showsSlip(Diagnosis diagnosis) {
    return diagnosis.mistakes().stream()
        .allMatch(
            mistake ->
                mistake.axiom() != null
                    && mistake.code() != Code.OTHER
                    && !(mistake.code() == Code.WRONG_CONSTRAINT
                        && mistake.intent().property().isDataPropertyExpression())
                    && !mistake.forbids()
                    && !mistake.intent().isDenial());
  }

  private static double total(List<Likely<Diagnosis>> some) {
    return some.stream().mapToDouble(Likely::probability).sum();
  }
}
