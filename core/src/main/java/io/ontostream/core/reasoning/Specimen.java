package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.semanticweb.HermiT.Prefixes;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.HermiT.model.Atom;
import org.semanticweb.HermiT.model.AtomicConcept;
import org.semanticweb.HermiT.model.Individual;
import org.semanticweb.HermiT.tableau.ExtensionTable;
import org.semanticweb.HermiT.tableau.Node;
import org.semanticweb.HermiT.tableau.ReasoningTaskDescription;
import org.semanticweb.HermiT.tableau.Tableau;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * A member of a class, in one model that HermiT built.
 *
 * @param classes all that it is in there, so no other is above its class
 * @param proved those that it is in by no choice, which are above its class
 */
record Specimen(Set<OWLClass> classes, Set<OWLClass> proved) {
  /** One that is in no class of the others; null where there can be none. */
  static @Nullable Specimen of(Reasoner hermit, OWLClass type, Set<OWLClass> outside) {
    Individual member = Individual.createAnonymous("specimen");
    Map<Individual, @Nullable Node> nodes = new HashMap<>();
    nodes.put(member, null);
    Tableau tableau = hermit.getTableau();
    Set<Atom> inside = facts(Set.of(type), member);
    ReasoningTaskDescription task = ReasoningTaskDescription.isConceptSatisfiable(type);
    return tableau.isSatisfiable(false, inside, facts(outside, member), null, null, nodes, task)
        ? read(tableau, requireNonNull(nodes.get(member)))
        : null;
  }

  private static Set<Atom> facts(Set<OWLClass> classes, Individual member) {
    return classes.stream()
        .map(type -> Atom.create(AtomicConcept.create(type.toStringID()), member))
        .collect(Collectors.toSet());
  }

  private static Specimen read(Tableau tableau, Node member) {
    Specimen found = new Specimen(new HashSet<>(), new HashSet<>());
    ExtensionTable.Retrieval types =
        tableau
            .getExtensionManager()
            .getBinaryExtensionTable()
            .createRetrieval(new boolean[] {false, true}, ExtensionTable.View.TOTAL);
    types.getBindingsBuffer()[1] = member.getCanonicalNode();
    boolean mergedByChoice = !member.getCanonicalNodeDependencySet().isEmpty();
    for (types.open(); !types.afterLast(); types.next()) {
      if (types.getTupleBuffer()[0] instanceof AtomicConcept concept && isReal(concept)) {
        OWLClass type = FACTORY.getOWLClass(concept.getIRI());
        found.classes.add(type);
        if (!mergedByChoice && types.getDependencySet().isEmpty()) {
          found.proved.add(type);
        }
      }
    }
    return found;
  }

  private static boolean isReal(AtomicConcept concept) {
    return !concept.equals(AtomicConcept.THING)
        && !Prefixes.isInternalIRI(concept.getIRI())
        && !concept.getIRI().startsWith(LargeNumbers.FRESH);
  }
}
