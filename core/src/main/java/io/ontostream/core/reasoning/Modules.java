package io.ontostream.core.reasoning;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;

/**
 * Cuts from an ontology the few axioms that decide everything about some entities. The OWL API's
 * extractors either scan every axiom each time or fail on an entity that no axiom names.
 */
public final class Modules {
  private final ListMultimap<OWLEntity, OWLAxiom> byEntity = ArrayListMultimap.create();
  private final List<OWLAxiom> everywhere = new ArrayList<>();

  /** Most ontologies need no module, so the index waits for the first. */
  private final List<OWLAxiom> unindexed;

  private Modules(Collection<? extends OWLAxiom> axioms) {
    unindexed = new ArrayList<>(axioms);
  }

  public static Modules of(Collection<? extends OWLAxiom> axioms) {
    return new Modules(axioms);
  }

  /** Their locality module, sorted. */
  public synchronized List<OWLAxiom> forSignature(Collection<? extends OWLEntity> entities) {
    unindexed.stream().filter(OWLAxiom::isLogicalAxiom).forEach(this::index);
    unindexed.clear();
    Set<OWLAxiom> module = new HashSet<>(everywhere);
    Set<OWLEntity> signature = new HashSet<>(entities);
    everywhere.forEach(axiom -> axiom.signature().forEach(signature::add));
    Locality locality = new Locality(signature);
    Deque<OWLEntity> pending = new ArrayDeque<>(signature);
    while (!pending.isEmpty()) {
      for (OWLAxiom axiom : byEntity.get(pending.remove())) {
        if (!module.contains(axiom) && !locality.holds(axiom)) {
          module.add(axiom);
          axiom.signature().filter(signature::add).forEach(pending::add);
        }
      }
    }
    return module.stream().sorted().toList();
  }

  /** A theory that answers as the whole ontology would about the entities of the object. */
  public Theory about(OWLObject object) {
    return Theory.of(forSignature(object.getSignature()));
  }

  private void index(OWLAxiom axiom) {
    if (!new Locality(Set.of()).holds(axiom)) {
      everywhere.add(axiom);
    } else {
      Axioms.entities(axiom).forEach(entity -> byEntity.put(entity, axiom));
    }
  }
}
