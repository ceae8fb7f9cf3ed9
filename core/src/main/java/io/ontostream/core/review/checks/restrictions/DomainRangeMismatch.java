package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reasoning.Theory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** The property's domain leaves out the class, or its range leaves out the filler. */
final class DomainRangeMismatch {
  private final Intent intent;
  private final Draft draft;

  private DomainRangeMismatch(Intent intent, Draft draft) {
    this.intent = intent;
    this.draft = draft;
  }

  static void mend(Intent intent, Draft draft) {
    // What has no value need not be in the domain.
    if (!intent.isDenial()) {
      new DomainRangeMismatch(intent, draft).mend();
    }
  }

  private void mend() {
    ToldIndex outline = draft.outline();
    List<OWLClassExpression> values =
        intent.restrictions().stream()
            .filter(wanted -> wanted.atMost() > 0 && wanted.filler() instanceof OWLClassExpression)
            .flatMap(wanted -> Expressions.disjuncts((OWLClassExpression) wanted.filler()).stream())
            .filter(filler -> filler.isOWLClass() && !filler.isOWLThing())
            .distinct()
            .toList();
    List<PropertyEnd> domains = outline.domains(intent.property());
    List<PropertyEnd> ranges = outline.ranges(intent.property());
    List<PropertyEnd> badDomains =
        domains.stream().filter(end -> excludes(end, intent.subject())).toList();
    // A filler wider than the range is harmless: the range only says more about the same value.
    List<PropertyEnd> badRanges =
        ranges.stream()
            .filter(
                end ->
                    values.stream().anyMatch(v -> !outline.isA(end.type(), v) && excludes(end, v)))
            .toList();
    Stream.concat(badDomains.stream(), badRanges.stream())
        .findFirst()
        .ifPresent(end -> draft.blame(Code.DOMAIN_RANGE_MISMATCH, intent, end.axiom(), null));
    if (areSwapped(badDomains, badRanges)) {
      PropertyEnd domain = badDomains.get(0);
      PropertyEnd range = badRanges.get(0);
      draft.replace(List.of(domain.axiom()), List.of(domain.retyped(range.type())));
      draft.replace(List.of(range.axiom()), List.of(range.retyped(domain.type())));
    } else {
      widen(badDomains, domains, List.of(intent.subject()));
      widen(badRanges, ranges, values);
    }
    mendDatatype(ranges);
  }

  /** Whether the type is under the end's class only because of that very axiom, or not at all. */
  private boolean excludes(PropertyEnd end, OWLClassExpression type) {
    if (!(end.type() instanceof OWLClassExpression required)
        || !end.restrictions().isEmpty()
        || draft.outline().isA(type, required)) {
      return false;
    }
    // A class defined by the restriction alone takes its parent from the domain on purpose.
    if (intent.definition() != null
        && type.equals(intent.subject())
        && draft.outline().parents(intent.subject()).isEmpty()) {
      return false;
    }
    Theory without = draft.theory().edited(List.of(end.axiom()), List.of());
    return draft.refuted(without.entails(FACTORY.getOWLSubClassOfAxiom(type, required)));
  }

  private boolean areSwapped(List<PropertyEnd> domains, List<PropertyEnd> ranges) {
    return domains.size() == 1
        && ranges.size() == 1
        && draft.outline().isA(intent.subject(), ranges.get(0).type())
        && intent.fillers().stream().allMatch(f -> draft.outline().isA(f, domains.get(0).type()));
  }

  /** Several domains mean all of them at once, so they become one union with the type left out. */
  private void widen(List<PropertyEnd> bad, List<PropertyEnd> all, List<OWLClassExpression> types) {
    Set<OWLAxiom> mended = new HashSet<>();
    for (PropertyEnd end : bad) {
      List<PropertyEnd> rivals =
          all.stream()
              .filter(
                  other ->
                      other.property().equals(end.property()) && other.restrictions().isEmpty())
              .filter(other -> other.equals(end) || !draft.outline().isA(end.type(), other.type()))
              .toList();
      List<OWLAxiom> axioms = rivals.stream().map(PropertyEnd::axiom).toList();
      if (mended.addAll(axioms)) {
        List<OWLClassExpression> members = new ArrayList<>();
        for (PropertyEnd rival : rivals) {
          for (OWLClassExpression conjunct :
              Expressions.conjuncts((OWLClassExpression) rival.type())) {
            members.addAll(Expressions.disjuncts(conjunct));
          }
        }
        members.addAll(types);
        draft.replace(axioms, List.of(end.retyped(widest(members))));
      }
    }
  }

  private OWLClassExpression widest(List<OWLClassExpression> members) {
    ToldIndex outline = draft.outline();
    return Expressions.anyOf(
        members.stream()
            .filter(m -> members.stream().noneMatch(o -> outline.isA(m, o) && !outline.isA(o, m)))
            .toList());
  }

  /** A data range that has no value in common with the intended one, as strings and integers. */
  private void mendDatatype(List<PropertyEnd> ranges) {
    for (PropertyEnd end : ranges) {
      OWLPropertyRange wanted = intent.fillers().get(0);
      if (end.type() instanceof OWLDataRange && !draft.outline().related(wanted, end.type())) {
        OWLClassExpression valued = Restriction.some(intent.property(), wanted).expression();
        if (Theory.of(List.of(end.axiom())).unsatisfiable(valued) == ENTAILED) {
          OWLPropertyRange base =
              wanted instanceof OWLDatatypeRestriction r ? r.getDatatype() : wanted;
          draft.blame(Code.DOMAIN_RANGE_MISMATCH, intent, end.axiom(), null);
          draft.replace(List.of(end.axiom()), List.of(end.retyped(base)));
          return;
        }
      }
    }
  }
}
