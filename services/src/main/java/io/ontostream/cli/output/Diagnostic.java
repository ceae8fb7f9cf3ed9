package io.ontostream.cli.output;

import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.events.Finding;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import io.ontostream.events.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A finding or a problem, as the formats for people list them together.
 *
 * @param isNew false where the revision before had it too
 */
record Diagnostic(
    String check,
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
        problem.getCheck(),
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
        finding.getCheck(),
        finding.getCodes(),
        finding.getSeverity(),
        message(finding),
        finding.getFile(),
        finding.getLine(),
        isNew,
        new OnTerm(verdict, finding));
  }

  Diagnostic {
    // An older server's records name no check.
    check = check.isEmpty() ? codes.get(0).toLowerCase(Locale.ROOT) : check;
  }

  /** Whether the check's id tells more than the code does. */
  boolean hasOwnCheck() {
    return !check.equalsIgnoreCase(code());
  }

  private static String message(Finding finding) {
    String model = finding.getModel();
    if (model == null) {
      return finding.getMessage();
    } else if (finding.getWithdrawn() != null) {
      return "%s (Withdrawn by the model %s: %s)"
          .formatted(finding.getMessage(), model, finding.getWithdrawn());
    }
    return Opinions.CHECK.equals(finding.getCheck())
        ? "In the opinion of the model %s, which fails no review: %s"
            .formatted(model, finding.getMessage())
        : "%s (With the model %s.)".formatted(finding.getMessage(), model);
  }

  String code() {
    return codes.get(0);
  }

  /** What a language model alone suspects never fails a review. */
  boolean isOpinion() {
    return onTerm != null && Opinions.isOpinion(onTerm.finding());
  }

  boolean isModelReview() {
    return check.equals(Opinions.CHECK);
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

  List<String> repair() {
    return onTerm == null ? List.of() : RepairLines.of(onTerm.finding(), onTerm.verdict());
  }
}
