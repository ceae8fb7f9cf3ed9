package io.ontostream.core.review.checks.housekeeping;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/** A check that is short enough to be one function. */
record Rule(String id, BiFunction<Description, Lookup, List<Defect>> test)
    implements OntologyCheck {
  /** A rule that is the OBO Foundry's style, and no fault in an ontology that has another. */
  static Rule ofStyle(String id, BiFunction<Description, Lookup, List<Defect>> test) {
    return new Rule(
        id,
        (term, ontology) -> ontology.rules().asksFor(id) ? test.apply(term, ontology) : List.of());
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    return test.apply(term, ontology);
  }

  static Defect slip(@Nullable OWLAxiom axiom, String message) {
    return Defect.certain(Code.HOUSEKEEPING, Severity.WARNING, axiom, message);
  }

  static Defect note(@Nullable OWLAxiom axiom, String message) {
    return slip(axiom, message).asNote();
  }

  /** With its id, since twins, or a retired term and its successor, often share a label. */
  static String named(Description term) {
    String name = term.entity().getIRI().getShortForm();
    return term.label().equals(name) ? name : "'%s' (%s)".formatted(term.label(), name);
  }
}
