package io.ontostream.core.ontology.document;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * An opened file. It is read in two steps, because in RDF and Manchester syntax the meaning of an
 * axiom depends on declarations that may stand in other files.
 */
public interface Document {
  Header header();

  Collection<OWLEntity> declarations();

  Content read(Declarations known);

  /**
   * What a file says of itself.
   *
   * @param iris the ontology's IRI and then its version IRI, as far as it has them
   * @param imports the line of each imported IRI
   * @param prefixes namespaces, by their prefixes with the colon
   */
  record Header(List<String> iris, Map<String, Integer> imports, Map<String, String> prefixes) {
    /** An empty header, for a scanner to fill. */
    public Header() {
      this(new ArrayList<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
    }
  }

  /** What a file states. The annotations are those of the ontology itself. */
  record Content(
      List<OWLAxiom> axioms,
      List<OWLAnnotation> annotations,
      SourceMap outline,
      List<Remark> remarks) {}
}
