package io.ontostream.cli;

import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.ontostream.cli.output.ReportOptions;
import io.ontostream.cli.output.ReportPrinter;
import io.ontostream.cli.output.Reviewed;
import io.ontostream.cli.output.SourceLines;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.Review;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reviews files with no broker. */
@Command(
    name = "check",
    description = "Review ontology files or folders, with no server.",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:passed",
      "1:a finding at or above --fail-on (with --since, a new one)",
      "2:unusable input or usage",
      "3:incomplete: an import is missing, or a reasoner gave up"
    })
final class CheckCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A file with its imports, or a folder as one project.")
  private List<String> paths = List.of();

  @Option(
      names = "--since",
      paramLabel = "REV|FILE",
      description = "Keep only what changed since this Git revision or earlier file.")
  private @Nullable String since;

  @Option(
      names = "--term",
      paramLabel = "IRI",
      description = "Keep only this term. May be repeated.")
  private Set<String> terms = new LinkedHashSet<>();

  @Option(
      names = "--review-all",
      description =
          "Have the language model review every term, whatever its budget. With --since, every edited one.")
  private boolean reviewAll;

  @Option(
      names = "--reasoner",
      paramLabel = "auto|elk|hermit",
      description = "What classifies the ontology. Default: the project's setting, or auto.")
  private Reasoning.@Nullable Choice reasoner;

  @Option(
      names = "--reasoner-seconds",
      paramLabel = "N",
      description = "How long HermiT may classify. Default: the project's setting, or 60.")
  private @Nullable Integer seconds;

  @Mixin private ReportOptions output = new ReportOptions();
  @Mixin private ModelOptions models = new ModelOptions();

  /** Those of {@link #terms} that some file has, in either revision. */
  private final Set<String> foundTerms = ConcurrentHashMap.newKeySet();

  @Override
  public Integer call() {

    if (seconds != null && seconds < 1) {
      throw new UnusableInputException(
          Code.INVALID_SETTINGS, "--reasoner-seconds must be 1 or more.", null, null);
    }
    try (ModelSession session = models.open();
        ReportPrinter printer = output.printer(out());
        var progress = new Progress(err())) {
      if (reviewAll && session == null) {
        throw new UnusableInputException(
            Code.INVALID_SETTINGS,
            "--review-all needs a language model: add --model-url and --model.",
            null,
            null);
      }
      Iterable<Reviewed> reviews =
          Iterables.transform(
              paths, path -> review(path, session, step -> progress.accept(path + ": " + step)));
      if (!terms.isEmpty()) {
        // No report may say that it passed before the terms are known to exist.
        reviews = Lists.newArrayList(reviews);
        refuseUnknownTerms(reviews);
      }
      reviews.forEach(printer::print);
      return printer.exitStatus();
    }
  }

  private Reviewed review(String path, @Nullable ModelSession session, Consumer<String> progress) {
    Reviewed.Scope scope = since == null ? Reviewed.Scope.WHOLE : Reviewed.Scope.CHANGES;
    try {
      progress.accept("Finding its files");
      ProjectOnDisk project = ProjectOnDisk.read(Path.of(path));
      Baseline before = since == null ? null : Baseline.read(since, Path.of(path), project);
      var asked = new Reasoning(reasoner, seconds);
      int failedBefore = session == null ? 0 : session.failures();
      Report report =
          Checker.check(
              project.files().asking(asked),
              before == null ? null : before.files().asking(asked),
              entity -> selectAndNote(entity.getIRI().toString()),
              output.isJson() ? Checker.Questions.ALL : Checker.Questions.UNDER_WARNINGS,
              session == null
                  ? null
                  : (fresh, edits) -> session.amend(fresh, edits, reviewScope(), progress),
              progress);
      if (session != null && session.failures() > failedBefore) {
        noteFailedCalls(report.getReview(), session.failures() - failedBefore);
      }
      report.setVerdicts(
          report.getVerdicts().stream()
              .filter(verdict -> selectAndNote(verdict.getTerm()))
              .toList());
      return new Reviewed(
          path,
          report,
          scope,
          SourceLines.of(project),
          before == null ? List.of() : before.changedFiles());
    } catch (UnusableInputException e) {
      return new Reviewed(path, without(Status.UNUSABLE, e.problems()), scope, SourceLines.NONE);
    } catch (RuntimeException | StackOverflowError e) {
      // A pipeline may let an incomplete review pass, which must not hang on the thread that ran
      // out.
      if (Throwables.getRootCause(e) instanceof OutOfMemoryError lack) {
        throw lack;
      }
      var problem = Problems.of(Code.UNDECIDED, Severity.WARNING, Failures.describe(e), null, null);
      return new Reviewed(
          path, without(Status.INCOMPLETE, List.of(problem)), scope, SourceLines.NONE);
    }
  }

  /** Whoever reads only the report would else take the model's silence for its approval. */
  private static void noteFailedCalls(Review review, int calls) {
    String message =
        "The language model gave no usable reply to %d of its calls, so its opinions are missing there.";
    var note = Problems.of(Code.OTHER, Severity.NOTE, message.formatted(calls), null, null);
    note.setCheck(Opinions.CHECK);
    review.setProblems(Stream.concat(review.getProblems().stream(), Stream.of(note)).toList());
    review.setNewProblems(
        Stream.concat(review.getNewProblems().stream(), Stream.of(note)).toList());
    review.getCounts().setNotes(review.getCounts().getNotes() + 1);
  }

  private ModelSession.ReviewScope reviewScope() {
    if (reviewAll) {
      return ModelSession.ReviewScope.ALL;
    }
    return since == null && terms.isEmpty()
        ? ModelSession.ReviewScope.NONE
        : ModelSession.ReviewScope.WITHIN_BUDGET;
  }

  /** The verdicts alone cannot tell which terms exist: with --since, an unchanged one has none. */
  private boolean selectAndNote(String iri) {
    if (terms.contains(iri)) {
      foundTerms.add(iri);
      return true;
    }
    return terms.isEmpty();
  }

  private void refuseUnknownTerms(Iterable<Reviewed> reviews) {
    Set<String> unknown = Sets.difference(terms, foundTerms);
    // A path that got no review may hold the term, and its own report gives the cause.
    if (!unknown.isEmpty() && Iterables.all(reviews, Reviewed::wasJudged)) {
      throw new UnusableInputException(
          Code.UNREADABLE_INPUT,
          "--term: these files define no class or property with the IRI "
              + String.join(" or ", unknown)
              + ".",
          null,
          null);
    }
  }

  /** The report of a path that got no review, so that it does not stop the others. */
  static Report without(Status status, List<Problem> problems) {
    Review review =
        Review.newBuilder()
            .setStatus(status)
            .setSinceStatus(status)
            .setProblems(problems)
            .setNewProblems(problems)
            .build();
    return new Report(List.of(), review);
  }
}
