package io.ontostream.evaluation.answers;

import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.KnowledgeFiles;
import io.ontostream.cli.Subcommand;
import io.ontostream.core.answering.Examples;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Confidence;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.evaluation.answers.Fitter.Labelled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes the weights of the answerer's {@link Confidence}. */
@Command(
    name = "fit-answers",
    description = "Fits the confidence of answers from manuals, and writes its weights.")
public final class FitAnswersCommand extends Subcommand {
  @Parameters(
      paramLabel = "SITE",
      arity = "1..*",
      description = "A folder with ontology/, documents/ and questions.jsonl.")
  private List<Path> sites = new ArrayList<>();

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "Where to write.")
  private Path out = Path.of("");

  @Option(
      names = "--cache",
      required = true,
      paramLabel = "DIR",
      description = "Where embedded manuals are kept.")
  private Path cache = Path.of("");

  @Override
  public Integer call() throws IOException {
    List<List<Labelled>> questions =
        sites.stream().flatMap(site -> questions(site).stream()).toList();
    Files.write(out, lines(Fitter.fit(questions)));
    out().println("Fitted to " + questions.size() + " questions.");
    return 0;
  }

  /** For each question, the answers that could be given. */
  private List<List<Labelled>> questions(Path site) {
    KnowledgeFiles files =
        new KnowledgeFiles(site.resolve("ontology"), site.resolve("documents"), cache, err());
    try (ManualIndex manuals = ManualIndex.of(files.embeddedPassages())) {
      Examples examples = new Examples(TermIndex.of(files.terms()), manuals);
      return JsonLinesFile.read(site.resolve("questions.jsonl"), SiteCase.class).stream()
          .filter(one -> !one.isAmbiguous())
          .map(
              one ->
                  examples.of(one.query()).stream()
                      .map(
                          example -> new Labelled(example.signals(), one.isRight(example.answer())))
                      .toList())
          .filter(answers -> !answers.isEmpty())
          .toList();
    }
  }

  private static List<String> lines(Confidence confidence) {
    List<String> lines =
        new ArrayList<>(
            List.of("# Written by `eval fit-answers`. The signals are explained in Signals.java."));
    confidence
        .statement()
        .forEach(
            (signal, weight) ->
                lines.add(String.format(Locale.ROOT, "statement %s: %.2f", signal, weight)));
    confidence
        .word()
        .forEach(
            (signal, weight) ->
                lines.add(String.format(Locale.ROOT, "word %s: %.2f", signal, weight)));
    return lines;
  }
}
