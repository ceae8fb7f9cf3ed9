package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reasoning.Hierarchy;
import io.ontostream.core.reasoning.Reach;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;

/** An ontology's entities, each with its axioms. Read-only once it has its hierarchy. */
final class AxiomGraph {
  private final Map<OWLEntity, Node> nodes = new LinkedHashMap<>();
  private final Map<OWLAxiom, Statement> bySource = new ConcurrentHashMap<>();
  private final List<Statement> universal = new ArrayList<>();

  /**
   * @param unusable the axioms, without annotations, that no reasoner may be given
   * @param earlier another revision's graph, which saves work and changes no result
   */
  AxiomGraph(
      Vocabulary vocabulary,
      List<OWLAxiom> axioms,
      Set<OWLAxiom> unusable,
      @Nullable AxiomGraph earlier) {
    List<Map.Entry<OWLEntity, Naming>> named =
        vocabulary.namings().entrySet().stream()
            .sorted(
                Map.Entry.comparingByValue(
                    Comparator.comparing(Naming::getIri).thenComparing(Naming::getKind)))
            .toList();
    IntStream.range(0, named.size())
        .parallel()
        .mapToObj(rank -> new Node(named.get(rank).getKey(), named.get(rank).getValue(), rank))
        .toList()
        .forEach(node -> nodes.put(node.entity, node));
    List<Statement> statements =
        axioms.parallelStream()
            .filter(axiom -> !axiom.isOfType(AxiomType.SWRL_RULE))
            .map(axiom -> statement(axiom, earlier))
            .sorted(Statement.ORDER)
            .toList();
    Set<String> annotated = new HashSet<>();
    for (Statement statement : statements) {
      if (statement.axiom().isAnnotated()) {
        annotated.add(statement.bare.text);
      }
    }
    Set<String> indexed = new HashSet<>();
    for (Statement statement : statements) {
      // RDF states an annotated axiom twice, once without its annotations.
      if (!annotated.contains(statement.text)) {
        List<Node> owners = nodes(Owners.of(statement.axiom()).stream());
        owners.forEach(owner -> owner.own.add(statement));
        if (indexed.add(statement.bare.text) && !unusable.contains(statement.bare.axiom())) {
          index(statement.bare, owners);
        }
      }
    }
    markComposingProperties(statements);
    Hierarchy told = Hierarchy.told(axioms);
    nodes.values().parallelStream().forEach(node -> node.toldParents = parents(node, told));
  }

  void addInferred(Hierarchy inferred) {
    nodes.values().parallelStream()
        .forEach(
            node -> {
              List<Node> found = parents(node, inferred);
              node.parents =
                  found.equals(node.toldParents)
                      ? found
                      : Stream.concat(node.toldParents.stream(), found.stream())
                          .distinct()
                          .sorted(Node.ORDER)
                          .toList();
            });
  }

  /** By IRI and then kind. */
  Collection<Node> nodes() {
    return nodes.values();
  }

  @Nullable Node node(OWLEntity entity) {
    return nodes.get(entity);
  }

  /** Built-in entities have no node, and are left out. */
  List<Node> nodes(Stream<? extends OWLEntity> entities) {
    Set<Node> found = new TreeSet<>(Node.ORDER);
    entities.forEach(entity -> Optional.ofNullable(nodes.get(entity)).ifPresent(found::add));
    return List.copyOf(found);
  }

  /** What is said of everything. */
  List<Statement> universal() {
    return universal;
  }

  private Statement statement(OWLAxiom axiom, @Nullable AxiomGraph earlier) {
    Statement known = earlier == null ? null : earlier.bySource.get(axiom);
    Statement statement =
        known == null
            ? new Statement(
                axiom, nodes(Axioms.entities(axiom.getAxiomWithoutAnnotations()).stream()))
            : new Statement(known, nodes(known.entities.stream().map(node -> node.entity)));
    bySource.put(axiom, statement);
    return statement;
  }

  private List<Node> parents(Node node, Hierarchy hierarchy) {
    return node.entity instanceof OWLClass child
        ? nodes(hierarchy.parents(child).stream())
        : List.of();
  }

  private void index(Statement statement, List<Node> owners) {
    OWLAxiom axiom = statement.axiom();
    if (axiom instanceof OWLSubClassOfAxiom inclusion) {
      indexInclusion(statement, inclusion, owners);
    } else if (axiom instanceof OWLDisjointClassesAxiom disjoint
        && disjoint.classExpressions().allMatch(OWLClassExpression::isOWLClass)) {
      owners.forEach(owner -> owner.disjointness.add(statement));
    } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
      nodes(chain.getPropertyChain().stream().limit(1).flatMap(OWLObject::signature))
          .forEach(first -> first.chains.add(statement));
    } else if (axiom instanceof OWLDisjointUnionAxiom union) {
      if (statement.entities.size() > Context.MAX_RESTRICTIONS) {
        // No context has room for the whole, but each can have its share of the disjointness.
        List<Node> parts =
            nodes(
                union
                    .classExpressions()
                    .filter(OWLClass.class::isInstance)
                    .map(OWLClass.class::cast));
        var apart =
            new Statement(
                FACTORY.getOWLDisjointClassesAxiom(
                    Lists.transform(parts, part -> part.entity.asOWLClass())),
                parts);
        parts.forEach(part -> part.disjointness.add(apart));
      }
      statement.entities.stream()
          .filter(node -> node.entity.isOWLClass())
          .forEach(part -> part.description.add(statement));
    } else if (!(axiom instanceof OWLPropertyAssertionAxiom<?, ?>)) {
      owners.forEach(owner -> owner.description.add(statement));
    }
  }

  private void indexInclusion(
      Statement statement, OWLSubClassOfAxiom inclusion, List<Node> owners) {
    OWLClassExpression subject = inclusion.getSubClass();
    if (subject.isOWLThing()) {
      universal.add(statement);
    } else if (subject.isAnonymous()) {
      List<Node> classes = nodes(subject.classesInSignature());
      (classes.isEmpty() ? nodes(subject.signature()) : classes)
          .forEach(node -> node.description.add(statement));
    } else if (inclusion.getSuperClass().isAnonymous()
        || inclusion.getSuperClass().isOWLNothing()) {
      owners.forEach(owner -> owner.description.add(statement));
    }
  }

  private void markComposingProperties(List<Statement> statements) {
    ListMultimap<Node, Node> subProperties = ArrayListMultimap.create();
    List<Node> composing = new ArrayList<>();
    for (Statement statement : statements) {
      OWLAxiom axiom = statement.axiom();
      if (axiom instanceof OWLTransitiveObjectPropertyAxiom
          || axiom instanceof OWLSubPropertyChainOfAxiom) {
        composing.addAll(statement.entities);
      } else if (axiom instanceof OWLSubObjectPropertyOfAxiom sub) {
        nodes(sub.getSuperProperty().signature())
            .forEach(above -> subProperties.putAll(above, statement.entities));
      }
    }
    Reach.<Node>from(composing, subProperties::get).forEach(property -> property.composes = true);
  }
}
