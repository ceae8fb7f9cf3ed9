package io.ontostream.core.reading.definition;

import io.ontostream.core.reading.Quantity;
import java.util.List;
import java.util.function.Predicate;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLHasValueRestriction;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Prose flattens and shortens axioms, so a literal claim is often a known one said loosely. */
final class Paraphrases {
  private static final double SURE = 0.9;

  private Paraphrases() {}

  /** Whether a literal claim has no name and no quantity that a different, restated claim lacks. */
  static boolean repeats(OWLEntity term, OWLAxiom literal, OWLAxiom restated) {
    if (literal.equals(restated)) {
      return false;
    }
    if (literal instanceof OWLEquivalentClassesAxiom) {
      return restated instanceof OWLEquivalentClassesAxiom;
    }
    List<Fact> known = Facts.wholes(term, restated);
    return !known.isEmpty()
        && Facts.of(term, literal).stream().allMatch(fact -> repeats(fact, known.get(0)));
  }

  /**
   * Whether it has a value of the term's own, under a word that only resembles another property.
   */
  static boolean isLoose(Statement statement, List<Fact> facts) {
    Predicate<OWLEntity> own =
        name -> facts.stream().anyMatch(fact -> fact.target().containsEntityInSignature(name));
    if (statement.hasPropertyAsValue()
        && statement.quantities().stream().noneMatch(Quantity::counts)) {
      // "Has a role" only leads up to the axiom that says which.
      return statement.properties.stream().anyMatch(property -> own.test(property.entity()));
    }
    return statement.relation == null
        && statement.properties.stream()
            .noneMatch(property -> property.score() > SURE || own.test(property.entity()))
        && statement.values.stream().anyMatch(value -> value.name.reading(own) != null);
  }

  private static boolean repeats(Fact literal, Fact known) {
    if (literal.relation() == Relation.DISJOINT && known.relation() == Relation.PARENT) {
      // "Disjoint with the other valves" does not mean the parent itself.
      return literal.target().equals(known.target());
    }
    if (literal.relation() != known.relation()
        || known.target() instanceof OWLEntity
        || (literal.relation() != Relation.PARENT
            && Restrictions.within(known.target()).findAny().isPresent()
            && known.target() instanceof OWLObjectUnionOf)) {
      return false;
    }
    boolean sameNames =
        literal
            .target()
            .signature()
            .allMatch(name -> name.isBuiltIn() || known.target().containsEntityInSignature(name));
    return sameNames
        && (known.target() instanceof OWLHasValueRestriction<?>
            || !(literal.target() instanceof OWLRestriction restriction)
            || Restrictions.within(known.target())
                .anyMatch(
                    other ->
                        Quantity.of(other).implies(Quantity.of(restriction))
                            || (Quantity.of(restriction).equals(Quantity.SOME)
                                && !Quantity.of(other).only())));
  }
}
