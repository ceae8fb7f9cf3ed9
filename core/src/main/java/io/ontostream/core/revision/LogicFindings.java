package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Inclusions;
import io.ontostream.core.reasoning.Reach;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;

/** What classification proves to be wrong, each with the axioms that cause it. */
final class LogicFindings {
  /** Each costs dozens of reasoner runs, and mending the first few usually mends the rest. */
  private static final int MAX_JUSTIFICATIONS = 30;

  private final Analysis analysis;
  private final Verbaliser words;

  private final ListMultimap<Node, Defect> defects = ArrayListMultimap.create();
  private final List<Problem> problems = new ArrayList<>();
  private int justifications;

  LogicFindings(Analysis analysis) {
    this.analysis = analysis;
    words = new Verbaliser(analysis.ontology.vocabulary());

    Classification classification = analysis.classification;
    if (classification.inconsistent()) {
      reportInconsistency();
    }
    if (classification.incomplete() != null) {
      problems.add(
          new Problem(
              Code.UNDECIDED.name(), Severity.WARNING, classification.incomplete(), null, null));
    }
    analysis.graph.nodes(classification.unsatisfiable().stream()).forEach(this::reportEmpty);
    analysis.graph.nodes().forEach(this::reportEquals);
    analysis.unsupported.forEach(this::reportUnsupported);
  }

  List<Defect> defects(Node node) {
    return defects.get(node);
  }

  List<Problem> problems() {
    return problems;
  }

  private void reportInconsistency() {
    OWLAxiom absurd = FACTORY.getOWLSubClassOfAxiom(FACTORY.getOWLThing(), FACTORY.getOWLNothing());
    List<OWLAxiom> reason =
        Theory.of(analysis.axioms.stream().sorted().toList()).justification(absurd);
    Position at =
        reason.stream()
            .flatMap(
                axiom ->
                    Owners.of(axiom).stream()
                        .map(owner -> analysis.ontology.position(owner, axiom)))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    String message =
        "The ontology contradicts itself, so everything follows from it." + cited(reason);
    problems.add(
        new Problem(
            Code.INCONSISTENT.name(),
            Severity.ERROR,
            message,
            at == null ? null : at.file(),
            at == null ? null : at.line()));
  }

  private void reportEmpty(Node node) {
    Set<Node> needed = Reach.from(List.of(node), this::emptyNeeds);
    // A root needs no empty class but those that need it in turn.
    Node root =
        needed.stream()
            .filter(
                each ->
                    Reach.from(emptyNeeds(each), this::emptyNeeds).stream()
                        .allMatch(
                            other -> Reach.from(List.of(other), this::emptyNeeds).contains(each)))
            .findFirst()
            .orElse(node);
    String message = Verbaliser.capitalised(words.name(node.entity)) + " can have no members";
    if (root.equals(node)) {
      List<OWLAxiom> reason =
          justify(FACTORY.getOWLSubClassOfAxiom(node.entity.asOWLClass(), FACTORY.getOWLNothing()));
      report(
          node,
          List.of(Code.UNSATISFIABLE),
          Severity.ERROR,
          ownAmong(node, reason),
          message + "." + cited(reason));
    } else if (analysis.ontology.isOwn(node.entity)) {
      Node next = emptyNeeds(node).get(0);
      OWLAxiom link =
          node.own.stream()
              .filter(each -> each.entities.contains(next))
              .map(Statement::axiom)
              .findFirst()
              .orElse(null);
      String cause =
          ", because it depends on %s, which can have none. Mend that first."
              .formatted(words.name(root.entity));
      report(
          node,
          List.of(Code.UNSATISFIABLE, Code.INHERITED_CONTRADICTION),
          Severity.ERROR,
          link,
          message + cause);
    }
  }

  /** The empty classes among its told parents and the values that it must have. */
  private List<Node> emptyNeeds(Node node) {
    Stream<OWLClass> needed =
        node.own.stream()
            .flatMap(statement -> Inclusions.of(statement.axiom()).stream())
            .filter(inclusion -> inclusion.getSubClass().equals(node.entity))
            .flatMap(inclusion -> inclusion.getSuperClass().conjunctSet())
            .filter(Inclusions::isPositive)
            .flatMap(OWLClassExpression::classesInSignature);
    return analysis.graph.nodes(
        needed.filter(
            type ->
                !type.equals(node.entity)
                    && analysis.classification.unsatisfiable().contains(type)));
  }

  /** One finding for each class that equals an earlier one without being declared its synonym. */
  private void reportEquals(Node node) {
    Node twin =
        node.parents.stream()
            .filter(other -> Node.ORDER.compare(other, node) < 0 && other.parents.contains(node))
            .findFirst()
            .orElse(null);
    if (twin == null
        || analysis.classification.unsatisfiable().contains(node.entity.asOWLClass())) {
      return;
    }
    Node blamed = analysis.ontology.isOwn(node.entity) ? node : twin;
    if (analysis.ontology.isOwn(blamed.entity)
        && Reach.from(List.of(node), this::synonyms).stream()
            .noneMatch(other -> Node.ORDER.compare(other, node) < 0)) {
      List<OWLAxiom> reason =
          justify(
              FACTORY.getOWLEquivalentClassesAxiom(
                  twin.entity.asOWLClass(), node.entity.asOWLClass()));
      String message =
          "%s and %s are inferred to be the same class, though they are not declared so."
              .formatted(Verbaliser.capitalised(words.name(twin.entity)), words.name(node.entity));
      report(
          blamed,
          List.of(Code.ACCIDENTAL_EQUIVALENCE),
          Severity.WARNING,
          ownAmong(blamed, reason),
          message + cited(reason));
    }
  }

  private List<Node> synonyms(Node node) {
    return analysis.graph.nodes(
        node.own.stream()
            .map(Statement::axiom)
            .filter(OWLEquivalentClassesAxiom.class::isInstance)
            .flatMap(axiom -> Owners.of(axiom).stream()));
  }

  private void reportUnsupported(OWLAxiom axiom, String fault) {
    String message = fault + " The reasoner ran without this axiom: " + words.manchester(axiom);
    List<Node> owners =
        analysis.graph.nodes(Owners.of(axiom).stream().filter(analysis.ontology::isOwn));
    if (owners.isEmpty()) {
      problems.add(new Problem(Code.UNDECIDED.name(), Severity.WARNING, message, null, null));
    } else {
      report(owners.get(0), List.of(Code.UNSUPPORTED_AXIOM), Severity.ERROR, axiom, message);
    }
  }

  /** An imported term has no verdict, so what is wrong with it is a problem of the whole. */
  private void report(
      Node node, List<Code> codes, Severity severity, @Nullable OWLAxiom axiom, String message) {
    if (analysis.ontology.isOwn(node.entity)) {
      defects.put(node, new Defect(codes, severity, 1, axiom, message, null, null));
    } else {
      problems.add(new Problem(codes.get(0).name(), severity, message, null, null));
    }
  }

  private List<OWLAxiom> justify(OWLAxiom conclusion) {
    return ++justifications > MAX_JUSTIFICATIONS
        ? List.of()
        : analysis.modules.about(conclusion).justification(conclusion);
  }

  private String cited(List<OWLAxiom> reason) {
    String sentences =
        reason.stream().sorted().map(words::english).collect(Collectors.joining(" "));
    return reason.isEmpty() ? "" : " The reason: " + Ascii.truncate(sentences, 4000, "…");
  }

  private static @Nullable OWLAxiom ownAmong(Node node, List<OWLAxiom> reason) {
    return node.own.stream()
        .filter(statement -> reason.contains(statement.bare.source))
        .map(Statement::axiom)
        .reduce((first, second) -> second)
        .orElse(null);
  }
}
