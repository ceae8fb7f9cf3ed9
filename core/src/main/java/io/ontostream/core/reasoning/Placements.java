package io.ontostream.core.reasoning;

import java.io.Serializable;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLClass;

/** The classes whose place is settled so far. */
final class Placements implements Serializable {
  private static final long serialVersionUID = 1;

  /** Each that can have members, with itself and all that are above it. */
  final Map<OWLClass, Set<OWLClass>> lineages = new HashMap<>();

  final Set<OWLClass> empty = new HashSet<>();

  boolean settles(OWLClass type) {
    return lineages.containsKey(type) || empty.contains(type);
  }

  List<OWLClass> open(Collection<OWLClass> classes) {
    return classes.stream().filter(type -> !settles(type)).toList();
  }

  void addAll(Placements more) {
    lineages.putAll(more.lineages);
    empty.addAll(more.empty);
  }

  void markEmpty(OWLClass type) {
    lineages.remove(type);
    empty.add(type);
  }

  /** Some classes, and all that is known to be above them. */
  Set<OWLClass> above(Collection<OWLClass> classes) {
    return Reach.from(classes, type -> lineages.getOrDefault(type, Set.of()));
  }
}
