package io.ontostream.core.review.restrictions;

import io.ontostream.core.ontology.Axioms;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.review.Edit;
import java.io.StringWriter;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.rdf.turtle.renderer.TurtleRenderer;

/** An edited ontology as one Turtle document. */
final class TurtleDocument {
  private TurtleDocument() {}

  static String edited(ProjectFiles files, LoadedOntology ontology, Edit edit) {
    OWLOntology edited = Axioms.ontology(ontology.merged().axioms().toList());
    edited.remove(edit.remove());
    edited.add(edit.add());
    TurtleDocumentFormat format = new TurtleDocumentFormat();
    StringWriter text = new StringWriter();
    new TurtleRenderer(edited, text, format).render();
    return text.toString();
  }
}
