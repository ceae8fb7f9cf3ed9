package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reasoning.Theory;
import java.util.Collection;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;

/** The logical axioms under judgement, as they were written, with a reasoner and an outline. */
record Model(List<OWLAxiom> axioms, Theory theory, ToldIndex outline, Vocabulary vocabulary) {
  static Model of(Collection<OWLAxiom> relevant, Vocabulary vocabulary) {
    List<OWLAxiom> axioms = relevant.stream().sorted().toList();
    return new Model(axioms, Theory.of(axioms), new ToldIndex(axioms), vocabulary);
  }
}
