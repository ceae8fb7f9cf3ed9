package io.ontostream.core.reasoning;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;
import static io.ontostream.core.reasoning.Entailment.UNDECIDED;

import com.google.common.collect.ImmutableSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** Settles most questions about a theory in microseconds, and leaves the rest undecided. */
final class Shortcuts {
  private final Rules rules;
  private final Map<OWLClassExpression, Saturation> bySubject = new HashMap<>();

  Shortcuts(Collection<OWLAxiom> axioms) {
    rules = new Rules(axioms);
  }

  Entailment includes(OWLClassExpression sub, OWLClassExpression sup) {
    Saturation plain = bySubject.computeIfAbsent(sub, key -> new Saturation(rules, Set.of(key)));
    if (plain.root.impossible || plain.root.isProved(sup)) {
      return ENTAILED;
    } else if (plain.separates(sub, sup)) {
      return NOT_ENTAILED;
    }
    Saturation denial = new Saturation(rules, ImmutableSet.of(sub, sup.getObjectComplementOf()));
    if (denial.root.impossible) {
      return ENTAILED;
    }
    return denial.separates(sub, sup) ? NOT_ENTAILED : UNDECIDED;
  }
}
