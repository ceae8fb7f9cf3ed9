package io.ontostream.core.generation.tasks;

import io.ontostream.core.linking.Linker;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLOntology;

/** An intention, with as much of its ontology as a model is shown. */
record IntentionCase(Verifier verifier, String intention, List<OWLAxiom> axioms) {
  private static final int MAX_AXIOMS = 40;

  /**
   * All of a small ontology; of a large one, the axioms that name most of what the intention does.
   */
  static IntentionCase of(Verifier verifier, String intention) {
    OWLOntology ontology = verifier.ontology().merged();
    Set<OWLEntity> named = new Linker(verifier.ontology().vocabulary()).entitiesFor(intention);
    Stream<OWLAxiom> candidates =
        ontology.getLogicalAxiomCount() <= MAX_AXIOMS
            ? ontology.axioms()
            : named.stream().flatMap(ontology::referencingAxioms);
    return new IntentionCase(
        verifier,
        intention,
        candidates
            .filter(OWLAxiom::isLogicalAxiom)
            .distinct()
            .sorted()
            .sorted(
                Comparator.comparingLong(
                    axiom -> -axiom.signature().filter(named::contains).count()))
            .limit(MAX_AXIOMS)
            .toList());
  }

  /** All of a small ontology's terms, since those that no axiom uses may be meant too. */
  Set<OWLEntity> terms() {
    Set<OWLEntity> all = vocabulary().entities();
    return all.size() <= MAX_AXIOMS ? all : Set.of();
  }

  Vocabulary vocabulary() {
    return verifier.ontology().vocabulary();
  }

  List<String> manchester() {
    return axioms.stream().map(new Verbaliser(vocabulary())::manchester).toList();
  }
}
