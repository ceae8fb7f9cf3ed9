package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** The ontology says something of rdf:type, most often a declaration that an editor added. */
final class BuiltInVocabulary implements RevisionCheck {
  private static final IRI TYPE = OWLRDFVocabulary.RDF_TYPE.getIRI();

  @Override
  public String id() {
    return "illegal_use_of_built_in_vocabulary";
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    LoadedOntology ontology = revision.ontology();
    Position at = ontology.position(FACTORY.getOWLAnnotationProperty(TYPE));
    if (at != null && ontology.judgedFiles().contains(at.file())) {
      reporter.problem(
          Code.HOUSEKEEPING,
          Severity.WARNING,
          "This declares or describes rdf:type, which is RDF's own. Remove the statement.",
          at);
    }
  }
}
