package io.ontostream.cli.output;

import io.ontostream.core.language.english.Verbaliser;
import io.ontostream.core.ontology.Axioms;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Finding;
import io.ontostream.events.Naming;
import io.ontostream.events.Problem;
import io.ontostream.events.Repair;
import io.ontostream.events.Severity;
import io.ontostream.events.Verdict;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A finding or a problem, as the formats for people list them together.
 *
 * @param isNew false where the revision before had it too
 */
record Diagnostic(
    List<String> codes,
    Severity severity,
    String message,
    @Nullable String file,
    @Nullable Integer line,
    boolean isNew,
    @Nullable OnTerm onTerm) {

  static final Comparator<Diagnostic> GRAVEST_FIRST =
      Comparator.comparing(Diagnostic::severity).reversed();

  record OnTerm(Verdict verdict, Finding finding) {}

  static Diagnostic of(Problem problem, boolean isNew) {
    return new Diagnostic(
        List.of(problem.getCode()),
        problem.getSeverity(),
        problem.getMessage(),
        problem.getFile(),
        problem.getLine(),
        isNew,
        null);
  }

  static Diagnostic of(Verdict verdict, Finding finding, boolean isNew) {
    return new Diagnostic(
        finding.getCodes(),
        finding.getSeverity(),
        finding.getMessage()
            + (finding.getModel() == null ? "" : " (With the model " + finding.getModel() + ".)"),
        finding.getFile(),
        finding.getLine(),
        isNew,
        new OnTerm(verdict, finding));
  }

  String code() {
    return codes.get(0);
  }

  /** What a language model alone suspects never fails a review. */
  boolean isOpinion() {
    return onTerm != null && onTerm.finding().getModel() != null && severity == Severity.NOTE;
  }

  String level() {
    return level(severity);
  }

  static String level(Severity severity) {
    return severity.name().toLowerCase(Locale.ROOT);
  }

  /** The message, after the term's label where it has a term. */
  String headline() {
    return onTerm == null ? message : onTerm.verdict().getLabel() + ": " + message;
  }

  /** The repair in Manchester syntax with labels: each line starts with "- " or "+ ". */
  List<String> repair() {
    Repair repair = onTerm == null ? null : onTerm.finding().getRepair();
    if (onTerm == null || repair == null) {
      return List.of();
    }
    Verdict verdict = onTerm.verdict();
    return Stream.concat(
            repair.getRemove().stream().map(axiom -> "- " + inLabels(axiom, verdict)),
            repair.getAdd().stream().map(axiom -> "+ " + inLabels(axiom, verdict)))
        .toList();
  }

  private static String inLabels(String text, Verdict verdict) {
    OWLAxiom axiom = Axioms.read(text);
    Map<OWLEntity, Naming> namings = new HashMap<>();
    for (OWLEntity entity : axiom.getSignature()) {
      String iri = entity.getIRI().toString();
      String label = verdict.getLabels().get(iri);
      if (label != null) {
        namings.put(entity, new Naming(iri, EntityKind.CLASS, label, List.of(), false));
      }
    }
    return new Verbaliser(new Vocabulary(namings)).manchester(axiom);
  }
}
