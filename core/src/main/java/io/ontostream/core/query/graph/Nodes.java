package io.ontostream.core.query.graph;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.ValueFactory;
import org.eclipse.rdf4j.model.impl.SimpleValueFactory;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.XSD;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;

/** RDF4J's values, made from ours and from the OWL API's. */
public final class Nodes {
  public static final ValueFactory FACTORY = SimpleValueFactory.getInstance();

  /** Stands for each class of a domain that is a union, which RDFS cannot say. */
  public static final IRI DOMAIN_INCLUDES = iri("http://schema.org/domainIncludes");

  public static final IRI RANGE_INCLUDES = iri("http://schema.org/rangeIncludes");

  private static final String BLANK = "_:";
  private static final String PLAIN_LITERAL = RDF.NAMESPACE + "PlainLiteral";

  private Nodes() {}

  /** The OWL API takes names that are not absolute, and RDF4J does not. */
  public static IRI iri(String text) {
    return FACTORY.createIRI(text.indexOf(':') < 0 ? "relative:" + text : text);
  }

  public static IRI iri(OWLEntity entity) {
    return iri(entity.toStringID());
  }

  /** Whether it is a word of RDF, RDFS or OWL themselves. */
  public static boolean isBuiltIn(Value value) {
    String text = value.stringValue();
    return value.isIRI()
        && (text.startsWith(RDF.NAMESPACE)
            || text.startsWith(RDFS.NAMESPACE)
            || text.startsWith(OWL.NAMESPACE));
  }

  /** Whether it is a datatype, or "anything", neither of which answers a question. */
  public static boolean saysNothing(Value value) {
    return isBuiltIn(value) || (value.isIRI() && value.stringValue().startsWith(XSD.NAMESPACE));
  }

  static boolean isProperty(Value declaredAs) {
    return declaredAs.equals(OWL.OBJECTPROPERTY) || declaredAs.equals(OWL.DATATYPEPROPERTY);
  }

  static boolean isBlank(String resource) {
    return resource.startsWith(BLANK);
  }

  static Resource resource(String text) {
    return isBlank(text) ? FACTORY.createBNode(text.substring(BLANK.length())) : iri(text);
  }

  public static Resource resource(OWLIndividual individual) {
    return resource(individual.toStringID());
  }

  static Literal literal(String text, String datatype) {
    if (datatype.startsWith("@")) {
      return FACTORY.createLiteral(text, datatype.substring(1));
    }
    return datatype.equals(PLAIN_LITERAL)
            || datatype.equals(XSD.STRING.stringValue())
            || datatype.equals(RDF.LANGSTRING.stringValue())
        ? FACTORY.createLiteral(text)
        : FACTORY.createLiteral(text, iri(datatype));
  }

  public static Literal literal(OWLLiteral literal) {
    return literal(
        literal.getLiteral(),
        literal.hasLang() ? "@" + literal.getLang() : literal.getDatatype().toStringID());
  }
}
