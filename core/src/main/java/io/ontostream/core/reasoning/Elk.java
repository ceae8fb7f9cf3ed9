package io.ontostream.core.reasoning;

import com.google.common.collect.Sets;
import io.ontostream.core.ontology.Axioms;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.elk.owlapi.ElkReasonerFactory;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** ELK, which after a first classification works out only what an edit changes. */
final class Elk implements AutoCloseable {
  private static final Duration ALLOWED = Duration.ofMinutes(5);

  private final OWLOntology ontology = Axioms.ontology(List.of());
  private Set<OWLAxiom> loaded = Set.of();
  private @Nullable OWLReasoner reasoner;

  Classification classify(Set<OWLAxiom> axioms) {
    ontology.remove(List.copyOf(Sets.difference(loaded, axioms)));
    ontology.add(List.copyOf(Sets.difference(axioms, loaded)));
    loaded = axioms;
    OWLReasoner elk =
        reasoner == null ? new ElkReasonerFactory().createReasoner(ontology) : reasoner;
    reasoner = elk;
    try {
      return new Deadline(ALLOWED)
          .run(
              elk,
              () -> {
                elk.flush();
                return Taxonomy.read(elk, axioms);
              });
    } catch (GaveUp failure) {
      close();
      return new Classification(
          Hierarchy.told(axioms), Set.of(), false, "ELK gave up: " + failure.reason() + ".");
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
