package io.ontostream.cli;

import io.ontostream.cli.output.Json;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.training.TrainingPairs;
import io.ontostream.core.answering.training.TrainingPairs.Pair;
import io.ontostream.core.answering.training.Triple;
import io.ontostream.core.linking.HybridScore;
import io.ontostream.events.Passage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Exports the pairs on which a model learns to answer with citations. */
@Command(
    name = "pairs",
    description = "Makes question and answer pairs from manuals, for fine-tuning a model.")
final class PairsCommand extends Subcommand {
  record Example(String id, String input, String target) {}

  @Mixin private KnowledgeOptions knowledge = new KnowledgeOptions();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Gets train.jsonl and test.jsonl, and the same as *-hints.jsonl.")
  private Path folder = Path.of("");

  @Option(
      names = "--semantic",
      description =
          "Also links phrases to terms by their embeddings: more pairs, looser citations.")
  private boolean semantic;

  @Override
  public Integer call() throws IOException {
    KnowledgeFiles files = knowledge.files(err());
    TrainingPairs maker =
        new TrainingPairs(
            TermIndex.of(files.terms()), semantic ? HybridScore.SEMANTIC : HybridScore.LEXICAL);
    List<Passage> passages = files.passages();
    Map<String, Pair> pairs = new LinkedHashMap<>();
    int triples = 0;
    for (Passage passage : passages) {
      Optional<Triple> triple = Triple.in(passage.getText());
      if (triple.isPresent()) {
        triples++;
        maker.of(passage, triple.get()).ifPresent(pair -> pairs.putIfAbsent(pair.id(), pair));
      }
    }
    List<Pair> train = pairs.values().stream().filter(pair -> !pair.test()).toList();
    List<Pair> test = pairs.values().stream().filter(Pair::test).toList();
    Files.createDirectories(folder);
    write("train", train);
    write("test", test);
    out()
        .printf(
            "%d passages gave %d triples and %d pairs: %d to train on and %d to test.%n",
            passages.size(), triples, pairs.size(), train.size(), test.size());
    return 0;
  }

  private void write(String side, List<Pair> pairs) throws IOException {
    for (boolean hinted : List.of(false, true)) {
      Files.write(
          folder.resolve(side + (hinted ? "-hints" : "") + ".jsonl"),
          pairs.stream()
              .map(pair -> Json.line(new Example(pair.id(), pair.input(hinted), pair.target())))
              .toList());
    }
  }
}
