package io.ontostream.core.generation.tasks;

import static io.ontostream.core.generation.Outcome.MALFORMED;
import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.ontostream.core.generation.Fields;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObjectProperty;

/**
 * Axioms as models write them: flat objects whose every name is a choice from the glossary. A
 * grammar can hold a model to that, as it cannot to Turtle or Manchester syntax.
 */
final class Statements {
  private static final int MAX_OBJECTS = 4;
  private static final int MAX_NUMBER = 1_000_000;

  private enum Link {
    IS_A,
    IS_NOT_A,
    SOME,
    ONLY,
    AT_LEAST,
    AT_MOST,
    EXACTLY,
    DOMAIN,
    RANGE,
    SUBPROPERTY_OF,
    INVERSE_OF,
    TRANSITIVE,
    SYMMETRIC,
    FUNCTIONAL
  }

  private static final ImmutableMap<String, Link> LINKS =
      Maps.uniqueIndex(List.of(Link.values()), link -> Ascii.toLowerCase(link.name()));

  private final Glossary glossary;
  private final List<String> subjects;

  Statements(Glossary glossary, Predicate<OWLEntity> subjects) {
    this.glossary = glossary;
    this.subjects = glossary.names(subjects);
  }

  /** Adds a statement's fields to an object. */
  Shape shape(Shape object) {
    boolean aboutProperties = subjects.stream().anyMatch(glossary.properties()::contains);
    List<String> links = LINKS.keySet().asList();
    return object
        .with("subject", Shape.oneOf(subjects))
        .with(
            "relation",
            Shape.oneOf(aboutProperties ? links : links.subList(0, links.indexOf("domain"))))
        .with(
            "property",
            Shape.oneOf(Stream.concat(Stream.of(""), glossary.properties().stream()).toList()))
        .with(
            "objects",
            Shape.oneOf(aboutProperties ? glossary.names(any -> true) : glossary.types())
                .list(MAX_OBJECTS))
        .with("number", Shape.number(MAX_NUMBER));
  }

  OWLAxiom axiom(Fields statement) {
    OWLEntity subject = glossary.entity(statement.text("subject"));
    Rejection.unless(
        subjects.contains(statement.text("subject")), MALFORMED, "That is not the subject.");
    List<OWLEntity> objects =
        statement.texts("objects").stream().distinct().map(glossary::entity).toList();
    Link link = LINKS.get(statement.text("relation"));
    if (link == null) {
      throw new Rejection(MALFORMED, "The relation must be one of " + LINKS.keySet() + ".");
    }
    return switch (link) {
      case IS_A -> FACTORY.getOWLSubClassOfAxiom(as(OWLClass.class, subject), type(some(objects)));
      case IS_NOT_A -> disjoint(as(OWLClass.class, subject), as(OWLClass.class, single(objects)));
      case SOME, ONLY, AT_LEAST, AT_MOST, EXACTLY ->
          FACTORY.getOWLSubClassOfAxiom(
              as(OWLClass.class, subject), restriction(link, statement, objects));
      default ->
          subject instanceof OWLDataProperty data
              ? about(data, link, objects)
              : about(as(OWLObjectProperty.class, subject), link, objects);
    };
  }

  private OWLClassExpression restriction(Link link, Fields statement, List<OWLEntity> objects) {
    Rejection.unless(
        !statement.text("property").isEmpty(), MALFORMED, "A restriction needs a property.");
    OWLEntity named = glossary.entity(statement.text("property"));
    int number = statement.number("number");
    if (named instanceof OWLDataProperty property) {
      OWLDatatype values =
          objects.isEmpty() ? FACTORY.getTopDatatype() : as(OWLDatatype.class, single(objects));
      return switch (link) {
        case SOME -> FACTORY.getOWLDataSomeValuesFrom(property, values);
        case ONLY -> FACTORY.getOWLDataAllValuesFrom(property, values);
        case AT_LEAST -> FACTORY.getOWLDataMinCardinality(number, property, values);
        case AT_MOST -> FACTORY.getOWLDataMaxCardinality(number, property, values);
        default -> FACTORY.getOWLDataExactCardinality(number, property, values);
      };
    }
    OWLObjectProperty property = as(OWLObjectProperty.class, named);
    if (link == Link.SOME && objects.size() == 1 && objects.get(0) instanceof OWLIndividual value) {
      return FACTORY.getOWLObjectHasValue(property, value);
    }
    OWLClassExpression values = objects.isEmpty() ? FACTORY.getOWLThing() : type(objects);
    return switch (link) {
      case SOME -> FACTORY.getOWLObjectSomeValuesFrom(property, values);
      case ONLY -> FACTORY.getOWLObjectAllValuesFrom(property, values);
      case AT_LEAST -> FACTORY.getOWLObjectMinCardinality(number, property, values);
      case AT_MOST -> FACTORY.getOWLObjectMaxCardinality(number, property, values);
      default -> FACTORY.getOWLObjectExactCardinality(number, property, values);
    };
  }

  private static OWLAxiom about(OWLObjectProperty property, Link link, List<OWLEntity> objects) {
    return switch (link) {
      case DOMAIN -> FACTORY.getOWLObjectPropertyDomainAxiom(property, type(some(objects)));
      case RANGE -> FACTORY.getOWLObjectPropertyRangeAxiom(property, type(some(objects)));
      case SUBPROPERTY_OF ->
          FACTORY.getOWLSubObjectPropertyOfAxiom(
              property, as(OWLObjectProperty.class, single(objects)));
      case INVERSE_OF ->
          FACTORY.getOWLInverseObjectPropertiesAxiom(
              property, as(OWLObjectProperty.class, single(objects)));
      case TRANSITIVE -> FACTORY.getOWLTransitiveObjectPropertyAxiom(property);
      case SYMMETRIC -> FACTORY.getOWLSymmetricObjectPropertyAxiom(property);
      default -> FACTORY.getOWLFunctionalObjectPropertyAxiom(property);
    };
  }

  private static OWLAxiom about(OWLDataProperty property, Link link, List<OWLEntity> objects) {
    return switch (link) {
      case DOMAIN -> FACTORY.getOWLDataPropertyDomainAxiom(property, type(some(objects)));
      case RANGE ->
          FACTORY.getOWLDataPropertyRangeAxiom(property, as(OWLDatatype.class, single(objects)));
      case SUBPROPERTY_OF ->
          FACTORY.getOWLSubDataPropertyOfAxiom(
              property, as(OWLDataProperty.class, single(objects)));
      case FUNCTIONAL -> FACTORY.getOWLFunctionalDataPropertyAxiom(property);
      default -> throw new Rejection(MALFORMED, "A data property cannot have that relation.");
    };
  }

  private static OWLAxiom disjoint(OWLClass one, OWLClass other) {
    Rejection.unless(!one.equals(other), MALFORMED, "A class cannot be disjoint with itself.");
    return FACTORY.getOWLDisjointClassesAxiom(one, other);
  }

  private static OWLClassExpression type(List<OWLEntity> objects) {
    List<OWLClass> classes = objects.stream().map(object -> as(OWLClass.class, object)).toList();
    return classes.size() == 1 ? classes.get(0) : FACTORY.getOWLObjectUnionOf(classes);
  }

  private static List<OWLEntity> some(List<OWLEntity> objects) {
    Rejection.unless(!objects.isEmpty(), MALFORMED, "That relation needs an object.");
    return objects;
  }

  private static OWLEntity single(List<OWLEntity> objects) {
    Rejection.unless(objects.size() == 1, MALFORMED, "That relation takes exactly one object.");
    return objects.get(0);
  }

  private static <E extends OWLEntity> E as(Class<E> kind, OWLEntity entity) {
    Rejection.unless(
        kind.isInstance(entity),
        MALFORMED,
        "%s stands where an %s belongs."
            .formatted(entity.getIRI().getShortForm(), kind.getSimpleName()));
    return kind.cast(entity);
  }
}
