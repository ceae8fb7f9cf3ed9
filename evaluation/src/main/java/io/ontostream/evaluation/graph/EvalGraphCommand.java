package io.ontostream.evaluation.graph;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.ModelOptions;
import io.ontostream.cli.ModelSession;
import io.ontostream.cli.Subcommand;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.Terminal;
import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.query.graph.KnownTerms;
import io.ontostream.evaluation.graph.GraphCase.Verdict;
import io.ontostream.events.Answer;
import io.ontostream.events.Query;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Asks each set's questions of its graph, with no manuals. */
@Command(name = "graph", description = "Counts right, wrong and declined answers from graphs.")
public final class EvalGraphCommand extends Subcommand {
  /** The wrong answers include those to questions that the graph cannot answer. */
  record Score(String set, String half, long questions, long answerable, long right, long wrong) {}

  @Mixin private ModelOptions models = new ModelOptions();
  @Mixin private FormatOption format = new FormatOption();

  @Parameters(
      arity = "1..*",
      paramLabel = "SET",
      description = "A folder with ontology/ and questions.jsonl.")
  private List<Path> sets = new ArrayList<>();

  @Option(names = "--misses", description = "Lists what was not right, but not in a held-out half.")
  private boolean misses;

  @Option(names = "--halves", description = "Scores the held-out half of each set apart.")
  private boolean halves;

  @Override
  public Integer call() {
    try (ModelSession session = models.open();
        ManualIndex none = ManualIndex.of(List.of())) {
      for (Path set : sets) {
        TermIndex terms =
            TermIndex.of(KnownTerms.of(Loader.load(ProjectFiles.read(set.resolve("ontology")))));
        Snapshot snapshot = new Snapshot(terms, none, 0);
        List<GraphCase> cases = JsonLinesFile.read(set.resolve("questions.jsonl"), GraphCase.class);
        List<Query> queries = Lists.transform(cases, one -> Queries.of(one.id(), one.question()));
        score(
            set,
            cases,
            (session == null
                    ? queries.stream().map(snapshot::answer)
                    : session.answer(snapshot, queries))
                .toList(),
            terms);
      }
    }
    return 0;
  }

  private void score(Path set, List<GraphCase> cases, List<Answer> answers, TermIndex terms) {
    ListMultimap<String, Verdict> verdicts = MultimapBuilder.treeKeys().arrayListValues().build();
    Multiset<String> answerable = HashMultiset.create();
    for (int at = 0; at < cases.size(); at++) {
      GraphCase one = cases.get(at);
      Answer answer = answers.get(at);
      Verdict verdict =
          one.judge(answer, value -> terms.find(value).map(terms::label).orElse(value));
      String half = !halves ? "all" : one.isHeldOut() ? "held out" : "read";
      verdicts.put(half, verdict);
      answerable.add(half, one.isAnswerable() ? 1 : 0);
      if (misses
          && !(halves && one.isHeldOut())
          && (verdict == Verdict.WRONG || verdict == Verdict.DECLINED)) {
        String reply =
            verdict == Verdict.WRONG
                ? answer.getAnswer() + " | " + answer.getReading()
                : answer.getText();
        err()
            .println(
                Terminal.safe(verdict + " " + one.question() + " => " + reply.replace('\n', ' ')));
      }
    }
    verdicts
        .asMap()
        .forEach(
            (half, all) ->
                print(
                    new Score(
                        String.valueOf(set.getFileName()),
                        half,
                        all.size(),
                        answerable.count(half),
                        Collections.frequency(all, Verdict.RIGHT),
                        Collections.frequency(all, Verdict.WRONG))));
  }

  private void print(Score score) {
    out()
        .println(
            format.isJson()
                ? Json.line(score)
                : "%s, %s: %d of %d answerable right; %d of %d wrong."
                    .formatted(
                        score.set,
                        score.half,
                        score.right,
                        score.answerable,
                        score.wrong,
                        score.questions));
  }
}
