package io.ontostream.core.review.checks.slips;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Severity;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLPropertyDomainAxiom;

/**
 * A class uses a property whose domain is its sibling or its own subclass. A domain is no check but
 * an inference, so the class silently becomes one of those.
 */
public final class OutsideDomain implements TermCheck {
  @Override
  public String id() {
    return "outside_domain";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    // Many large ontologies declare no domain at all, and need no outline to tell.
    if (inspection.term().context().stream().noneMatch(OWLPropertyDomainAxiom.class::isInstance)) {
      return List.of();
    }
    Slip slip = new Slip(inspection);
    return slip.conditions()
        .filter(condition -> condition.restriction().atLeast() > 0 && !condition.isDefinition())
        .flatMap(
            c ->
                inspection.outline().domains(c.restriction().property()).stream()
                    .flatMap(end -> inspect(slip, c, end).stream()))
        .toList();
  }

  private static Optional<Defect> inspect(Slip slip, Condition condition, PropertyEnd end) {
    ToldIndex outline = slip.inspection().outline();
    OWLClass user = condition.owner();
    if (!(end.type() instanceof OWLClass domain)
        || outline.isA(user, domain)
        || !(outline.isA(domain, user)
            || !Collections.disjoint(outline.parents(domain), outline.parents(user)))) {
      return Optional.empty();
    }
    OWLAxiom inferred = FACTORY.getOWLSubClassOfAxiom(user, domain);
    if (slip.inspection().entails(inferred) != ENTAILED) {
      return Optional.empty();
    }
    String message =
        "Because of %s, the restriction %s makes the reasoner infer that %s."
            .formatted(
                slip.quoted(end.axiom()),
                slip.quoted(condition.conjunct()),
                slip.words().clause(inferred));
    return Optional.of(
        Slip.defect(Code.DOMAIN_RANGE_MISMATCH, Severity.NOTE, condition.axiom(), message, null));
  }
}
