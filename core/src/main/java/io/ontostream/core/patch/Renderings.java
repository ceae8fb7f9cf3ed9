package io.ontostream.core.patch;

import io.ontostream.core.ontology.Axioms;
import java.io.StringWriter;
import java.util.Collection;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.rdf.turtle.renderer.TurtleRenderer;

/** Axioms as a document, laid out as the OWL API and so Protégé save one. */
public final class Renderings {
  private Renderings() {}

  public static String turtle(Collection<OWLAxiom> axioms) {
    StringWriter text = new StringWriter();
    new TurtleRenderer(Axioms.ontology(axioms), text, new TurtleDocumentFormat()).render();
    return text.toString();
  }
}
