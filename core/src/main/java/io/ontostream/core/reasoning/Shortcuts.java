package io.ontostream.core.reasoning;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;
import static io.ontostream.core.reasoning.Entailment.UNDECIDED;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** Settles most questions about a theory without a tableau, and leaves the rest undecided. */
final class Shortcuts {
  private final Supplier<Rules> rules;
  private final Supplier<Boolean> noClassIsEmpty;
  private final Map<OWLClassExpression, Saturation> bySubject = new HashMap<>();

  Shortcuts(Collection<OWLAxiom> axioms) {
    rules = Suppliers.memoize(() -> new Rules(axioms));
    noClassIsEmpty = Suppliers.memoize(() -> Branches.areAModelOf(axioms));
  }

  Entailment includes(OWLClassExpression sub, OWLClassExpression sup) {
    if (sup.isOWLNothing() && sub.isOWLClass() && !sub.isOWLNothing() && noClassIsEmpty.get()) {
      return NOT_ENTAILED;
    }
    Saturation plain =
        bySubject.computeIfAbsent(sub, key -> new Saturation(rules.get(), Set.of(key)));
    if (plain.root.impossible || plain.root.isProved(sup)) {
      return ENTAILED;
    } else if (plain.separates(sub, sup)) {
      return NOT_ENTAILED;
    }
    Saturation denial =
        new Saturation(rules.get(), ImmutableSet.of(sub, sup.getObjectComplementOf()));
    if (denial.root.impossible) {
      return ENTAILED;
    }
    return denial.separatesByGuessing(sub, sup) ? NOT_ENTAILED : UNDECIDED;
  }
}
