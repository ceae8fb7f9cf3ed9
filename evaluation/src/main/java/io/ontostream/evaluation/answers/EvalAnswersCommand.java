package io.ontostream.evaluation.answers;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.KnowledgeFiles;
import io.ontostream.cli.KnowledgeOptions;
import io.ontostream.cli.ModelOptions;
import io.ontostream.cli.ModelSession;
import io.ontostream.cli.Subcommand;
import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.events.Answer;
import io.ontostream.events.Passage;
import io.ontostream.events.Query;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Puts the same labelled questions to three systems. */
@Command(
    name = "answers",
    description = "Compares stock retrieval, ours without the ontology, and ours.")
public final class EvalAnswersCommand extends Subcommand {
  @Mixin private KnowledgeOptions knowledge = new KnowledgeOptions();
  @Mixin private FigureOptions figures = new FigureOptions();
  @Mixin private ModelOptions models = new ModelOptions();

  @Parameters(
      paramLabel = "QUESTIONS",
      description = "JSON Lines with id, kind, question, answers, terms and also_ok.")
  private Path questions = Path.of("");

  @Option(
      names = "--no-stock",
      description = "Leaves out stock retrieval, which embeds on every run.")
  private boolean noStock;

  @Override
  public Integer call() {
    List<Case> cases = JsonLinesFile.read(questions, Case.class);
    KnowledgeFiles files = knowledge.files(err());
    TermIndex terms = TermIndex.of(files.terms());
    List<Passage> passages = files.embeddedPassages();
    Results results = new Results();
    if (!noStock) {
      // A chunk spans pages and headings, so it cannot be looked up as a quote can.
      Scorer lenient = new Scorer(terms, chunk -> true);
      var stock = scores(cases, StockRetrieval.ingesting(passages)::answer, lenient);
      stock.forEach(scores -> scores.remove(Measure.INVENTED));
      results.add("stock LangChain4j", stock);
    }
    try (ModelSession session = models.open();
        ManualIndex manuals = ManualIndex.of(passages)) {
      Scorer scorer = new Scorer(terms, source -> !manuals.pages().find(source).isEmpty());
      Snapshot bare = new Snapshot(TermIndex.of(List.of()), manuals, 0);
      results.add("without the ontology", scores(cases, bare::answer, scorer));
      Snapshot ours = new Snapshot(terms, manuals, 0);
      results.add("Ontostream", scores(cases, ours::answer, scorer));
      if (session != null) {
        Stream<Answer> answers =
            session.answer(
                ours, Lists.transform(cases, one -> Queries.of(one.id(), one.question())));
        results.add("with the model", Streams.zip(cases.stream(), answers, scorer::score).toList());
      }
    }
    figures.print(results, out());
    return 0;
  }

  private static List<Map<Measure, Double>> scores(
      List<Case> cases, Function<Query, Answer> system, Scorer scorer) {
    return cases.stream()
        .map(one -> scorer.score(one, system.apply(Queries.of(one.id(), one.question()))))
        .toList();
  }
}
