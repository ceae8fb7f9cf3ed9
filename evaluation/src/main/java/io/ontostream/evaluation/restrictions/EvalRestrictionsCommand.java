package io.ontostream.evaluation.restrictions;

import com.google.common.base.Preconditions;
import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.ModelOptions;
import io.ontostream.cli.ModelSession;
import io.ontostream.cli.Subcommand;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.Terminal;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.evaluation.restrictions.RestrictionScores.Score;
import io.ontostream.events.Correctness;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores the verifier on labelled cases. */
@Command(
    name = "restrictions",
    description = "Measures detection, classification, repair and generation of restrictions.")
public final class EvalRestrictionsCommand extends Subcommand {
  private static final String HEADINGS = "%n%-28s %7s %9s %10s %7s %6s%n";

  @Parameters(
      paramLabel = "CASES.jsonl",
      description =
          "Cases with id, constraint, intention, turtle, correct, mistakes, reference, must_entail and must_not_entail; or a .psv file of marked rules, of which cases are made.")
  private Path file = Path.of("");

  @Option(
      names = "--misses",
      description = "Also list each case that fell short, on standard error.")
  private boolean misses;

  @Option(
      names = "--contraries",
      description = "Of marked rules, make cases whose axioms say the opposite.")
  private boolean contraries;

  @Mixin private FormatOption format = new FormatOption();
  @Mixin private ModelOptions models = new ModelOptions();

  @Override
  public Integer call() {
    List<RestrictionTrial> trials = run(cases());
    if (misses) {
      trials.stream().filter(RestrictionTrial::missed).forEach(this::printMiss);
    }
    RestrictionScores scores = RestrictionScores.of(trials);
    if (format.isJson()) {
      out().println(Json.line(scores));
    } else {
      print(scores);
    }
    return 0;
  }

  private List<RestrictionCase> cases() {
    if (!file.toString().endsWith(".psv")) {
      Preconditions.checkArgument(!contraries, "--contraries needs a .psv file of marked rules.");
      return JsonLinesFile.read(file, RestrictionCase.class);
    }
    List<MarkedRule> rules = MarkedRule.read(file);
    return contraries ? RuleCases.contraries(rules) : RuleCases.of(rules);
  }

  private List<RestrictionTrial> run(List<RestrictionCase> cases) {
    try (ModelSession session = models.open()) {
      return session == null
          ? cases.stream().map(given -> RestrictionTrial.run(given, Verifier::verify)).toList()
          : session.map(cases, given -> RestrictionTrial.run(given, session::verify)).toList();
    }
  }

  private void printMiss(RestrictionTrial trial) {
    RestrictionCase given = trial.given();
    err()
        .println(
            Terminal.safe(
                "%s labelled %s, judged %s %s, repaired %s, generated %s: %s Read as %s%s"
                    .formatted(
                        given.id(),
                        given.mistakes(),
                        trial.verdict().getVerdict(),
                        trial.verdict().getMistakes(),
                        trial.repairIsMinimal(),
                        trial.generated(),
                        given.intention(),
                        trial.verdict().getReadings(),
                        trial.verdict().getVerdict() == Correctness.UNDECIDED
                            ? " " + trial.verdict().getExplanation()
                            : "")));
  }

  private void print(RestrictionScores scores) {
    out()
        .printf(
            "%d cases, %d undecided, %d faulty but called correct%n",
            scores.cases(), scores.undecided(), scores.falsePasses());
    out().printf(HEADINGS, "Detection", "faulty", "accuracy", "precision", "recall", "F1");
    scores.detection().forEach(this::print);
    out().printf(HEADINGS, "Classification", "cases", "accuracy", "precision", "recall", "F1");
    scores.classification().forEach(this::print);
    print("weighted", scores.weighted());
    out().println();
    print("Faulty but called correct, %", scores.falsePassShare());
    print("Undecided, %", scores.undecidedShare());
    print("Hamming loss, %", scores.hammingLoss());
    print("Repairs that pass, %", scores.repairsPassing());
    print("... and are minimal, %", scores.repairsMinimal());
    print("Models generated, %", scores.generated());
    print("Median verdict, ms of CPU", scores.medianMillis());
  }

  private void print(String name, Score score) {
    out()
        .printf(
            Locale.ROOT,
            "%-28s %7d %9.1f %10.1f %7.1f %6.1f%n",
            Terminal.safe(name),
            score.support(),
            score.accuracy(),
            score.precision(),
            score.recall(),
            score.f1());
  }

  private void print(String name, double figure) {
    out().printf(Locale.ROOT, "%-28s %7.1f%n", name, figure);
  }
}
