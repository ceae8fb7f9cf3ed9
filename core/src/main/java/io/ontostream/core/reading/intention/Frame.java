package io.ontostream.core.reading.intention;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/**
 * What a sentence may be about: a class, a property and a filler, with the words that name them.
 *
 * @param support how much of the score the words give, and not the axioms
 */
record Frame(
    OWLClass subject,
    @Nullable Spot subjectSpot,
    OWLPropertyExpression property,
    Filler filler,
    double score,
    double support) {

  /**
   * A filler, and the words that name it or each of its members.
   *
   * @param joint whether the members were listed with "and", and so are each required
   */
  record Filler(OWLPropertyRange type, List<Spot> spots, boolean joint) {
    Filler(OWLPropertyRange type, List<Spot> spots) {
      this(type, spots, false);
    }

    boolean overlaps(Spot other) {
      return spots.stream().anyMatch(other::overlaps);
    }
  }

  /** The same rule, of the class that a spot names. */
  Frame about(Spot other) {
    return new Frame(other.entity().asOWLClass(), other, property, filler, score, support);
  }

  /** Where the rule is stated: at its filler, or else at its subject. */
  int anchor() {
    return !filler.spots.isEmpty()
        ? filler.spots.get(0).first()
        : subjectSpot == null ? 0 : subjectSpot.first();
  }
}
