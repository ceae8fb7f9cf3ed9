package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;

import io.ontostream.core.reasoning.Reach;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;

/**
 * What the ontology says about a term's entities, besides the term's own axioms. Each axiom in it
 * is stated or entailed. A locality module would be complete, but holds hundreds of axioms for a
 * term of a large ontology, so classes that only pass a hierarchy on are skipped over.
 */
final class Context {
  /** Restrictions are taken nearest first, up to this many. */
  static final int MAX_RESTRICTIONS = 400;

  /** Those further up are named only where an axiom of the context is about them. */
  private static final int MAX_ANCESTORS = 200;

  private final Node term;
  private final Set<Node> focus = new LinkedHashSet<>();
  private final Set<Node> entities = new LinkedHashSet<>();
  private final Set<Statement> own = new HashSet<>();
  private final Set<Statement> statements = new HashSet<>();

  Context(Node term, List<Node> mentioned, AxiomGraph graph) {
    this.term = term;
    focus.add(term);
    for (Statement statement : term.own) {
      own.add(statement.bare);
      // A class may be disjoint with dozens of siblings, of which nothing more is needed.
      if (!(statement.axiom() instanceof OWLDisjointClassesAxiom)
          || term.description.contains(statement.bare)) {
        focus.addAll(statement.entities);
      }
    }
    focus.addAll(mentioned);
    entities.addAll(focus);

    Set<Node> lineage = lineage(List.of(term));
    lineage.stream().limit(MAX_ANCESTORS).forEach(entities::add);
    graph.universal().forEach(this::take);
    lineage.forEach(ancestor -> ancestor.description.forEach(this::takeIfRoom));
    focus.forEach(node -> node.description.forEach(this::takeIfRoom));
    takeInheritedByFocus();
    followComposingProperties();
    describeProperties();
    takeDisjointness();
    takeHierarchy();
    term.own.forEach(statement -> entities.addAll(statement.entities));
  }

  List<Statement> statements() {
    return statements.stream().sorted(Statement.ORDER).toList();
  }

  /** The term, and each entity that its axioms, its definition or the context name. */
  List<Node> entities() {
    return entities.stream().sorted(Node.ORDER).toList();
  }

  Digested<Naming> naming(Node node) {
    return focus.contains(node) ? node.naming : node.shortNaming;
  }

  /** What the focus inherits, where it could rule something out or points back at the focus. */
  private void takeInheritedByFocus() {
    for (Node ancestor : lineage(focus)) {
      for (Statement statement : ancestor.description) {
        if (statement.constrains || pointsAtFocus(statement, ancestor)) {
          takeIfRoom(statement);
        }
      }
    }
  }

  private boolean pointsAtFocus(Statement statement, Node subject) {
    return statement.entities.contains(term)
        || statement.entities.stream()
            .allMatch(node -> node.equals(subject) || focus.contains(node));
  }

  /** A part of a part is a part, so the path matters however far from the term it leads. */
  private void followComposingProperties() {
    Set<Node> reached =
        Reach.from(
            List.of(term),
            node -> {
              List<Node> next = new ArrayList<>(node.parents);
              paths(node).forEach(path -> next.addAll(path.entities));
              return next;
            });
    reached.forEach(node -> paths(node).forEach(this::takeIfRoom));
  }

  private static List<Statement> paths(Node node) {
    List<Statement> paths = new ArrayList<>();
    for (Statement statement : node.entity.isOWLClass() ? node.description : List.<Statement>of()) {
      if (statement.entities.stream().anyMatch(entity -> entity.composes)) {
        paths.add(statement);
      }
    }
    return paths;
  }

  /** Individuals and datatypes are described as properties are: in full, with all they bring in. */
  private void describeProperties() {
    for (int known = 0; known < entities.size(); ) {
      known = entities.size();
      for (Node node : entities.stream().filter(each -> !each.entity.isOWLClass()).toList()) {
        node.description.forEach(node.entity.isIndividual() ? this::takeIfRoom : this::take);
        node.chains.stream().filter(this::hasAllLinks).forEach(this::take);
      }
    }
  }

  private boolean hasAllLinks(Statement chain) {
    List<OWLObjectPropertyExpression> links =
        ((OWLSubPropertyChainOfAxiom) chain.axiom()).getPropertyChain();
    return chain.entities.stream()
        .allMatch(
            node ->
                entities.contains(node)
                    || links.stream()
                        .noneMatch(link -> link.getNamedProperty().equals(node.entity)));
  }

  /** Each disjointness, cut down to the classes that lie above the context's own. */
  private void takeDisjointness() {
    Set<Node> above = lineage(entities);
    Set<Statement> seen = new HashSet<>(own);
    for (Node node : above) {
      for (Statement statement : node.disjointness) {
        if (seen.add(statement)) {
          List<Node> members = statement.entities.stream().filter(above::contains).toList();
          if (members.size() == statement.entities.size()) {
            take(statement);
          } else if (members.size() > 1) {
            take(
                new Statement(
                    FACTORY.getOWLDisjointClassesAxiom(
                        members.stream().map(member -> member.entity.asOWLClass()).toList()),
                    members));
          }
        }
      }
    }
    term.disjointness.forEach(
        statement -> statement.entities.stream().filter(above::contains).forEach(entities::add));
  }

  /**
   * Puts each class under the nearest others of the context. What already follows from the term's
   * own axioms is left out, or it would outlive a repair that removes them.
   */
  private void takeHierarchy() {
    boolean defined =
        term.description.stream().anyMatch(each -> !(each.axiom() instanceof OWLSubClassOfAxiom));
    List<Statement> mayFollow = new ArrayList<>();
    for (Node child : entities) {
      for (Node ancestor : nearestAbove(child)) {
        if (child.equals(term)) {
          if (!term.toldParents.contains(ancestor)) {
            mayFollow.add(child.under(ancestor));
          }
        } else {
          (defined && ancestor.equals(term) ? mayFollow : statements).add(child.under(ancestor));
        }
      }
    }
    if (!mayFollow.isEmpty()) {
      Theory theory =
          Theory.of(
              Stream.concat(term.own.stream(), statements().stream())
                  .map(Statement::axiom)
                  .toList());
      mayFollow.stream()
          .filter(edge -> theory.entails(edge.axiom()) != ENTAILED)
          .forEach(statements::add);
    }
  }

  private List<Node> nearestAbove(Node child) {
    if (entities.containsAll(child.parents)) {
      return child.parents;
    }
    return Reach.<Node>from(
            child.parents, node -> entities.contains(node) ? List.of() : node.parents)
        .stream()
        .filter(node -> entities.contains(node) && !node.equals(child))
        .toList();
  }

  private void takeIfRoom(Statement statement) {
    // A union of thousands would bring them all into the context of each.
    if (statements.size() < MAX_RESTRICTIONS && statement.entities.size() <= MAX_RESTRICTIONS) {
      take(statement);
    }
  }

  private void take(Statement statement) {
    if (!own.contains(statement) && statements.add(statement)) {
      entities.addAll(statement.entities);
    }
  }

  private static Set<Node> lineage(Collection<Node> nodes) {
    return Reach.from(nodes, node -> node.parents);
  }
}
