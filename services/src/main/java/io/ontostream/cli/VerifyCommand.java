package io.ontostream.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.Terminal;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.generation.tasks.IntentionTasks;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.review.checks.restrictions.ConstraintType;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Correctness;
import io.ontostream.events.Repair;
import io.ontostream.events.RestrictionVerdict;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Judges restrictions against what their author meant. */
@Command(
    name = "verify",
    description = {
      "Says whether an ontology's restrictions mean what was intended, and how to mend them.",
      "Exit status: 0 correct, 1 incorrect, 2 unusable input, 3 undecided. A batch gives 0, or 2 if a line is no case."
    })
final class VerifyCommand extends Subcommand {
  static final class Single {
    @Parameters(paramLabel = "FILE", description = "The ontology.")
    Path file = Path.of("");

    @Option(
        names = "--intention",
        required = true,
        paramLabel = "TEXT",
        description = "What the restriction should say, in English.")
    String intention = "";

    @Option(
        names = "--constraint",
        paramLabel = "TYPE",
        description = "Prefer the reading that is existential, universal or cardinality.")
    @Nullable ConstraintType constraint;

    @Option(
        names = "--generate",
        description = "Print only the ontology, in Turtle, with the intended restriction put in.")
    boolean generate;
  }

  static final class Input {
    @ArgGroup(exclusive = false)
    Single single = new Single();

    @Option(
        names = "--batch",
        paramLabel = "CASES.jsonl",
        description = "Cases with id, intention and turtle, one to a line.")
    @Nullable Path batch;
  }

  @ArgGroup(multiplicity = "1")
  private Input input = new Input();

  @Mixin private FormatOption format = new FormatOption();
  @Mixin private ModelOptions models = new ModelOptions();

  @Override
  public Integer call() {
    try (ModelSession session = models.open()) {
      return input.batch == null ? single(input.single, session) : batch(input.batch, session);
    }
  }

  private int single(Single given, @Nullable ModelSession session) {
    Verifier verifier;
    RestrictionVerdict ours;
    try (var progress = new Progress(err())) {
      progress.accept("Reading the ontology");
      verifier =
          new Verifier(
              ProjectFiles.read(given.file), given.generate || format.isJson() || session != null);
      progress.accept("Judging the intention");
      ours =
          given.constraint == null
              ? verifier.verify(given.intention)
              : verifier.verify(given.intention, given.constraint);
    }
    RestrictionVerdict verdict =
        session == null
            ? ours
            : IntentionTasks.amend(session.assistant(), verifier, given.intention, ours);
    if (given.generate && verdict.getRepaired() != null) {
      out().print(Terminal.document(verdict.getRepaired()));
      if (verdict.getReaderUnsure()) {
        err().println("Check the result. " + Terminal.safe(verdict.getExplanation()));
      }
      return 0;
    }
    if (given.generate) {
      err().println("Nothing was generated. " + Terminal.safe(verdict.getExplanation()));
    } else {
      print(verdict);
      printRepair(verdict.getRepair(), new Verbaliser(verifier.ontology().vocabulary()));
    }
    return switch (verdict.getVerdict()) {
      case CORRECT -> 0;
      // A model's opinion alone never fails a review.
      case INCORRECT -> ours.getVerdict() == Correctness.INCORRECT ? 1 : 3;
      case UNDECIDED -> 3;
    };
  }

  private int batch(Path file, @Nullable ModelSession session) {
    List<Line> cases =
        JsonLinesFile.lines(file).stream()
            .map(line -> new Line(line.number(), line.json()))
            .toList();
    Stream<RestrictionVerdict> verdicts =
        session == null
            ? cases.stream().map(line -> line.verdict(Verifier::verify))
            : session.map(cases, line -> line.verdict(session::verify));
    verdicts.forEach(this::print);
    return cases.stream().allMatch(Line::isCase) ? 0 : 2;
  }

  /** A line of a batch. */
  private record Line(int number, JsonNode given) {
    boolean isCase() {
      return given.path("intention").isTextual() && given.path("turtle").isTextual();
    }

    RestrictionVerdict verdict(BiFunction<String, String, RestrictionVerdict> verifier) {
      RestrictionVerdict verdict =
          isCase()
              ? verifier.apply(given.path("intention").asText(), given.path("turtle").asText())
              : Verifier.undecided(
                  "Line %d is not a JSON object with the texts \"intention\" and \"turtle\"."
                      .formatted(number));
      verdict.setId(given.hasNonNull("id") ? given.get("id").asText() : null);
      return verdict;
    }
  }

  private void print(RestrictionVerdict verdict) {
    if (format.isJson()) {
      out().println(Json.line(verdict));
      return;
    }
    String id = verdict.getId() == null ? "" : verdict.getId() + ": ";
    String codes =
        verdict.getMistakes().isEmpty()
            ? ""
            : " (" + String.join(", ", verdict.getMistakes()) + ")";
    boolean unsure = verdict.getReaderUnsure() && verdict.getVerdict() == Correctness.INCORRECT;
    out().println(Terminal.safe(id + verdict.getVerdict() + codes));
    String lead = verdict.getVerdict() == Correctness.UNDECIDED ? "  It may mean: " : "  Read as: ";
    verdict.getReadings().forEach(reading -> out().println(lead + Terminal.safe(reading)));
    out().println("  " + Terminal.safe(verdict.getExplanation()));
    if (unsure) {
      out().println("  The reading is unsure. Check it before you change anything.");
    }
    if (verdict.getModel() != null) {
      out().println("  With the model " + Terminal.safe(verdict.getModel()) + ".");
    }
  }

  private void printRepair(@Nullable Repair repair, Verbaliser words) {
    if (repair != null && !format.isJson()) {
      out().println("  Repair, confirmed by the reasoner:");
      Edit edit = Findings.edit(repair);
      edit.remove()
          .forEach(axiom -> out().println("    - " + Terminal.safe(words.manchester(axiom))));
      edit.add().forEach(axiom -> out().println("    + " + Terminal.safe(words.manchester(axiom))));
    }
  }
}
