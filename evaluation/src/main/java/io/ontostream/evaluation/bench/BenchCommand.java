package io.ontostream.evaluation.bench;

import com.google.common.collect.ImmutableList;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.ontostream.cli.ExtraCommand;
import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.KnowledgeCache;
import io.ontostream.cli.KnowledgeFiles;
import io.ontostream.cli.Subcommand;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.events.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "bench",
    description = "Times check, and commits and questions through a system of its own.")
public final class BenchCommand extends Subcommand implements ExtraCommand {
  private static final ImmutableList<Integer> SYNTHETIC_SIZES = ImmutableList.of(100, 1000, 10_000);

  static final class Answering {
    @Option(
        names = "--questions",
        required = true,
        paramLabel = "FILE",
        description =
            "Times these questions (JSON Lines) against the first FILE, in place of reviews.")
    Path questions = Path.of("");

    @Option(
        names = "--documents",
        required = true,
        paramLabel = "DIR",
        description = "The manuals.")
    Path documents = Path.of("");

    @Option(
        names = "--stock",
        description =
            "Compares questions a second with stock LangChain4j retrieval, with no Kafka.")
    boolean stock;

    @Option(names = "--cache", paramLabel = "DIR", description = "For --stock, as for ask.")
    Path cache = KnowledgeCache.defaultFolder();

    @Option(
        names = "--during",
        paramLabel = "FILE",
        description = "Asks while this other ontology has its first review.")
    @Nullable Path during;
  }

  @Parameters(
      paramLabel = "FILE",
      description = "Ontologies (default: made-up ones of 100, 1,000 and 10,000 terms).")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "Of each process (default: ${DEFAULT-VALUE}).")
  int runs = 3;

  @Option(
      names = "--peer",
      paramLabel = "PROGRAM",
      description = "Is run on each file too, such as ops/robot/review.")
  @Nullable Path peer;

  @Option(
      names = "--everything",
      description = "Times the other commands and endpoints on each file too.")
  boolean everything;

  @Option(
      names = "--streams",
      description =
          "Times the processors against hops that do nothing, and many projects, in place of reviews.")
  boolean streams;

  @Option(
      names = "--graph",
      arity = "0..1",
      fallbackValue = "1000000",
      paramLabel = "TRIPLES",
      description =
          "Times questions on a made-up graph (default: a million triples), in place of reviews.")
  @Nullable Integer triples;

  @ArgGroup(exclusive = false)
  @Nullable Answering answering;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (runs < 1 || (answering != null && files.isEmpty())) {
      throw new IllegalArgumentException("--runs must be 1 or more, and --questions needs a FILE.");
    } else if (triples != null && triples < 100) {
      throw misuse("--graph needs at least 100 triples.");
    }
    Path scratch = Files.createTempDirectory("ontostream-bench");
    try {
      if (answering != null) {
        timeQuestions(answering, scratch);
      } else if (triples != null) {
        new GraphBench(triples, out()).run();
      } else if (streams) {
        new StreamBench(scratch, out()).run();
      } else {
        timeReviews(scratch);
      }
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return 0;
  }

  private void timeQuestions(Answering options, Path scratch)
      throws IOException, InterruptedException {
    List<String> questions =
        JsonLinesFile.read(options.questions, Query.class).stream()
            .map(Query::getQuestion)
            .filter(Objects::nonNull)
            .toList();
    if (questions.isEmpty()) {
      throw misuse(options.questions + " has no line with a \"question\".");
    }
    var knowledge = new KnowledgeFiles(files.get(0), options.documents, options.cache, err());
    if (options.stock) {
      new QuestionRateBench(
              TermIndex.of(knowledge.terms()), knowledge.embeddedPassages(), questions, out())
          .run();
    } else {
      new QuestionBench(files.get(0), options.documents, knowledge.passages(), questions, out())
          .run(scratch, options.during);
    }
  }

  private void timeReviews(Path scratch) throws IOException, InterruptedException {
    if (files.isEmpty()) {
      for (int terms : SYNTHETIC_SIZES) {
        files.add(SyntheticPlant.write(terms, scratch));
      }
    }
    out()
        .printf(
            "Medians of %d runs, on %d cores.%n", runs, Runtime.getRuntime().availableProcessors());
    for (Path file : files) {
      new ReviewBench(file, runs, peer, out()).run(scratch, everything);
    }
  }
}
