package io.ontostream.evaluation.definitions;

import io.ontostream.cli.ModelOptions;
import io.ontostream.cli.ModelSession;
import io.ontostream.cli.Subcommand;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Terminal;
import io.ontostream.core.revision.Checker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores {@code check} on definitions with planted faults. */
@Command(
    name = "definitions",
    description = "Scores findings and first questions on definitions with planted faults.")
public final class EvalDefinitionsCommand extends Subcommand {

  @Parameters(
      paramLabel = "DIR",
      description = "Holds cases.jsonl and vocabulary/, or our own corpus.")
  Path folder = Path.of("");

  @Option(
      names = "--vocabulary",
      split = ",",
      paramLabel = "NAME",
      description = "Keep only these.")
  Set<String> vocabularies = new HashSet<>();

  @Option(
      names = "--share",
      description = "Keep this share of the cases, chosen by a hash of their ids.")
  double share = 1;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Keep the first N of the cases that are left.")
  int limit = Integer.MAX_VALUE;

  @Option(
      names = "--hold-out",
      split = ",",
      paramLabel = "NAME",
      description = "Report these vocabularies, with a hashed third of the others, apart.")
  Set<String> heldOut = new HashSet<>();

  @Option(
      names = "--no-question-score",
      description = "Report Located and Quiet alone, with no embedder.")
  boolean unscored;

  @Option(names = "--published", description = "Score the questions of the paper's model instead.")
  boolean published;

  @Option(
      names = "--whole-vocabulary",
      description = "Declare every entity in each case's file, not just those it names. Slow.")
  boolean wholeVocabulary;

  @Option(
      names = "--cache",
      paramLabel = "FILE",
      description = "Keeps embeddings between runs (default: ${DEFAULT-VALUE}).")
  Path cache = Path.of(System.getProperty("user.home"), ".cache", "ontostream", "minilm.vectors");

  @Option(
      names = "--ungated",
      description = "Score a model's first question as it came, as the paper did.")
  boolean ungated;

  @Option(
      names = "--misses",
      description = "Also list each case that is not located or quiet, on standard error.")
  boolean misses;

  @Mixin ModelOptions models = new ModelOptions();

  @Mixin FormatOption rows = new FormatOption();

  @Override
  public Integer call() throws IOException {
    if (limit < 1) {
      throw misuse("--limit must be at least 1.");
    }
    DefinitionSet set = DefinitionSet.read(folder);
    List<DefinitionCase> cases =
        set.cases().stream()
            .filter(
                example -> vocabularies.isEmpty() || vocabularies.contains(example.vocabulary()))
            .filter(example -> example.isSampled(share))
            .limit(limit)
            .toList();
    if (cases.isEmpty()) {
      throw misuse("No case is left to score.");
    }
    List<Outcome> outcomes =
        published
            ? cases.stream().map(Outcome::published).toList()
            : run(cases, new CaseOntologies(set.vocabularies(), wholeVocabulary));
    if (misses) {
      outcomes.stream()
          .filter(outcome -> Objects.equals(outcome.right(), false))
          .map(Outcome::example)
          .forEach(
              miss ->
                  err()
                      .println(
                          Terminal.safe(
                              "%s %s: %s".formatted(miss.id(), miss.type(), miss.definition()))));
    }
    SentenceVectors vectors = unscored ? null : new SentenceVectors(cache);
    List<DefinitionScores> table = DefinitionScores.table(outcomes, heldOut, vectors);
    rows.say(DefinitionScores.HEADER);
    table.forEach(row -> rows.print(row, row.line()));
    if (vectors != null) {
      vectors.save();
    }
    return 0;
  }

  private List<Outcome> run(List<DefinitionCase> cases, CaseOntologies ontologies) {
    try (ModelSession session = models.open()) {
      if (session == null) {
        if (ungated) {
          throw misuse("--ungated needs a model.");
        }
        return cases.stream()
            .map(
                example ->
                    Outcome.of(
                        example, ontologies, files -> Checker.check(files, null, step -> {})))
            .toList();
      }
      return session
          .map(
              cases,
              example ->
                  ungated
                      ? Outcome.ungated(example, ontologies, session.assistant())
                      : Outcome.of(
                          example, ontologies, files -> session.check(files, example.term())))
          .toList();
    }
  }
}
