package io.ontostream.core.review.checks.restrictions;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reasoning.Modules;
import io.ontostream.core.reasoning.Theory;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** The logical axioms under judgement, as they were written, with a reasoner and an outline. */
record Model(List<OWLAxiom> axioms, Theory theory, ToldIndex outline, Vocabulary vocabulary) {
  /** Up to this many axioms, a module saves less time than it takes. */
  private static final int SMALL = 200;

  /** As much of an ontology as bears on what the readings claim. */
  static Model about(List<Interpretation> readings, LoadedOntology ontology) {
    Collection<OWLAxiom> relevant = ontology.logicalAxioms();
    if (relevant.size() > SMALL) {
      Set<OWLEntity> named =
          readings.stream()
              .flatMap(reading -> reading.claims().stream())
              .flatMap(claim -> claim.axiom().signature())
              .collect(toSet());
      relevant = Modules.of(relevant).forSignature(named);
    }
    List<OWLAxiom> axioms = relevant.stream().sorted().toList();
    return new Model(axioms, Theory.of(axioms), new ToldIndex(axioms), ontology.vocabulary());
  }
}
