package io.ontostream.core.query.axioms;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLHasKeyAxiom;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLNaryClassAxiom;
import org.semanticweb.owlapi.model.OWLNaryPropertyAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLUnaryPropertyAxiom;
import org.semanticweb.owlapi.vocab.Namespaces;

/** The SPARQL 1.1 query that asks whether an ontology's graph holds an axiom. */
public final class AskQuery {
  private static final List<Namespaces> PREFIXES =
      List.of(Namespaces.RDF, Namespaces.RDFS, Namespaces.OWL);

  private final GraphPattern pattern = new GraphPattern();

  private AskQuery() {}

  /** Empty for what is no class or property axiom, such as a rule. */
  public static Optional<String> of(OWLAxiom axiom) {
    AskQuery query = new AskQuery();
    return query.match(axiom) ? Optional.of(query.text()) : Optional.empty();
  }

  private String text() {
    String body = pattern.text();
    StringBuilder query = new StringBuilder();
    for (Namespaces prefix : PREFIXES) {
      if (body.contains(prefix.getPrefixName() + ":")) {
        query.append("PREFIX ").append(prefix.getPrefixName());
        query.append(": <").append(prefix.getPrefixIRI()).append(">\n");
      }
    }
    return query.append("ASK {\n").append(body).append('}').toString();
  }

  private boolean match(OWLAxiom axiom) {
    Optional<Characteristic> characteristic = Characteristic.of(axiom);
    if (axiom instanceof OWLSubClassOfAxiom subclass) {
      link(subclass.getSubClass(), "rdfs:subClassOf+", subclass.getSuperClass());
    } else if (axiom instanceof OWLSubPropertyAxiom<?> sub) {
      link(sub.getSubProperty(), "rdfs:subPropertyOf+", sub.getSuperProperty());
    } else if (axiom instanceof OWLPropertyDomainAxiom<?> domain) {
      link(domain.getProperty(), "rdfs:domain", domain.getDomain());
    } else if (axiom instanceof OWLPropertyRangeAxiom<?, ?> range) {
      link(range.getProperty(), "rdfs:range", range.getRange());
    } else if (characteristic.isPresent() && axiom instanceof OWLUnaryPropertyAxiom<?> unary) {
      pattern.add(
          pattern.node(unary.getProperty()),
          "a",
          "owl:" + characteristic.get().rdfClass() + "Property");
    } else if (axiom instanceof OWLDisjointUnionAxiom union) {
      pattern.set(
          union.classExpressions(), pattern.node(union.getOWLClass()), "owl:disjointUnionOf");
    } else if (axiom instanceof OWLHasKeyAxiom key) {
      pattern.set(key.propertyExpressions(), pattern.node(key.getClassExpression()), "owl:hasKey");
    } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
      String links =
          chain.getPropertyChain().stream().map(pattern::node).collect(joining(" ", "(", ")"));
      pattern.add(pattern.node(chain.getSuperProperty()), "owl:propertyChainAxiom", links);
    } else if (axiom instanceof OWLNaryClassAxiom || axiom instanceof OWLNaryPropertyAxiom<?>) {
      matchUnordered((OWLNaryAxiom<?>) axiom);
    } else {
      return false;
    }
    return true;
  }

  private void matchUnordered(OWLNaryAxiom<?> axiom) {
    List<? extends OWLObject> operands = axiom.getOperandsAsList();
    OWLObject first = operands.get(0);
    List<? extends OWLObject> others =
        operands.subList(Math.min(1, operands.size() - 1), operands.size());
    switch (axiom.getAxiomType().getName()) {
      case "DisjointClasses" -> disjoint(operands, "owl:disjointWith", "owl:AllDisjointClasses");
      case "DisjointObjectProperties", "DisjointDataProperties" ->
          disjoint(operands, "owl:propertyDisjointWith", "owl:AllDisjointProperties");
      case "InverseObjectProperties" -> link(first, eitherWay("owl:inverseOf"), others.get(0));
      default -> {
        String same =
            axiom instanceof OWLNaryClassAxiom ? "owl:equivalentClass" : "owl:equivalentProperty";
        others.forEach(other -> link(first, eitherWay(same) + "+", other));
      }
    }
  }

  /** RDF says that two are disjoint with a triple, and that any number are with a list. */
  private void disjoint(List<? extends OWLObject> operands, String pairwise, String group) {
    List<String> nodes = operands.stream().map(pattern::node).toList();
    String all = pattern.variable();
    String listed =
        nodes.stream()
            .map(node -> " . " + all + " owl:members/rdf:rest*/rdf:first " + node)
            .collect(joining("", "{ " + all + " a " + group, " }"));
    pattern.add(
        nodes.size() == 2
            ? "{ %s %s %s } UNION %s"
                .formatted(nodes.get(0), eitherWay(pairwise), nodes.get(1), listed)
            : listed);
  }

  private void link(OWLObject subject, String path, OWLObject object) {
    pattern.link(pattern.node(subject), path, object);
  }

  private static String eitherWay(String predicate) {
    return "(" + predicate + "|^" + predicate + ")";
  }
}
