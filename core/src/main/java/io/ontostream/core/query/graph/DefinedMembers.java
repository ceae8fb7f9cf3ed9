package io.ontostream.core.query.graph;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.events.EntityKind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDataSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLHasValueRestriction;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectMinCardinality;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * Finds the individuals whose facts meet a class's definition. Facts alone never prove "only",
 * "not" or a number above one, so a part of those kinds is met by nothing.
 */
final class DefinedMembers {
  private record Rule(OWLClassExpression condition, Value type, String axiom) {}

  private final Entailments told;
  private final SetMultimap<Value, Value> found = LinkedHashMultimap.create();

  private DefinedMembers(Entailments told) {
    this.told = told;
  }

  /**
   * An {@code rdf:type} edge for each member that is not told, with the axiom that makes it one.
   */
  static List<Edge> in(Entailments told) {
    Graph graph = told.graph();
    if (graph.entries().stream()
        .noneMatch(entry -> entry.term().getNaming().getKind() == EntityKind.INDIVIDUAL)) {
      return List.of();
    }
    List<Rule> rules =
        graph.entries().stream()
            .flatMap(entry -> entry.term().getAxioms().stream())
            .filter(text -> text.startsWith("EquivalentClasses(") || text.startsWith("SubClassOf("))
            .filter(text -> !text.startsWith("SubClassOf(<"))
            .distinct()
            .sorted()
            .flatMap(DefinedMembers::rules)
            .toList();
    return new DefinedMembers(told).apply(rules);
  }

  private static Stream<Rule> rules(String text) {
    OWLAxiom axiom = Axioms.read(text);
    Stream<OWLSubClassOfAxiom> inclusions =
        axiom instanceof OWLEquivalentClassesAxiom same
            ? same.asOWLSubClassOfAxioms().stream().sorted()
            : Stream.of((OWLSubClassOfAxiom) axiom);
    return inclusions
        .filter(each -> each.getSubClass().isAnonymous() && each.getSuperClass().isNamed())
        .map(
            each ->
                new Rule(each.getSubClass(), Nodes.iri(each.getSuperClass().asOWLClass()), text));
  }

  /** One definition may rest on another, so all are applied until none adds a member. */
  private List<Edge> apply(List<Rule> rules) {
    List<Edge> edges = new ArrayList<>();
    for (int known = -1; known < edges.size(); ) {
      known = edges.size();
      for (Rule rule : rules) {
        for (Value member : ImmutableList.copyOf(members(rule.condition))) {
          if (!members(rule.type).contains(member)) {
            told.classes().above(rule.type).forEach(type -> found.put(type, member));
            edges.add(
                new Edge((Resource) member, RDF.TYPE, rule.type, Edge.Force.ASSERTED, rule.axiom));
          }
        }
      }
    }
    return edges;
  }

  private Set<Value> members(Value type) {
    return Sets.union(told.classes().members(type), found.get(type));
  }

  private Set<Value> members(OWLClassExpression type) {
    if (type instanceof OWLClass named) {
      return members(Nodes.iri(named));
    } else if (type instanceof OWLObjectIntersectionOf all) {
      return all.operands()
          .filter(part -> !part.isOWLThing())
          .map(this::members)
          .reduce(Sets::intersection)
          .orElse(Set.of());
    } else if (type instanceof OWLObjectUnionOf any) {
      return any.operands().flatMap(part -> members(part).stream()).collect(toImmutableSet());
    } else if (type instanceof OWLObjectOneOf listed) {
      return listed.individuals().map(Nodes::resource).collect(toImmutableSet());
    } else if (type instanceof OWLHasValueRestriction<?> fixed) {
      return members(fixed.asSomeValuesFrom());
    } else if (type instanceof OWLDataSomeValuesFrom some) {
      return having(
          Step.along(Nodes.iri(some.getProperty().asOWLDataProperty())),
          value -> value instanceof Literal text && isIn(text, some.getFiller()));
    } else if (type instanceof OWLObjectSomeValuesFrom
        || (type instanceof OWLObjectMinCardinality least && least.getCardinality() == 1)) {
      var some = (OWLQuantifiedObjectRestriction) type;
      return having(
          new Step(
              Nodes.iri(some.getProperty().getNamedProperty()), some.getProperty().isAnonymous()),
          some.getFiller().isOWLThing() ? value -> true : members(some.getFiller())::contains);
    }
    return Set.of();
  }

  private Set<Value> having(Step step, Predicate<Value> fits) {
    Set<Value> holders = new LinkedHashSet<>(told.starts(step));
    holders.removeIf(
        node ->
            !node.isResource()
                || told.graph().isClass(node)
                || told.follow(node, step).stream().noneMatch(fits));
    return holders;
  }

  private static boolean isIn(Literal value, OWLDataRange range) {
    if (range instanceof OWLDataOneOf listed) {
      return listed.values().map(Nodes::literal).anyMatch(value::equals);
    } else if (range instanceof OWLDatatype type) {
      return type.isTopDatatype() || Nodes.iri(type).equals(value.getDatatype());
    }
    return value
            .getCoreDatatype()
            .asXSDDatatype()
            .filter(xsd -> xsd.isNumericDatatype())
            .isPresent()
        && ValueBounds.of(range).filter(bounds -> bounds.takeIn(value.getLabel())).isPresent();
  }
}
