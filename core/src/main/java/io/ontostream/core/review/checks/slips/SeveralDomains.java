package io.ontostream.core.review.checks.slips;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static java.util.stream.Collectors.joining;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** Several domains, or ranges, mean all of them at once. Their author nearly always meant any. */
public final class SeveralDomains implements TermCheck {
  @Override
  public String id() {
    return "several_domains";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    return Stream.of(true, false)
        .map(
            domain ->
                slip.ends()
                    .filter(end -> end.isDomain() == domain && end.type() instanceof OWLClass)
                    .toList())
        .filter(ends -> ends.size() > 1)
        .flatMap(ends -> inspect(slip, ends).stream())
        .toList();
  }

  private static Optional<Defect> inspect(Slip slip, List<PropertyEnd> ends) {
    Inspection inspection = slip.inspection();
    // A domain beside its own superclass is only redundant.
    List<PropertyEnd> rivals =
        ends.stream()
            .filter(
                end ->
                    ends.stream()
                        .noneMatch(
                            other ->
                                !other.type().equals(end.type())
                                    && inspection.outline().isA(other.type(), end.type())))
            .toList();
    List<OWLClassExpression> types =
        rivals.stream().map(end -> (OWLClassExpression) end.type()).distinct().toList();
    if (types.size() < 2) {
      return Optional.empty();
    }
    boolean empty = inspection.unsatisfiable(Expressions.allOf(types)) == ENTAILED;
    // A class of which nothing is known may come from a missing import, and lie under the other.
    boolean placed =
        types.stream().allMatch(type -> !inspection.outline().parents(type.asOWLClass()).isEmpty());
    boolean local =
        types.stream()
            .allMatch(
                type ->
                    type.asOWLClass()
                        .getIRI()
                        .getNamespace()
                        .equals(inspection.term().entity().getIRI().getNamespace()));
    PropertyEnd first = rivals.get(0);
    String message =
        "%s has %d %ss, which means their intersection: %s is %s, all at once%s. Use their union if any one was meant."
            .formatted(
                slip.quoted(first.property()),
                types.size(),
                first.name(),
                first.isDomain() ? "whatever has the property" : "every value",
                types.stream().map(slip.words()::phrase).collect(joining(" and ")),
                empty ? ", and as nothing can be, it can never be used" : "");
    Edit union =
        new Edit(
            rivals.stream().map(PropertyEnd::axiom).toList(),
            List.of(first.retyped(Expressions.anyOf(types))));
    Severity severity = empty || placed || local ? Severity.WARNING : Severity.NOTE;
    return Optional.of(
        Slip.defect(Code.DOMAIN_RANGE_MISMATCH, severity, first.axiom(), message, union));
  }
}
