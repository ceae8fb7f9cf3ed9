package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import javax.xml.datatype.DatatypeFactory;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLNegativeDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.vocab.OWL2Datatype;

/** Says in HermiT's terms what it would misread: a denied value, the hour 24, and tagged texts. */
final class Respellings extends Rewriter {
  private Respellings() {}

  static OWLAxiom of(OWLAxiom axiom) {
    if (axiom instanceof OWLNegativeDataPropertyAssertionAxiom denial) {
      // HermiT would deny one spelling of the value, and let 5.50 pass for 5.5.
      return new Respellings()
          .duplicateObject(
              FACTORY.getOWLClassAssertionAxiom(
                  FACTORY
                      .getOWLDataHasValue(denial.getProperty(), denial.getObject())
                      .getObjectComplementOf(),
                  denial.getSubject()));
    }
    boolean misread =
        axiom instanceof OWLDataPropertyAssertionAxiom fact
            ? endsADay(fact.getObject())
            : axiom.datatypesInSignature().anyMatch(Respellings::isTagged);
    return misread ? new Respellings().duplicateObject(axiom) : axiom;
  }

  @Override
  @SuppressWarnings("unchecked")
  protected <O extends OWLObject> O t(O object) {
    if (object instanceof OWLLiteral time) {
      return endsADay(time)
          ? (O)
              FACTORY.getOWLLiteral(
                  DatatypeFactory.newDefaultInstance()
                      .newXMLGregorianCalendar(time.getLiteral().strip())
                      .toXMLFormat(),
                  time.getDatatype())
          : object;
    }
    return object instanceof OWLDatatype type && isTagged(type)
        ? (O)
            FACTORY.getOWLDataIntersectionOf(
                FACTORY.getRDFPlainLiteral(),
                FACTORY.getOWLDataComplementOf(FACTORY.getStringOWLDatatype()))
        : super.t(object);
  }

  private static boolean endsADay(OWLLiteral literal) {
    return literal.getDatatype().getIRI().getShortForm().startsWith("dateTime")
        && literal.getLiteral().contains("T24:00:00")
        && Literals.meaning(literal) != null;
  }

  private static boolean isTagged(OWLDatatype type) {
    return type.getIRI().equals(OWL2Datatype.RDF_LANG_STRING.getIRI());
  }
}
