package io.ontostream.core.reasoning;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** The nearest named classes above each class. Equal classes are above each other. */
public record Hierarchy(Map<OWLClass, List<OWLClass>> edges) {

  /** What the axioms say outright, with no reasoning. */
  public static Hierarchy told(Collection<? extends OWLAxiom> axioms) {
    Map<OWLClass, List<OWLClass>> edges = new HashMap<>();
    for (OWLAxiom axiom : axioms) {
      for (OWLSubClassOfAxiom inclusion : Inclusions.ofHierarchy(axiom)) {
        if (inclusion.getSubClass() instanceof OWLClass child) {
          for (OWLClassExpression conjunct : Inclusions.conjuncts(inclusion.getSuperClass())) {
            if (conjunct instanceof OWLClass parent
                && !parent.isBuiltIn()
                && !parent.equals(child)) {
              edges.computeIfAbsent(child, key -> new ArrayList<>(2)).add(parent);
            }
          }
        }
      }
    }
    return new Hierarchy(edges);
  }

  /** From each class's whole lineage, which holds the class too. */
  static Hierarchy ofLineages(Map<OWLClass, Set<OWLClass>> lineages) {
    Map<OWLClass, List<OWLClass>> edges = new HashMap<>();
    lineages.forEach(
        (child, lineage) -> {
          Set<OWLClass> nearest = new HashSet<>(lineage);
          nearest.remove(child);
          for (OWLClass middle : lineage) {
            Set<OWLClass> above = lineages.getOrDefault(middle, Set.of());
            // What is strictly higher has a shorter lineage, and an equal has the same one.
            if (above.size() < lineage.size() && nearest.contains(middle)) {
              nearest.removeIf(
                  far ->
                      above.contains(far)
                          && lineages.getOrDefault(far, Set.of()).size() < above.size());
            }
          }
          edges.put(child, nearest.stream().sorted().toList());
        });
    return new Hierarchy(edges);
  }

  public List<OWLClass> parents(OWLClass child) {
    return edges.getOrDefault(child, List.of());
  }

  /** The class and all that are above it, nearest first. */
  public Set<OWLClass> lineage(OWLClass child) {
    return Reach.from(List.of(child), this::parents);
  }
}
