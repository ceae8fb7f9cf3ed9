package io.ontostream.core.reasoning;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * Classes of which nothing is said but that each has one named parent, and that others like it are
 * under it. They are many, HermiT would build a model for each, and their place is known.
 */
final class PlainSubtrees {
  /** Each twig's one axiom, parents before their children. */
  private final Deque<OWLSubClassOfAxiom> links = new ArrayDeque<>();

  private final List<OWLAxiom> rest;
  private final Set<OWLClass> trunk = new LinkedHashSet<>();

  PlainSubtrees(Collection<OWLAxiom> axioms) {
    Multiset<OWLEntity> uses = HashMultiset.create();
    Map<OWLClassExpression, OWLSubClassOfAxiom> named = new LinkedHashMap<>();
    for (OWLAxiom axiom : axioms) {
      uses.addAll(Axioms.entities(axiom));
      if (axiom instanceof OWLSubClassOfAxiom link
          && isName(link.getSubClass())
          && isName(link.getSuperClass())
          && !link.getSubClass().equals(link.getSuperClass())) {
        named.put(link.getSubClass(), link);
      }
    }
    Set<OWLAxiom> kept = new LinkedHashSet<>(axioms);
    Iterables.filter(uses.elementSet(), OWLClass.class).forEach(trunk::add);
    trunk.removeIf(OWLClass::isBuiltIn);
    for (OWLSubClassOfAxiom leaf : named.values()) {
      OWLSubClassOfAxiom link = leaf;
      while (link != null && uses.count(link.getSubClass()) == 1 && kept.remove(link)) {
        links.addFirst(link);
        trunk.remove(link.getSubClass());
        uses.remove(link.getSuperClass());
        link = named.get(link.getSuperClass());
      }
    }

    rest = List.copyOf(kept);
  }

  /** The axioms without the twigs. */
  List<OWLAxiom> rest() {
    return rest;
  }

  /** The other classes. A parent that only twigs name is one: it may be empty, or everything. */
  Set<OWLClass> trunk() {
    return trunk;
  }

  /** The classification of the whole, from that of a consistent rest. */
  Classification graftedOn(Classification found) {
    Map<OWLClass, List<OWLClass>> edges = new HashMap<>(found.hierarchy().edges());
    Hierarchy hierarchy = new Hierarchy(edges);
    Set<OWLClass> empty = new HashSet<>(found.unsatisfiable());
    for (OWLSubClassOfAxiom link : links) {
      OWLClass twig = link.getSubClass().asOWLClass();
      OWLClass parent = link.getSuperClass().asOWLClass();
      if (empty.contains(parent)) {
        empty.add(twig);
      } else {
        Stream<OWLClass> equals =
            hierarchy.parents(parent).stream()
                .filter(above -> hierarchy.parents(above).contains(parent));
        edges.put(twig, Stream.concat(Stream.of(parent), equals).toList());
      }
    }
    return new Classification(hierarchy, empty, false, found.incomplete(), found.open());
  }

  private static boolean isName(OWLClassExpression type) {
    return type instanceof OWLClass name && !name.isBuiltIn();
  }
}
