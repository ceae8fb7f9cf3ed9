package io.ontostream.core.ontology.axioms;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;

/**
 * Reads the commonest axioms as {@link Axioms#write} writes them: class axioms of names, "and",
 * "or" and "some". The OWL API's parser takes longer to set up than these take to read.
 */
final class PlainAxiomText {

  private final String text;
  private int at;

  private PlainAxiomText(String text) {
    this.text = text;
  }

  /** Null for any other text. */
  static @Nullable OWLAxiom read(String text) {
    PlainAxiomText reader = new PlainAxiomText(text);
    boolean inclusion = reader.skip("SubClassOf(");
    List<OWLClassExpression> sides =
        inclusion || reader.skip("EquivalentClasses(") ? reader.operands() : List.of();
    if (sides.size() != 2 || reader.at < text.length()) {
      return null;
    }
    return inclusion
        ? FACTORY.getOWLSubClassOfAxiom(sides.get(0), sides.get(1))
        : FACTORY.getOWLEquivalentClassesAxiom(sides);
  }

  /** All up to the closing bracket, or none where one is not plain. */
  private List<OWLClassExpression> operands() {
    List<OWLClassExpression> operands = new ArrayList<>(2);
    do {
      OWLClassExpression operand = type();
      if (operand == null) {
        return List.of();
      }
      operands.add(operand);
    } while (skip(" "));
    return skip(")") ? operands : List.of();
  }

  private @Nullable OWLClassExpression type() {
    if (skip("ObjectSomeValuesFrom(")) {
      IRI property = iri();
      List<OWLClassExpression> filler = skip(" ") ? operands() : List.of();
      return property == null || filler.size() != 1
          ? null
          : FACTORY.getOWLObjectSomeValuesFrom(
              FACTORY.getOWLObjectProperty(property), filler.get(0));
    }
    boolean all = skip("ObjectIntersectionOf(");
    if (all || skip("ObjectUnionOf(")) {
      List<OWLClassExpression> operands = operands();
      if (operands.size() < 2) {
        return null;
      }
      return all
          ? FACTORY.getOWLObjectIntersectionOf(operands)
          : FACTORY.getOWLObjectUnionOf(operands);
    }
    IRI name = iri();
    return name == null ? null : FACTORY.getOWLClass(name);
  }

  private @Nullable IRI iri() {
    int end = skip("<") ? text.indexOf('>', at) : -1;
    if (end < 0) {
      return null;
    }
    IRI iri = Axioms.iri(text.substring(at, end));
    at = end + 1;
    return iri;
  }

  private boolean skip(String expected) {
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }
}
