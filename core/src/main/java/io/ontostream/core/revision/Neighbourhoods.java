package io.ontostream.core.revision;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.linking.ContainedLabels;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.text.Label;
import io.ontostream.events.Neighbour;
import io.ontostream.events.Surroundings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** Gathers what a curator would look at beside a term of one revision. */
public final class Neighbourhoods {
  // With these, a prompt stays near 2,000 tokens.
  private static final int MAX_NEIGHBOURS = 5;
  private static final int MAX_SIBLINGS = 4;
  private static final int MAX_CANDIDATES = 16;
  private static final int MAX_AXIOMS = 3;
  private static final int LONGEST_AXIOM = 1200;
  private static final int LONGEST_DEFINITION = 400;

  /** With a term's own record, this keeps an event under Kafka's 1 MB. */
  private static final int MAX_CONTEXT = 150;

  /** So that a class with thousands of children costs no more than another. */
  private static final int MAX_SIBLINGS_COMPARED = 500;

  private final Analysis analysis;
  private final Supplier<ListMultimap<Node, Node>> children = Suppliers.memoize(this::children);
  private final Supplier<ContainedLabels> labels;

  Neighbourhoods(Analysis analysis) {
    this.analysis = analysis;
    this.labels = Suppliers.memoize(() -> new ContainedLabels(analysis.ontology.vocabulary()));
  }

  @Nullable FingerprintedTerm term(OWLEntity entity) {
    return analysis.terms().get(entity);
  }

  /** All but what the commit changed in the term itself. */
  Surroundings around(Term term, @Nullable Neighbourhoods before) {
    Node node = Objects.requireNonNull(analysis.graph.node(term.entity()));
    List<Node> parents = node.toldParents.stream().limit(MAX_NEIGHBOURS).toList();
    List<Node> siblings = siblings(node);
    List<Node> candidates = candidates(term, parents, siblings);
    List<String> gained = inferences(node);
    Node was = before == null ? null : before.analysis.graph.node(term.entity());
    if (before != null && was != null) {
      gained.removeAll(before.inferences(was));
    }
    return new Surroundings(
        described(parents, MAX_AXIOMS),
        described(related(node), 0),
        described(siblings, MAX_AXIOMS),
        List.of(),
        gained.stream().limit(MAX_CANDIDATES).toList(),
        candidates.stream().map(candidate -> candidate.shortNaming.value()).toList(),
        context(term, node, candidates));
  }

  private static List<Node> related(Node node) {
    return node.own.stream()
        .flatMap(statement -> statement.bare.entities.stream())
        .distinct()
        .filter(other -> !other.equals(node) && !node.toldParents.contains(other))
        .limit(2L * MAX_NEIGHBOURS)
        .toList();
  }

  private List<Node> siblings(Node node) {
    Set<String> words = Set.copyOf(lemmas(node));
    return node.toldParents.stream()
        .flatMap(parent -> children.get().get(parent).stream().limit(MAX_SIBLINGS_COMPARED))
        .distinct()
        .filter(other -> !other.equals(node) && !other.naming.value().getDeprecated())
        .sorted(comparingLong(other -> -lemmas(other).stream().filter(words::contains).count()))
        .limit(MAX_SIBLINGS)
        .toList();
  }

  private List<Node> candidates(Term term, List<Node> parents, List<Node> siblings) {
    String words = term.label() + " " + cut(String.join(" ", term.texts()));
    Set<Node> candidates =
        new LinkedHashSet<>(analysis.graph.nodes(labels.get().in(words).limit(MAX_CANDIDATES)));
    candidates.addAll(siblings);
    Stream.concat(parents.stream(), siblings.stream())
        .flatMap(neighbour -> shown(neighbour, MAX_AXIOMS))
        .forEach(statement -> candidates.addAll(statement.entities));
    return List.copyOf(candidates);
  }

  private List<String> context(Term term, Node node, List<Node> candidates) {
    Set<?> known = Set.copyOf(term.context());
    return new Context(node, candidates, analysis.graph)
        .statements().stream()
            .filter(statement -> statement.text.length() <= LONGEST_AXIOM)
            .filter(statement -> !known.contains(statement.axiom()))
            .limit(MAX_CONTEXT)
            .map(statement -> statement.text)
            .toList();
  }

  /** The classes that a reasoner puts just above and just below it, and no axiom does. */
  private List<String> inferences(Node node) {
    return Stream.concat(
            node.parents.stream()
                .filter(parent -> !node.toldParents.contains(parent))
                .map(parent -> "It is a kind of " + label(parent) + "."),
            children.get().get(node).stream()
                .filter(child -> !child.toldParents.contains(node))
                .map(child -> label(child) + " is a kind of it."))
        .collect(toCollection(ArrayList::new));
  }

  private List<Neighbour> described(List<Node> nodes, int axioms) {
    List<Neighbour> neighbours = new ArrayList<>();
    for (Node node : nodes) {
      Definition definition = analysis.ontology.definition(node.entity);
      neighbours.add(
          new Neighbour(
              label(node),
              definition == null ? "" : cut(definition.text()),
              shown(node, axioms).map(statement -> statement.text).toList()));
    }
    return neighbours;
  }

  private static Stream<Statement> shown(Node node, int count) {
    return node.own.stream()
        .map(statement -> statement.bare)
        .filter(statement -> statement.text.length() <= LONGEST_AXIOM)
        .limit(count);
  }

  private ListMultimap<Node, Node> children() {
    ListMultimap<Node, Node> byParent = ArrayListMultimap.create();
    analysis.graph.nodes().forEach(node -> node.parents.forEach(up -> byParent.put(up, node)));
    return byParent;
  }

  private static List<String> lemmas(Node node) {
    return Label.of(label(node)).lemmas();
  }

  private static String label(Node node) {
    return cut(node.naming.value().getLabel());
  }

  static String cut(String text) {
    return Ascii.truncate(text, LONGEST_DEFINITION, "…");
  }
}
