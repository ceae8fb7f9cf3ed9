package io.ontostream.cli.output;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.review.checks.definitions.UnmentionedAxiom;
import io.ontostream.events.Finding;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.Review;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A report to print.
 *
 * @param path what the user called the file, folder or project
 * @param changedFiles the ontologies and rules that the change edits, from the repository's root
 */
public record Reviewed(
    String path, Report report, Scope scope, SourceLines sources, List<String> changedFiles) {
  public Reviewed(String path, Report report, Scope scope, SourceLines sources) {
    this(path, report, scope, sources, List.of());
  }

  /** Whether the report covers every term, or what a change affects and only new findings count. */
  public enum Scope {
    WHOLE,
    CHANGES
  }

  /** The status where findings of that severity or a graver one fail the review. */
  public Status status(Severity failOn) {
    Review review = report.getReview();
    if (review.getStatus() == Status.UNUSABLE) {
      return Status.UNUSABLE;
    }
    if (diagnostics().stream()
        .anyMatch(
            each -> each.isNew() && !each.isOpinion() && each.severity().compareTo(failOn) >= 0)) {
      return Status.FAILED;
    }
    boolean gap =
        review.getSinceStatus() == Status.INCOMPLETE
            || (scope == Scope.WHOLE
                && (review.getStatus() == Status.INCOMPLETE
                    || review.getProblems().stream()
                        .anyMatch(problem -> Code.leavesAGap(problem.getCode()))));
    return gap ? Status.INCOMPLETE : Status.PASSED;
  }

  /** Whether the files were read and reviewed, whatever was found. */
  public boolean wasJudged() {
    Review review = report.getReview();
    return review.getStatus() != Status.UNUSABLE && !review.getFiles().isEmpty();
  }

  /** The same without the notes on unmentioned axioms, which would bury the rest. */
  public Reviewed withoutRoutineNotes() {
    List<Verdict> verdicts =
        report.getVerdicts().stream().map(Reviewed::withoutRoutineNotes).toList();
    return new Reviewed(
        path, new Report(verdicts, report.getReview()), scope, sources, changedFiles);
  }

  private static Verdict withoutRoutineNotes(Verdict verdict) {
    // Field by field, since Avro's own copy is deep and slow.
    Verdict copy = new Verdict();
    verdict
        .getSchema()
        .getFields()
        .forEach(field -> copy.put(field.pos(), verdict.get(field.pos())));
    copy.setFindings(
        verdict.getFindings().stream().filter(not(UnmentionedAxiom::isRoutine)).toList());
    copy.setFixedFindings(
        verdict.getFixedFindings().stream().filter(not(UnmentionedAxiom::isRoutine)).toList());
    return copy;
  }

  /** The problems and the findings, gravest first. */
  List<Diagnostic> diagnostics() {
    List<Diagnostic> all = new ArrayList<>();
    Review review = report.getReview();
    Set<Problem> fresh =
        new LinkedHashSet<>(scope == Scope.WHOLE ? review.getProblems() : review.getNewProblems());
    for (Problem problem : Sets.union(fresh, new LinkedHashSet<>(review.getProblems()))) {
      all.add(Diagnostic.of(problem, fresh.contains(problem)));
    }
    for (Verdict verdict : report.getVerdicts()) {
      verdict
          .getFindings()
          .forEach(finding -> all.add(Diagnostic.of(verdict, finding, isNew(verdict, finding))));
    }
    all.sort(Diagnostic.GRAVEST_FIRST);
    return all;
  }

  /** What the user should see: what is new, and whatever leaves the review incomplete. */
  List<Diagnostic> current() {
    return diagnostics().stream().filter(each -> each.isNew() || isGap(each)).toList();
  }

  List<Problem> fixedProblems() {
    return scope == Scope.WHOLE ? List.of() : report.getReview().getFixedProblems();
  }

  static boolean isGap(Diagnostic diagnostic) {
    return diagnostic.onTerm() == null && Code.leavesAGap(diagnostic.code());
  }

  boolean isNew(Verdict verdict, Finding finding) {
    return scope == Scope.WHOLE || verdict.getNewFindings().contains(finding.getId());
  }

  /** Such as "Judged: a.ttl, b.ttl and 3 more."; empty where nothing was reviewed. */
  String judged(UnaryOperator<String> shown, int most) {
    return listed("Judged: ", Lists.transform(report.getReview().getFiles(), shown::apply), most);
  }

  /** A reviewer must not take silence about a file for its passing. */
  List<String> unjudgedChanges() {
    Set<String> judged =
        report.getReview().getFiles().stream()
            .map(sources::inRepository)
            .collect(Collectors.toSet());
    return changedFiles.stream().filter(not(judged::contains)).toList();
  }

  /** Sentences to follow {@link #judged}, or empty. */
  String unjudged(UnaryOperator<String> shown, int most) {
    boolean showsNothing =
        report.getVerdicts().isEmpty()
            && report.getReview().getHeaders().isEmpty()
            && wasJudged()
            && unjudgedChanges().size() < changedFiles.size();
    return (showsNothing
            ? " The edits to them change no axiom or annotation, so read those in the files."
            : "")
        + listed(
            " Changed, but not judged: ", Lists.transform(unjudgedChanges(), shown::apply), most);
  }

  private static String listed(String heading, List<String> files, int most) {
    String rest = files.size() > most ? " and " + (files.size() - most) + " more" : "";
    return files.isEmpty()
        ? ""
        : files.stream().limit(most).collect(joining(", ", heading, rest + "."));
  }

  /** Such as "12 terms; 1 error, 3 notes". */
  String tally() {
    Review review = report.getReview();
    if (review.getStatus() == Status.UNUSABLE) {
      return "nothing was reviewed";
    }
    boolean changes = scope == Scope.CHANGES;
    List<Diagnostic> fresh = diagnostics().stream().filter(Diagnostic::isNew).toList();
    List<String> counts = new ArrayList<>();
    for (Severity severity : List.of(Severity.ERROR, Severity.WARNING, Severity.NOTE)) {
      long count = fresh.stream().filter(each -> each.severity() == severity).count();
      if (count > 0) {
        counts.add(count(count, (changes ? "new " : "") + Diagnostic.level(severity)));
      }
    }
    if (counts.isEmpty()) {
      counts.add(changes ? "no new finding" : "no finding");
    }
    int fixed =
        fixedProblems().size()
            + report.getVerdicts().stream()
                .mapToInt(verdict -> verdict.getFixedFindings().size())
                .sum();
    if (changes && fixed > 0) {
      counts.add(fixed + " fixed");
    }
    int headers = changes ? review.getHeaders().size() : 0;
    return count(report.getVerdicts().size(), "term")
        + (changes ? " affected" : "")
        + (headers > 0 ? ", " + count(headers, "header") + " changed; " : "; ")
        + String.join(", ", counts);
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
