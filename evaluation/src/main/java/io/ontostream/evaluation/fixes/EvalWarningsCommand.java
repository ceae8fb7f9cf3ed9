package io.ontostream.evaluation.fixes;

import com.google.common.base.Strings;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Json;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.review.checks.definitions.UnmentionedAxiom;
import io.ontostream.core.review.checks.housekeeping.Housekeeping;
import io.ontostream.core.review.inspection.Check;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Counts how often the checks cry out on ontologies that are mostly right. */
@Command(
    name = "warnings",
    description = "Counts the warnings for each 100 defined terms of curated ontologies.")
public final class EvalWarningsCommand implements Runnable {
  /**
   * @param warnings those from reading: neither proved by a reasoner or a parser, nor housekeeping
   */
  record Rate(String path, long defined, long warnings, double per100, long notes) {}

  record Warning(String id, String label, String definition, String check, String message) {}

  private static final Set<String> HOUSEKEEPING =
      Housekeeping.ALL.stream().map(Check::id).collect(Collectors.toSet());
  private static final Set<Code.Group> PROVED = Set.of(Code.Group.LOGIC, Code.Group.INPUT);

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "An ontology's file or folder.")
  List<Path> paths = List.of();

  @Option(
      names = "--sample",
      paramLabel = "N",
      description =
          "Print so many of the warnings as JSON, for someone to judge. The draw is seeded.")
  int sampled;

  @Mixin FormatOption rows = new FormatOption();

  @Override
  public void run() {
    List<Warning> all = new ArrayList<>();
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
          } else if (!PROVED.contains(Code.valueOf(finding.getCodes().get(0)).group())
              && !HOUSEKEEPING.contains(finding.getCheck())) {
            warnings.add(finding.getCheck());
            all.add(
                new Warning(
                    finding.getId(),
                    verdict.getLabel(),
                    Strings.nullToEmpty(verdict.getDefinition()),
                    finding.getCheck(),
                    finding.getMessage()));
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
    Collections.shuffle(all, new Random(1));
    all.stream().limit(sampled).forEach(one -> rows.print(one, Json.line(one)));
  }
}
