package io.ontostream.core.ontology.patch;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Syntax;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.formats.FunctionalSyntaxDocumentFormat;
import org.semanticweb.owlapi.formats.ManchesterSyntaxDocumentFormat;
import org.semanticweb.owlapi.formats.OBODocumentFormat;
import org.semanticweb.owlapi.formats.OWLXMLDocumentFormat;
import org.semanticweb.owlapi.formats.PrefixDocumentFormat;
import org.semanticweb.owlapi.formats.RDFXMLDocumentFormat;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.functional.renderer.FunctionalSyntaxStorer;
import org.semanticweb.owlapi.io.StringDocumentTarget;
import org.semanticweb.owlapi.manchestersyntax.renderer.ManchesterSyntaxStorer;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyStorageException;
import org.semanticweb.owlapi.model.OWLStorer;
import org.semanticweb.owlapi.model.SetOntologyID;
import org.semanticweb.owlapi.oboformat.OBOFormatStorer;
import org.semanticweb.owlapi.owlxml.renderer.OWLXMLStorer;
import org.semanticweb.owlapi.rdf.rdfxml.renderer.RDFXMLStorer;
import org.semanticweb.owlapi.rdf.turtle.renderer.TurtleStorer;
import org.semanticweb.owlapi.vocab.Namespaces;

/** Axioms as a document, laid out as the OWL API and so Protégé save one. */
public final class Renderings {
  /** With no IRI of its own, a document would take OWL's namespace for its default. */
  private static final IRI SCRATCH = IRI.create("http://ontostream.io/patch");

  /** The syntax has no way to say the axioms. */
  static final class Unwritable extends RuntimeException {
    Unwritable(OWLDocumentFormat format, Exception cause) {
      super("The axioms cannot be written as " + format.getKey(), cause);
    }
  }

  private Renderings() {}

  public static String turtle(Collection<OWLAxiom> axioms) {
    return render(Axioms.ontology(axioms), Syntax.TURTLE, Map.of());
  }

  /** A document to take statements from, for a file with these prefixes. */
  static String scratch(Collection<OWLAxiom> axioms, Syntax syntax, Map<String, String> prefixes) {
    OWLOntology ontology = Axioms.ontology(axioms);
    ontology.applyChange(new SetOntologyID(ontology, SCRATCH));
    String document = render(ontology, syntax, prefixes);
    if (syntax == Syntax.TURTLE && !prefixes.containsKey("rdf:")) {
      document = document.replace(" rdf:type ", " a ");
    }
    for (Namespaces standard :
        List.of(Namespaces.OWL, Namespaces.RDF, Namespaces.RDFS, Namespaces.XSD)) {
      String prefix = standard.getPrefixName() + ":";
      if (syntax == Syntax.TURTLE && !prefixes.containsKey(prefix)) {
        document =
            document.replaceAll(
                "(?<=[\\s^])" + prefix + "(\\w+)", "<" + standard.getPrefixIRI() + "$1>");
      }
    }
    return document;
  }

  private static String render(OWLOntology ontology, Syntax syntax, Map<String, String> prefixes) {
    return switch (syntax) {
      case TURTLE, JSON_LD ->
          store(ontology, new TurtleStorer(), new TurtleDocumentFormat(), prefixes);
      case MANCHESTER ->
          store(
              ontology,
              new ManchesterSyntaxStorer(),
              new ManchesterSyntaxDocumentFormat(),
              prefixes);
      case FUNCTIONAL ->
          store(
              ontology,
              new FunctionalSyntaxStorer(),
              new FunctionalSyntaxDocumentFormat(),
              prefixes);
      case RDF_XML -> store(ontology, new RDFXMLStorer(), new RDFXMLDocumentFormat(), prefixes);
      case OWL_XML -> store(ontology, new OWLXMLStorer(), new OWLXMLDocumentFormat(), prefixes);
      case OBO -> store(ontology, new OBOFormatStorer(), new OBODocumentFormat(), prefixes);
    };
  }

  private static String store(
      OWLOntology ontology,
      OWLStorer storer,
      OWLDocumentFormat format,
      Map<String, String> prefixes) {
    if (format instanceof PrefixDocumentFormat prefixed) {
      prefixed.copyPrefixesFrom(prefixes);
    }
    ontology.getOWLOntologyManager().setOntologyFormat(ontology, format);
    StringDocumentTarget target = new StringDocumentTarget();
    try {
      storer.storeOntology(ontology, target, format);
    } catch (OWLOntologyStorageException | IOException | RuntimeException e) {
      // The OBO writer throws whatever it likes on an axiom that OBO cannot say.
      throw new Unwritable(format, e);
    }
    return target.toString().replace("\r\n", "\n");
  }
}
