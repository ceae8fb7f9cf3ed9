package io.ontostream.core.verbalising;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAsymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLAxiomVisitorEx;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointDataPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentDataPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLFunctionalDataPropertyAxiom;
import org.semanticweb.owlapi.model.OWLFunctionalObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLHasKeyAxiom;
import org.semanticweb.owlapi.model.OWLInverseFunctionalObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLInverseObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLIrreflexiveObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLNegativeDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLNegativeObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLReflexiveObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLSameIndividualAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubDataPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLSymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;

/** One clause for each kind of logical axiom. */
final class Clauses implements OWLAxiomVisitorEx<String> {
  private final SpokenNames names;
  private final Phrases phrases;
  private final Function<OWLObject, String> otherwise;

  Clauses(SpokenNames names, Phrases phrases, Function<OWLObject, String> otherwise) {
    this.names = names;
    this.phrases = phrases;
    this.otherwise = otherwise;
  }

  @Override
  public <T> String doDefault(T axiom) {
    return otherwise.apply((OWLObject) axiom);
  }

  @Override
  public String visit(OWLSubClassOfAxiom axiom) {
    OWLClassExpression subject = axiom.getSubClass();
    OWLClassExpression parent = axiom.getSuperClass();
    if (parent.isOWLNothing()) {
      return "nothing can be " + phrases.indefinite(subject);
    }
    if (parent instanceof OWLObjectComplementOf excluded) {
      return "no " + noun(subject) + " " + phrases.denied(excluded.getOperand(), Form.SINGULAR);
    }
    return every(subject) + " " + predicate(parent);
  }

  @Override
  public String visit(OWLEquivalentClassesAxiom axiom) {
    List<OWLClassExpression> classes = axiom.getOperandsAsList();
    return "something "
        + classes.stream().map(this::predicate).collect(joining(" if and only if it "));
  }

  @Override
  public String visit(OWLDisjointClassesAxiom axiom) {
    List<OWLClassExpression> classes = axiom.getOperandsAsList();
    return classes.size() == 2
        ? "no " + noun(classes.get(0)) + " " + phrases.denied(classes.get(1), Form.SINGULAR)
        : "nothing is more than one of "
            + Phrases.list(classes.stream().map(phrases::indefinite), "and");
  }

  @Override
  public String visit(OWLDisjointUnionAxiom axiom) {
    return "something %s if and only if it is exactly one of %s, which never overlap"
        .formatted(
            predicate(axiom.getOWLClass()),
            Phrases.list(axiom.classExpressions().map(phrases::indefinite), "and"));
  }

  @Override
  public String visit(OWLHasKeyAxiom axiom) {
    return every(axiom.getClassExpression())
        + " is identified by "
        + quoted(axiom.propertyExpressions());
  }

  @Override
  public String visit(OWLObjectPropertyDomainAxiom axiom) {
    return domain(axiom, "something");
  }

  @Override
  public String visit(OWLDataPropertyDomainAxiom axiom) {
    return domain(axiom, "a value");
  }

  @Override
  public String visit(OWLObjectPropertyRangeAxiom axiom) {
    return "if X " + relates(axiom.getProperty(), "Y") + ", then Y " + predicate(axiom.getRange());
  }

  @Override
  public String visit(OWLDataPropertyRangeAxiom axiom) {
    return "every value of %s is %s"
        .formatted(names.quoted(axiom.getProperty()), phrases.indefinite(axiom.getRange()));
  }

  @Override
  public String visit(OWLSubObjectPropertyOfAxiom axiom) {
    return subProperty(axiom);
  }

  @Override
  public String visit(OWLSubDataPropertyOfAxiom axiom) {
    return subProperty(axiom);
  }

  @Override
  public String visit(OWLSubPropertyChainOfAxiom axiom) {
    List<OWLObjectPropertyExpression> chain = axiom.getPropertyChain();
    Stream<String> links =
        IntStream.range(0, chain.size())
            .mapToObj(i -> variable(i) + " " + relates(chain.get(i), variable(i + 1)));
    return "if %s, then %s %s"
        .formatted(
            Phrases.list(links, "and"),
            variable(0),
            relates(axiom.getSuperProperty(), variable(chain.size())));
  }

  @Override
  public String visit(OWLInverseObjectPropertiesAxiom axiom) {
    return "X %s if and only if Y %s"
        .formatted(relates(axiom.getFirstProperty(), "Y"), relates(axiom.getSecondProperty(), "X"));
  }

  @Override
  public String visit(OWLEquivalentObjectPropertiesAxiom axiom) {
    return quoted(axiom.properties()) + " mean the same";
  }

  @Override
  public String visit(OWLEquivalentDataPropertiesAxiom axiom) {
    return quoted(axiom.properties()) + " mean the same";
  }

  @Override
  public String visit(OWLDisjointObjectPropertiesAxiom axiom) {
    return quoted(axiom.properties()) + " never link the same two things";
  }

  @Override
  public String visit(OWLDisjointDataPropertiesAxiom axiom) {
    return quoted(axiom.properties()) + " never have the same value for one thing";
  }

  @Override
  public String visit(OWLFunctionalObjectPropertyAxiom axiom) {
    return visit(axiom.asOWLSubClassOfAxiom());
  }

  @Override
  public String visit(OWLFunctionalDataPropertyAxiom axiom) {
    return visit(axiom.asOWLSubClassOfAxiom());
  }

  @Override
  public String visit(OWLInverseFunctionalObjectPropertyAxiom axiom) {
    return "at most one thing " + relates(axiom.getProperty(), "any given thing");
  }

  @Override
  public String visit(OWLTransitiveObjectPropertyAxiom axiom) {
    OWLObjectPropertyExpression link = axiom.getProperty();
    return "if X %s and Y %s, then X %<s".formatted(relates(link, "Y"), relates(link, "Z"));
  }

  @Override
  public String visit(OWLSymmetricObjectPropertyAxiom axiom) {
    OWLObjectPropertyExpression link = axiom.getProperty();
    return "if X " + relates(link, "Y") + ", then Y " + relates(link, "X");
  }

  @Override
  public String visit(OWLAsymmetricObjectPropertyAxiom axiom) {
    OWLObjectPropertyExpression link = axiom.getProperty();
    return "if X " + relates(link, "Y") + ", then Y " + doesNotRelate(link, "X");
  }

  @Override
  public String visit(OWLReflexiveObjectPropertyAxiom axiom) {
    return "everything " + relates(axiom.getProperty(), "itself");
  }

  @Override
  public String visit(OWLIrreflexiveObjectPropertyAxiom axiom) {
    return "nothing " + relates(axiom.getProperty(), "itself");
  }

  @Override
  public String visit(OWLClassAssertionAxiom axiom) {
    return names.of(axiom.getIndividual()) + " " + predicate(axiom.getClassExpression());
  }

  @Override
  public String visit(OWLObjectPropertyAssertionAxiom axiom) {
    return assertion(axiom);
  }

  @Override
  public String visit(OWLDataPropertyAssertionAxiom axiom) {
    return assertion(axiom);
  }

  @Override
  public String visit(OWLNegativeObjectPropertyAssertionAxiom axiom) {
    return assertion(axiom);
  }

  @Override
  public String visit(OWLNegativeDataPropertyAssertionAxiom axiom) {
    return assertion(axiom);
  }

  @Override
  public String visit(OWLSameIndividualAxiom axiom) {
    return Phrases.list(axiom.individuals().map(names::of), "and") + " are the same";
  }

  @Override
  public String visit(OWLDifferentIndividualsAxiom axiom) {
    return Phrases.list(axiom.individuals().map(names::of), "and") + " are different";
  }

  private String assertion(OWLPropertyAssertionAxiom<?, ?> axiom) {
    return names.of(axiom.getSubject())
        + " "
        + predicate(axiom.asOWLSubClassOfAxiom().getSuperClass());
  }

  private String domain(OWLPropertyDomainAxiom<?> axiom, String object) {
    return "whatever " + relates(axiom.getProperty(), object) + " " + predicate(axiom.getDomain());
  }

  private String subProperty(OWLSubPropertyAxiom<?> axiom) {
    return "if X %s, then X %s"
        .formatted(relates(axiom.getSubProperty(), "Y"), relates(axiom.getSuperProperty(), "Y"));
  }

  private String every(OWLClassExpression type) {
    String noun = noun(type);
    return noun.equals("thing") || noun.startsWith("thing that ")
        ? "every" + noun
        : "every " + noun;
  }

  private String noun(OWLClassExpression type) {
    return phrases.noun(type, false);
  }

  private String predicate(OWLClassExpression type) {
    return phrases.predicate(type, Form.SINGULAR);
  }

  private String relates(OWLPropertyExpression property, String object) {
    return names.verb(property).with(Form.SINGULAR, NounPhrase.one(object));
  }

  private String doesNotRelate(OWLPropertyExpression property, String object) {
    return Form.SINGULAR.negate(names.verb(property).with(Form.BASE, NounPhrase.one(object)));
  }

  private String quoted(Stream<? extends OWLPropertyExpression> properties) {
    return Phrases.list(properties.map(names::quoted), "and");
  }

  private static String variable(int index) {
    return index < 3 ? "XYZ".substring(index, index + 1) : "Z" + (index - 1);
  }
}
