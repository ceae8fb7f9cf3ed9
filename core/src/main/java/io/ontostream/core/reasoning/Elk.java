package io.ontostream.core.reasoning;

import com.google.common.collect.Sets;
import io.ontostream.core.ontology.axioms.Axioms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.elk.exceptions.ElkException;
import org.semanticweb.elk.owl.interfaces.ElkClass;
import org.semanticweb.elk.owlapi.ElkReasoner;
import org.semanticweb.elk.owlapi.ElkReasonerFactory;
import org.semanticweb.elk.reasoner.completeness.Incompleteness;
import org.semanticweb.elk.reasoner.taxonomy.model.TaxonomyNode;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLOntology;

/** ELK, which after a first classification works out only what an edit changes. */
final class Elk implements AutoCloseable {
  /** It never gets less, since it is the last resort and its time grows only with size. */
  static final Duration ALLOWED = Duration.ofMinutes(5);

  private final OWLOntology ontology = Axioms.ontology(List.of());
  private Set<OWLAxiom> loaded = Set.of();
  private Map<String, OWLClass> classes = Map.of();
  private @Nullable ElkReasoner reasoner;

  Classification classify(Set<OWLAxiom> axioms, Deadline deadline) {
    ontology.remove(List.copyOf(Sets.difference(loaded, axioms)));
    ontology.add(List.copyOf(Sets.difference(axioms, loaded)));
    loaded = axioms;
    ElkReasoner elk =
        reasoner == null ? new ElkReasonerFactory().createReasoner(ontology) : reasoner;
    reasoner = elk;
    try {
      return deadline.run(
          elk,
          () -> {
            elk.flush();
            return elk.isConsistent() ? read(elk) : Classification.contradictory(axioms);
          });
    } catch (GaveUp failure) {
      close();
      return new Classification(
          Hierarchy.told(axioms),
          Set.of(),
          false,
          "ELK gave up: " + failure.reason() + ".",
          Set.copyOf(ontology.getClassesInSignature()));
    }
  }

  /** From ELK's own taxonomy, since its OWL API face converts each class anew at each question. */
  private Classification read(ElkReasoner elk) {
    var taxonomy = taxonomy(elk);
    Map<String, OWLClass> known = classes;
    classes = new HashMap<>();
    Map<TaxonomyNode<ElkClass>, List<OWLClass>> members = new HashMap<>();
    taxonomy.getNodes().forEach(node -> members.put(node, named(node, known)));
    Set<OWLClass> empty = Set.copyOf(named(taxonomy.getBottomNode(), known));
    members.remove(taxonomy.getBottomNode());
    Map<OWLClass, List<OWLClass>> edges = new HashMap<>();
    members.forEach(
        (node, equals) -> {
          for (OWLClass type : equals) {
            List<OWLClass> above = new ArrayList<>(equals);
            above.remove(type);
            node.getDirectSuperNodes()
                .forEach(parent -> above.addAll(members.getOrDefault(parent, List.of())));
            Collections.sort(above);
            edges.put(type, List.copyOf(above));
          }
        });
    return Classification.complete(new Hierarchy(edges), empty);
  }

  private List<OWLClass> named(TaxonomyNode<ElkClass> node, Map<String, OWLClass> known) {
    List<OWLClass> named = new ArrayList<>(1);
    for (ElkClass member : node) {
      String iri = member.getIri().getFullIriAsString();
      OWLClass type = known.containsKey(iri) ? known.get(iri) : Axioms.FACTORY.getOWLClass(iri);
      classes.put(iri, type);
      if (!type.isBuiltIn()) {
        named.add(type);
      }
    }
    return named;
  }

  private static org.semanticweb.elk.reasoner.taxonomy.model.Taxonomy<ElkClass> taxonomy(
      ElkReasoner elk) {
    try {
      return Incompleteness.getValue(elk.getInternalReasoner().getTaxonomyQuietly());
    } catch (ElkException failure) {
      throw new IllegalStateException(failure.getMessage(), failure);
    }
  }

  @Override
  public void close() {
    if (reasoner != null) {
      reasoner.dispose();
      reasoner = null;
    }
  }
}
