package io.ontostream.core.ontology;

import io.ontostream.core.review.Code;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.io.OWLParserFactory;
import org.semanticweb.owlapi.io.StreamDocumentSource;
import org.semanticweb.owlapi.model.MissingImportHandlingStrategy;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;

/** Reads a project's files into one ontology. */
public final class Loader {
  private Loader() {}

  public static LoadedOntology load(ProjectFiles project) {
    List<OWLAxiom> axioms = new ArrayList<>();
    for (String root : project.roots()) {
      var manager = new OfflineManager();
      manager
          .getOntologyConfigurator()
          .setMissingImportHandlingStrategy(MissingImportHandlingStrategy.SILENT);
      for (OWLParserFactory parser : OWLManager.createOWLOntologyManager().getOntologyParsers()) {
        if (!parser.getSupportedFormat().getKey().contains("JSON")) {
          manager.getOntologyParsers().add(parser);
        }
      }
      try {
        var source = new StreamDocumentSource(new ByteArrayInputStream(project.files().get(root)));
        manager.loadOntologyFromOntologyDocument(source).axioms().forEach(axioms::add);
      } catch (OWLOntologyCreationException e) {
        throw new UnusableInputException(Code.SYNTAX_ERROR, "It does not parse.", root, null);
      }
    }
    return new LoadedOntology(Axioms.ontology(axioms));
  }
}
