package io.ontostream.evaluation.answers;

import static java.util.Comparator.comparing;

import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.Subcommand;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.query.graph.KnownTerms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores what fine-tuned models wrote for the test side of the exported pairs. */
@Command(name = "predictions", description = "Compares models that were trained on exported pairs.")
public final class EvalPredictionsCommand extends Subcommand {
  @Mixin private FigureOptions figures = new FigureOptions();

  @Option(
      names = "--ontology",
      required = true,
      paramLabel = "PATH",
      description = "The ontology that the pairs were made with.")
  private Path ontology = Path.of("");

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "For each model, the test lines, each with a \"prediction\".")
  private List<Path> files = new ArrayList<>();

  @Override
  public Integer call() {
    TermIndex terms = TermIndex.of(KnownTerms.of(Loader.load(ProjectFiles.read(ontology))));
    Results results = new Results();
    List<String> ids = null;
    for (Path file : files) {
      List<Prediction> predictions =
          JsonLinesFile.read(file, Prediction.class).stream()
              .sorted(comparing(Prediction::id))
              .toList();
      List<String> own = predictions.stream().map(Prediction::id).toList();
      if (ids != null && !ids.equals(own)) {
        throw new UnusableInputException(
            Code.UNREADABLE_INPUT,
            "Its ids differ from those of " + files.get(0) + ", so the two cannot be paired.",
            file.toString(),
            null);
      }
      ids = own;
      results.add(file.toString(), predictions.stream().map(one -> one.score(terms)).toList());
    }
    figures.print(results, out());
    return 0;
  }
}
