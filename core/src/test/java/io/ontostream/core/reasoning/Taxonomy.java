package io.ontostream.core.reasoning;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.reasoner.InferenceType;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** HermiT's own classification, to hold ours to. */
final class Taxonomy {
  private Taxonomy() {}

  static Classification read(OWLReasoner reasoner, Collection<OWLAxiom> axioms) {
    if (!reasoner.isConsistent()) {
      return Classification.contradictory(axioms);
    }
    reasoner.precomputeInferences(InferenceType.CLASS_HIERARCHY);
    Set<OWLClass> empty =
        reasoner
            .getUnsatisfiableClasses()
            .entities()
            .filter(Taxonomy::isReal)
            .collect(Collectors.toSet());
    Map<OWLClass, List<OWLClass>> edges = new HashMap<>();
    for (OWLClass type : reasoner.getRootOntology().getClassesInSignature()) {
      if (isReal(type) && !empty.contains(type)) {
        Set<OWLClass> above =
            Reach.<OWLClass>from(
                nearest(reasoner, type),
                each -> isReal(each) ? List.of() : nearest(reasoner, each));
        edges.put(type, above.stream().filter(each -> isReal(each) && !each.equals(type)).toList());
      }
    }
    return Classification.complete(new Hierarchy(edges), empty);
  }

  private static List<OWLClass> nearest(OWLReasoner reasoner, OWLClass type) {
    return Stream.concat(
            reasoner.getEquivalentClasses(type).entities(),
            reasoner.getSuperClasses(type, true).entities())
        .toList();
  }

  private static boolean isReal(OWLClass type) {
    return !type.isBuiltIn() && !type.getIRI().toString().startsWith(LargeNumbers.FRESH);
  }
}
