package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;
import static io.ontostream.core.review.checks.restrictions.Told.when;

import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** Tries an example on the axioms as written: is it wrongly let in, or wrongly shut out? */
record Trials(Model model, Theory mended, Verbaliser words) {
  Optional<String> stillAccepted(Intent intent, OWLClassExpression violation) {
    OWLClassExpression example = Expressions.allOf(List.of(intent.subject(), violation));
    return when(
        model.theory().unsatisfiable(example) == NOT_ENTAILED,
        () ->
            "the reasoner accepts "
                + described(intent, violation)
                + ", which the intention rules out");
  }

  /** A verb such as "is issued on" reads badly with no value to go with it. */
  private String described(Intent intent, OWLClassExpression violation) {
    return violation.equals(
            Examples.none(
                Restriction.some(intent.property(), Restriction.anything(intent.property()))))
        ? words.phrase(intent.subject())
            + " that has no value for "
            + words.manchester(intent.property())
        : words.phrase(Expressions.allOf(List.of(intent.subject(), violation)));
  }

  Optional<String> ruledOut(OWLClass subject, OWLClassExpression allowed) {
    OWLClassExpression example = Expressions.allOf(List.of(subject, allowed));
    return when(
        model.theory().unsatisfiable(example) == ENTAILED
            && mended.unsatisfiable(example) == NOT_ENTAILED,
        () -> "the reasoner rejects " + words.phrase(example) + ", which the intention allows");
  }

  Optional<String> emptied(OWLClass subject) {
    return when(
        model.theory().unsatisfiable(subject) == ENTAILED,
        () ->
            "the class "
                + words.manchester(subject)
                + " is unsatisfiable: there can be no "
                + words.noun(subject)
                + " at all");
  }

  /** The class can have no member at all, or none of this kind. */
  Optional<String> clash(OWLClass subject, OWLClassExpression allowed) {
    return emptied(subject).or(() -> ruledOut(subject, allowed));
  }
}
