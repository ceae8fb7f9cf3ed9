package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.semanticweb.owlapi.model.OWLEntity;

/** An entity with the axioms that touch it, linked up so that a context is a short walk. */
final class Node {
  static final Comparator<Node> ORDER = Comparator.comparingInt(node -> node.rank);

  final OWLEntity entity;
  final Digested<Naming> naming;

  /** Without synonyms: enough for a class that a term neither uses nor mentions. */
  final Digested<Naming> shortNaming;

  /** The axioms that are its own, with their annotations. */
  final List<Statement> own = new ArrayList<>();

  /** What is said of it, but for named parents, disjoint classes and chains. */
  final List<Statement> description = new ArrayList<>();

  final List<Statement> disjointness = new ArrayList<>();

  /** The property chains that start with it. */
  final List<Statement> chains = new ArrayList<>();

  List<Node> toldParents = List.of();

  /** Told and inferred. */
  List<Node> parents = List.of();

  /** Whether it is a property that transitivity or a chain may join to another step. */
  boolean composes;

  private final int rank;
  private final Map<Node, Statement> inclusions = new ConcurrentHashMap<>(2);

  Node(OWLEntity entity, Naming naming, int rank) {
    this.entity = entity;
    this.rank = rank;
    this.naming = Digested.of(naming);
    this.shortNaming =
        naming.getSynonyms().isEmpty() || !entity.isOWLClass()
            ? this.naming
            : Digested.of(
                new Naming(
                    naming.getIri(),
                    naming.getKind(),
                    naming.getLabel(),
                    List.of(),
                    naming.getDeprecated()));
  }

  /** The axiom that puts this class under another. Many contexts share it. */
  Statement under(Node ancestor) {
    return inclusions.computeIfAbsent(
        ancestor,
        key ->
            new Statement(
                FACTORY.getOWLSubClassOfAxiom(entity.asOWLClass(), ancestor.entity.asOWLClass()),
                List.of(this, ancestor)));
  }
}
