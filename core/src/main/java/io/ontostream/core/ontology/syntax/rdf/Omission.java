package io.ontostream.core.ontology.syntax.rdf;

import com.google.common.base.Ascii;
import io.ontostream.core.finding.Code;
import io.ontostream.events.Severity;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.vocab.Namespaces;

/** A triple that is not reasoned with, and why. */
record Omission(Triple triple, Code code, Severity severity, String message) {
  private static final Set<String> FILLERS =
      Set.of(
          "someValuesFrom",
          "allValuesFrom",
          "hasValue",
          "hasSelf",
          "cardinality",
          "minCardinality",
          "maxCardinality",
          "qualifiedCardinality",
          "minQualifiedCardinality",
          "maxQualifiedCardinality");

  static boolean constrains(IRI predicate) {
    return FILLERS.contains(predicate.getShortForm());
  }

  static String name(OWLAnnotationValue value) {
    if (!(value instanceof IRI iri)) {
      return "'" + Ascii.truncate(((OWLLiteral) value).getLiteral(), 40, "…") + "'";
    }
    if (Graph.isBlank(iri)) {
      return "[…]";
    }
    return Stream.of(Namespaces.OWL, Namespaces.RDF, Namespaces.RDFS, Namespaces.XSD)
        .filter(namespace -> namespace.inNamespace(iri))
        .findFirst()
        .map(namespace -> namespace.getPrefixName() + ":" + iri.getShortForm())
        .orElse(iri.getShortForm());
  }
}
