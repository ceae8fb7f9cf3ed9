package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.review.checks.restrictions.Told.first;

import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds something concrete that goes wrong because of a mistake. Each consequence is put to the
 * reasoner, and told only if it holds of the axioms as they were written.
 */
final class Consequences {
  private final Model model;
  private final Trials trials;
  private final Inferences inferences;

  Consequences(Model model, Theory mended) {
    Verbaliser words = new Verbaliser(model.vocabulary());
    this.model = model;
    this.trials = new Trials(model, mended, words);
    this.inferences = new Inferences(model, mended, words);
  }

  /** A clause, to follow "so". */
  Optional<String> of(Mistake mistake) {
    if (mistake.forbids()) {
      return Optional.empty();
    }
    Intent intent = mistake.intent();
    Optional<String> particular =
        switch (mistake.code()) {
          case EQUIVALENCE_OVERRESTRICTS -> inferences.sweptIn(mistake);
          case DOMAIN_RANGE_MISMATCH -> inferences.retyped(mistake);
          default -> Optional.empty();
        };
    List<Restriction> concerned =
        intent.restrictions().stream()
            .sorted(Comparator.comparing(wanted -> wanted.isUniversal() != isAboutClosure(mistake)))
            .toList();
    return particular
        .or(
            () ->
                first(
                    concerned.stream().flatMap(new Examples(model)::violations),
                    one -> trials.stillAccepted(intent, one)))
        .or(() -> trials.emptied(intent.subject()))
        .or(
            () ->
                first(
                    concerned.stream().flatMap(Examples::compliances),
                    one -> trials.ruledOut(intent.subject(), one)))
        .or(
            () ->
                first(Examples.singleValue(intent), one -> trials.ruledOut(intent.subject(), one)))
        .or(() -> inferences.siblingBound(mistake))
        .or(() -> inferences.notRecognised(intent));
  }

  private static boolean isAboutClosure(Mistake mistake) {
    Restriction stated = mistake.restriction();
    return switch (mistake.code()) {
      case MISSING_CLOSURE -> true;
      case RESTRICTION_IN_RANGE, WRONG_CLASS, OTHER -> stated != null && stated.isUniversal();
      default -> false;
    };
  }
}
