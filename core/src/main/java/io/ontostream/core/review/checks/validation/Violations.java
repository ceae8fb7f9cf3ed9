package io.ontostream.core.review.checks.validation;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.project.Conventions.RuleFile;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Value;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Puts each violation of a project's rule on its term, and on the line of its statement. */
final class Violations {
  /** A term's findings travel in one record. */
  private static final int MOST_FOR_A_TERM = 20;

  private static final int LONGEST_VALUE = 200;

  /**
   * @param values what the rule found beside its subject, such as a property and its value
   */
  record Violation(
      @Nullable Value subject, List<Value> values, Severity severity, String message) {}

  private final ClassifiedOntology revision;
  private final RevisionCheck.Reporter reporter;
  private final Set<String> judged;

  Violations(ClassifiedOntology revision, RevisionCheck.Reporter reporter) {
    this.revision = revision;
    this.reporter = reporter;
    this.judged = Set.copyOf(revision.ontology().judgedFiles());
  }

  /** A rule that could not be run leaves the review incomplete. */
  void notRun(RuleFile file, String reason) {
    reporter.problem(
        Code.UNDECIDED,
        Severity.WARNING,
        file.path() + " was not checked. " + reason,
        new Position(file.path(), 1, 1));
  }

  void report(RuleFile file, Collection<Violation> found) {
    Multiset<OWLEntity> told = HashMultiset.create();
    Multiset<String> seen = HashMultiset.create();
    // The engine's order is not the same from run to run.
    for (Violation each :
        found.stream()
            .distinct()
            .sorted(
                Comparator.comparing((Violation one) -> words(one.subject))
                    .thenComparing(Violation::message))
            .toList()) {
      OWLEntity term = term(each.subject);
      // Rows that differ only in a blank node have the same words.
      int earlier = seen.add(each.subject + each.message, 1);
      if (earlier > 0 && each.values.stream().noneMatch(Value::isBNode)) {
        continue;
      }
      if (term == null) {
        Position at = requireNonNullElse(position(each.subject), new Position(file.path(), 1, 1));
        String subject =
            each.subject == null || each.subject.isBNode() ? "" : words(each.subject) + ": ";
        String iri =
            each.subject != null && each.subject.isIRI() ? each.subject.stringValue() : null;
        reporter.problem(Code.HOUSEKEEPING, each.severity, subject + each.message, at, iri);
      } else if (told.add(term, 1) < MOST_FOR_A_TERM) {
        reporter.defect(
            term,
            Defect.certain(Code.HOUSEKEEPING, each.severity, axiom(term, each.values), each.message)
                .withVariant(earlier == 0 ? each.message : each.message + earlier));
      }
    }
  }

  @Nullable OWLEntity term(@Nullable Value node) {
    return node == null || !node.isIRI()
        ? null
        : EntityType.values().stream()
            .<OWLEntity>map(kind -> FACTORY.getOWLEntity(kind, IRI.create(node.stringValue())))
            .filter(revision.ontology()::isOwn)
            .findFirst()
            .orElse(null);
  }

  /** Where a judged file describes it, if one does. */
  @Nullable Position position(@Nullable Value node) {
    Position at =
        node == null || !node.isIRI()
            ? null
            : revision.ontology().position(FACTORY.getOWLClass(IRI.create(node.stringValue())));
    return at != null && judged.contains(at.file()) ? at : null;
  }

  /** A blank node's label changes with every edit, and would make an old finding look new. */
  static String words(@Nullable Value value) {
    if (value instanceof Literal literal) {
      return "“"
          + Ascii.truncate(literal.getLabel(), LONGEST_VALUE, "…")
          + "”"
          + literal.getLanguage().map(tag -> "@" + tag).orElse("");
    }
    return value != null && value.isIRI() ? "<" + value.stringValue() + ">" : "a blank node";
  }

  /** The term's annotation that has one of the values, or else its only axiom that names one. */
  private @Nullable OWLAxiom axiom(OWLEntity term, List<Value> values) {
    Description described = revision.describe(term);
    Optional<OWLAnnotationAssertionAxiom> annotation =
        described.annotations().stream()
            .filter(said -> values.contains(RdfMapping.value(said.getValue())))
            .max(Comparator.comparing(said -> values.contains(Nodes.iri(said.getProperty()))));
    List<OWLAxiom> naming =
        described.axioms().stream()
            .filter(
                axiom ->
                    Iterables.any(
                        Axioms.entities(axiom),
                        name -> !name.equals(term) && values.contains(Nodes.iri(name))))
            .toList();
    return annotation.isPresent() ? annotation.get() : naming.size() == 1 ? naming.get(0) : null;
  }
}
