package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.joining;

import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** Says a reading back in English, so that its author can see whether that is what was meant. */
final class Paraphrase {
  private Paraphrase() {}

  static String sentence(Interpretation reading, Verbaliser words) {
    String latitude =
        reading.latitude().stream().sorted().map(Paraphrase::latitude).collect(joining());
    return Verbaliser.capitalised(clause(reading, words)) + latitude + ".";
  }

  static String clause(Interpretation reading, Verbaliser words) {
    return Stream.concat(
            reading.claims().stream().map(claim -> words.clause(plain(claim.axiom()))),
            reading.permissions().stream()
                .map(
                    permission ->
                        "there can be "
                            + example(permission.subject(), permission.restriction(), words)))
        .collect(joining(", and "));
  }

  static String example(OWLClass subject, Restriction restriction, Verbaliser words) {
    return words.phrase(Expressions.allOf(List.of(subject, plain(restriction))));
  }

  private static OWLAxiom plain(OWLAxiom axiom) {
    return axiom instanceof OWLSubClassOfAxiom sub
        ? FACTORY.getOWLSubClassOfAxiom(
            sub.getSubClass(),
            Restriction.of(sub.getSuperClass()).map(Paraphrase::plain).orElse(sub.getSuperClass()))
        : axiom;
  }

  /** No one says "at most zero". */
  private static OWLClassExpression plain(Restriction restriction) {
    return restriction.atMost() == 0 ? Examples.none(restriction) : restriction.expression();
  }

  private static String latitude(Interpretation.Latitude latitude) {
    return switch (latitude) {
      case NO_VALUE -> "; it may have none";
      case SEVERAL_VALUES -> "; it may have more";
      case FEWER_VALUES -> "; it may have fewer";
      case SINGLE_VALUE -> "; one is enough";
      case OTHER_VALUES -> "; it may have others too";
      case OTHER_SUBJECTS -> "; its siblings are not bound by this";
    };
  }
}
