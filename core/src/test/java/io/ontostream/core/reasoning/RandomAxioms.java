package io.ontostream.core.reasoning;

import io.ontostream.core.review.Fixtures;
import java.util.Random;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * Axioms over a few names, so that they interact. Only p and q are counted, and t is transitive.
 */
record RandomAxioms(Random random) {
  OWLAxiom axiom() {
    return Fixtures.axiom(
        switch (random.nextInt(19)) {
          case 0, 1 -> "EquivalentClasses(:%s %s)".formatted(pick("A", "B", "C"), complex(1));
          case 2 -> "DisjointClasses(%s :E)".formatted(name());
          case 3 -> "SubClassOf(%s %s)".formatted(type(1), type(1));
          case 4 ->
              "ObjectProperty%s(%s %s)".formatted(pick("Domain", "Range"), property(), name());
          case 5 ->
              pick(
                  "SubObjectPropertyOf(:p :q)",
                  "SubObjectPropertyOf(:q :t)",
                  "InverseObjectProperties(:p :q)",
                  "SymmetricObjectProperty(:q)");
          case 6 ->
              pick(
                  "TransitiveObjectProperty(:t)",
                  "SubObjectPropertyOf(ObjectPropertyChain(:t :p) :t)");
          case 7 ->
              pick("Functional", "InverseFunctional", "Irreflexive", "Asymmetric")
                  + "ObjectProperty(:p)";
          case 8 -> "ClassAssertion(%s %s)".formatted(type(1), individual());
          case 9 ->
              pick(
                  "ObjectPropertyAssertion(%s %s %s)"
                      .formatted(property(), individual(), individual()),
                  "DifferentIndividuals(:a :b)",
                  "SubObjectPropertyOf(:p owl:topObjectProperty)");
          case 11 ->
              pick(
                  "SameIndividual(:a :b)",
                  "NegativeObjectPropertyAssertion(:q %s %s)".formatted(individual(), individual()),
                  "DataPropertyAssertion(%s %s %s)"
                      .formatted(pick(":d", ":e"), individual(), value()),
                  "DLSafeRule(Body(ClassAtom(%s Variable(:x))) Head(ClassAtom(%s Variable(:x))))"
                      .formatted(name(), name()));
          case 12 ->
              pick(
                  "DisjointObjectProperties(:p :q)",
                  "DisjointObjectProperties(:q ObjectInverseOf(:p))",
                  "EquivalentClasses(%s ObjectOneOf(:a :b))".formatted(name()),
                  "SubClassOf(%s ObjectHasSelf(:p))".formatted(name()),
                  "HasKey(%s () (:d))".formatted(name()));
          case 10 ->
              pick(
                  "SubDataPropertyOf(:d :e)",
                  "FunctionalDataProperty(:e)",
                  "DataPropertyDomain(:e :A)",
                  "DataPropertyRange(:d xsd:string)",
                  "DataPropertyRange(:e xsd:integer)",
                  "DisjointDataProperties(:d :e)");
          default -> "SubClassOf(%s %s)".formatted(name(), type(2));
        });
  }

  OWLSubClassOfAxiom question() {
    return (OWLSubClassOfAxiom)
        Fixtures.axiom("SubClassOf(%s %s)".formatted(type(random.nextInt(2)), type(2)));
  }

  private String type(int depth) {
    return depth == 0 || random.nextInt(3) == 0 ? pick(name(), name(), ":E") : complex(depth - 1);
  }

  private String complex(int depth) {
    return switch (random.nextInt(11)) {
      case 0 -> "ObjectIntersectionOf(%s %s)".formatted(name(), complex(0));
      case 1 -> "ObjectUnionOf(%s %s)".formatted(name(), complex(0));
      case 2 -> "ObjectComplementOf(%s)".formatted(type(depth));
      case 3 -> "ObjectAllValuesFrom(%s %s)".formatted(property(), type(depth));
      case 4 ->
          "Object%sCardinality(%d %s %s)"
              .formatted(
                  pick("Min", "Max", "Exact"), random.nextInt(3), pick(":p", ":q"), type(depth));
      case 5 -> "ObjectHasValue(%s %s)".formatted(property(), individual());
      case 6 -> "DataHasValue(%s %s)".formatted(pick(":d", ":e"), value());
      default -> "ObjectSomeValuesFrom(%s %s)".formatted(property(), type(depth));
    };
  }

  private String value() {
    return pick("\"x\"", "\"x\"", "\"y\"", "\"y\"", "\"1\"^^xsd:integer", "\"01\"^^xsd:int");
  }

  private String individual() {
    return pick(":a", ":b");
  }

  private String name() {
    return pick(":A", ":B", ":C", ":D");
  }

  private String property() {
    return pick(":p", ":p", ":q", ":t", ":t", "ObjectInverseOf(:p)");
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }
}
