package io.ontostream.evaluation.fixes;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.review.checks.definitions.UnmentionedAxiom;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Counts how often the checks cry out on ontologies that are mostly right. */
@Command(
    name = "warnings",
    description = "Counts the warnings for each 100 defined terms of curated ontologies.")
public final class EvalWarningsCommand implements Runnable {
  /**
   * @param warnings all but those that a reasoner or a parser proved
   */
  record Rate(String path, long defined, long warnings, double per100, long notes) {}

  private static final Set<Code.Group> PROVED = Set.of(Code.Group.LOGIC, Code.Group.INPUT);

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "An ontology's file or folder.")
  List<Path> paths = List.of();

  @Mixin FormatOption rows = new FormatOption();

  @Override
  public void run() {
    for (Path path : paths) {
      Report report =
          Checker.check(
              ProjectFiles.read(path),
              null,
              entity -> true,
              Checker.Questions.UNDER_WARNINGS,
              null,
              step -> {});
      if (report.getReview().getStatus() == Status.UNUSABLE) {
        throw new UnusableInputException(report.getReview().getProblems());
      }
      long defined =
          report.getVerdicts().stream().filter(term -> term.getDefinition() != null).count();
      Multiset<String> warnings = TreeMultiset.create();
      long notes = 0;
      for (Verdict verdict : report.getVerdicts()) {
        for (Finding finding : verdict.getFindings()) {
          if (finding.getSeverity() == Severity.NOTE) {
            notes += UnmentionedAxiom.isRoutine(finding) ? 0 : 1;
          } else if (!PROVED.contains(Code.valueOf(finding.getCodes().get(0)).group())) {
            warnings.add(finding.getCheck());
          }
        }
      }
      Rate rate =
          new Rate(
              path.toString(),
              defined,
              warnings.size(),
              100.0 * warnings.size() / Math.max(1, defined),
              notes);
      rows.print(
          rate,
          "%s: %d defined terms, %d warnings (%.1f for each 100), %d notes shown"
              .formatted(path, defined, rate.warnings, rate.per100, notes),
          List.of(warnings.toString()));
    }
  }
}
