package io.ontostream.core.review.checks.definitions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/** Edits that change one fact of an axiom and keep the rest of it, annotations included. */
final class FactEdits {
  private FactEdits() {}

  static @Nullable Edit replace(Unsaid wrong, Fact right) {
    return edit(wrong, List.of(right.target()), right);
  }

  /** Null where the name lies deeper than the fact's own property or filler. */
  static @Nullable Edit rename(Unsaid wrong, OWLEntity name, OWLObject other) {
    OWLObject target = wrong.fact().target();
    Restriction old =
        target instanceof OWLClassExpression type ? Restriction.of(type).orElse(null) : null;
    OWLObject renamed = target.equals(name) ? other : null;
    if (old != null && old.filler().equals(name) && other instanceof OWLClass filler) {
      renamed = old.with(filler).expression();
    } else if (old != null
        && old.property().equals(name)
        && other instanceof OWLPropertyExpression property) {
      renamed = new Restriction(old.kind(), old.count(), property, old.filler()).expression();
    }
    return renamed == null ? null : replace(wrong, wrong.fact().withTarget(renamed));
  }

  static @Nullable Edit drop(Unsaid unsaid) {
    return edit(unsaid, List.of(), null);
  }

  private static @Nullable Edit edit(Unsaid old, List<OWLObject> targets, @Nullable Fact right) {
    OWLAxiom axiom = old.axiom();
    OWLEntity term = old.fact().subject();
    if (axiom instanceof OWLDisjointUnionAxiom
        || (axiom instanceof OWLNaryAxiom<?> nary && nary.getOperandsAsList().size() > 2)) {
      // It speaks of other terms too, and their definitions were not read here.
      return null;
    }
    List<OWLObject> kept = new ArrayList<>(targets);
    Facts.of(term, axiom).stream()
        .filter(fact -> !Facts.parts(old.fact()).contains(fact))
        .forEach(fact -> kept.add(fact.target()));
    if (kept.isEmpty()) {
      return new Edit(List.of(axiom), List.of());
    }
    OWLObject target =
        kept.size() == 1
            ? kept.get(0)
            : FACTORY.getOWLObjectIntersectionOf(kept.stream().map(OWLClassExpression.class::cast));
    // With a condition dropped, the remaining ones may no longer be sufficient.
    boolean sufficient = axiom instanceof OWLEquivalentClassesAxiom && right != null;
    Relation relation = right == null ? old.fact().relation() : right.relation();
    OWLAxiom added = new Fact(term, sufficient ? Relation.EQUIVALENT : relation, target).axiom();
    return added == null
        ? null
        : new Edit(List.of(axiom), List.of(added.getAnnotatedAxiom(axiom.annotations())));
  }
}
