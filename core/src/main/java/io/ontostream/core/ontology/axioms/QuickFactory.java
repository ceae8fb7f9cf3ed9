package io.ontostream.core.ontology.axioms;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import uk.ac.manchester.cs.owl.owlapi.OWLClassImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLLiteralImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLObjectPropertyImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLObjectSomeValuesFromImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLSubClassOfAxiomImpl;

/**
 * Makes the four kinds of object that most of an ontology consists of. The OWL API's own compare
 * themselves through streams, and find their signature in a cache that all threads share. These
 * give the same answers from their fields, and mix freely with the OWL API's.
 */
final class QuickFactory extends OWLDataFactoryImpl {
  private static final long serialVersionUID = 1;
  private static final Pattern BOOLEAN = Pattern.compile("(?i)\\s*(true|false|1|0)\\s*");

  @Override
  public OWLClass getOWLClass(IRI iri) {
    return new Named(iri);
  }

  @Override
  public OWLObjectProperty getOWLObjectProperty(IRI iri) {
    return new Link(iri);
  }

  @Override
  public OWLObjectSomeValuesFrom getOWLObjectSomeValuesFrom(
      OWLObjectPropertyExpression property, OWLClassExpression filler) {
    return property instanceof Link link && filler instanceof Named named
        ? new Existential(link, named)
        : super.getOWLObjectSomeValuesFrom(property, filler);
  }

  @Override
  public OWLSubClassOfAxiom getOWLSubClassOfAxiom(
      OWLClassExpression sub, OWLClassExpression sup, Collection<OWLAnnotation> annotations) {
    return annotations.isEmpty()
        ? new Inclusion(sub, sup)
        : super.getOWLSubClassOfAxiom(sub, sup, annotations);
  }

  /** The OWL API would read "yes" as false. Kept as written, it can be reported. */
  @Override
  public OWLLiteral getOWLLiteral(String text, OWLDatatype type) {
    return type.isBoolean() && !BOOLEAN.matcher(text).matches()
        ? new OWLLiteralImpl(text, "", type)
        : super.getOWLLiteral(text, type);
  }

  private static final class Named extends OWLClassImpl {
    private static final long serialVersionUID = 1;

    Named(IRI iri) {
      super(iri);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Named named ? getIRI().equals(named.getIRI()) : super.equals(other);
    }

    @Override
    public int hashCode() {
      return super.hashCode();
    }

    @Override
    public int compareTo(@Nullable OWLObject other) {
      return other instanceof Named named
          ? getIRI().compareTo(named.getIRI())
          : super.compareTo(other);
    }

    @Override
    public Stream<OWLEntity> signature() {
      return Stream.of(this);
    }

    @Override
    public boolean containsEntityInSignature(OWLEntity entity) {
      return equals(entity);
    }

    @Override
    public Stream<OWLClass> classesInSignature() {
      return Stream.of(this);
    }

    @Override
    public Stream<OWLClassExpression> nestedClassExpressions() {
      return Stream.of(this);
    }
  }

  private static final class Link extends OWLObjectPropertyImpl {
    private static final long serialVersionUID = 1;

    Link(IRI iri) {
      super(iri);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Link named ? getIRI().equals(named.getIRI()) : super.equals(other);
    }

    @Override
    public int hashCode() {
      return super.hashCode();
    }

    @Override
    public int compareTo(@Nullable OWLObject other) {
      return other instanceof Link named
          ? getIRI().compareTo(named.getIRI())
          : super.compareTo(other);
    }

    @Override
    public Stream<OWLEntity> signature() {
      return Stream.of(this);
    }

    @Override
    public boolean containsEntityInSignature(OWLEntity entity) {
      return equals(entity);
    }
  }

  private static final class Existential extends OWLObjectSomeValuesFromImpl {
    private static final long serialVersionUID = 1;

    Existential(Link property, Named filler) {
      super(property, filler);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Existential some
          ? getFiller().equals(some.getFiller()) && getProperty().equals(some.getProperty())
          : super.equals(other);
    }

    @Override
    public int hashCode() {
      return super.hashCode();
    }

    @Override
    public Stream<OWLEntity> signature() {
      return Stream.of((Named) getFiller(), (Link) getProperty());
    }

    @Override
    public boolean containsEntityInSignature(OWLEntity entity) {
      return getFiller().equals(entity) || getProperty().equals(entity);
    }
  }

  @SuppressWarnings("unchecked") // The superclass narrows a generic return type.
  private static final class Inclusion extends OWLSubClassOfAxiomImpl {
    private static final long serialVersionUID = 1;

    Inclusion(OWLClassExpression sub, OWLClassExpression sup) {
      super(sub, sup, List.of());
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Inclusion inclusion
          ? getSubClass().equals(inclusion.getSubClass())
              && getSuperClass().equals(inclusion.getSuperClass())
          : super.equals(other);
    }

    @Override
    public int hashCode() {
      return super.hashCode();
    }

    @Override
    public boolean containsEntityInSignature(OWLEntity entity) {
      return getSubClass().containsEntityInSignature(entity)
          || getSuperClass().containsEntityInSignature(entity);
    }
  }
}
