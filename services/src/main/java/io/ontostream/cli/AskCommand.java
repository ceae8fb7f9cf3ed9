package io.ontostream.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.Terminal;
import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Answer;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Passage;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Answers questions with no broker. A refusal is an answer too, and the exit status stays 0. */
@Command(
    name = "ask",
    description = "Answers questions from an ontology and manuals, with citations.")
final class AskCommand extends Subcommand {

  /** A line of a batch. Its id comes back as it was given, a number as a number. */
  record Asked(
      @Nullable JsonNode id,
      @Nullable String question,
      @Nullable PlantEvent event,
      @Nullable String equipment) {
    Query query(String usualEquipment) {
      PlantEvent whole = event == null ? null : Queries.complete(event);
      return Query.newBuilder()
          .setId(id == null ? "" : id.asText())
          .setQuestion(question)
          .setEvent(whole)
          .setEquipment(requireNonNullElse(equipment, usualEquipment))
          .build();
    }
  }

  @Mixin private KnowledgeOptions knowledge = new KnowledgeOptions();
  @Mixin private ModelOptions models = new ModelOptions();

  @Parameters(paramLabel = "QUESTION", description = "The question.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--batch",
      paramLabel = "FILE",
      description =
          "JSON Lines, each with an \"id\" and a \"question\" or an \"event\", and perhaps the \"equipment\".")
  private @Nullable Path batch;

  @Option(
      names = "--equipment",
      paramLabel = "UNIT",
      description = "The unit that a question is about where it names none: a tag, label or model.")
  private String equipment = "";

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    List<Asked> questions = questions();
    KnowledgeFiles files = knowledge.files(err());
    List<KnownTerm> terms = files.terms();
    try (ModelSession session = models.open()) {
      List<Passage> passages = files.embeddedPassages();
      // The manuals are indexed while the terms and the embedding model load, or never waited for.
      var manuals = CompletableFuture.supplyAsync(() -> ManualIndex.of(passages));
      Snapshot snapshot = new Snapshot(TermIndex.of(terms), manuals::join, 0);
      List<Query> queries = Lists.transform(questions, asked -> asked.query(equipment));
      Streams.forEachPair(
          questions.stream(),
          session == null
              ? queries.stream().map(snapshot::answer)
              : session.answer(snapshot, queries),
          this::print);
    }
    return 0;
  }

  private List<Asked> questions() {
    String question = String.join(" ", words);
    if (question.isBlank() == (batch == null)) {
      throw new UnusableInputException(
          Code.UNREADABLE_INPUT, "Give either a question or --batch FILE.", null, null);
    }
    return batch == null
        ? List.of(new Asked(TextNode.valueOf("1"), question, null, null))
        : JsonLinesFile.read(batch, Asked.class);
  }

  private void print(Asked asked, Answer answer) {
    if (format.isJson()) {
      ObjectNode line = Json.MAPPER.valueToTree(answer);
      line.remove(List.of("project", "revision"));
      out().println(Json.line(line.set("id", asked.id())));
      return;
    }
    if (batch != null) {
      out().println(Terminal.safe(answer.getId() + ": " + answer.getQuestion()));
    }
    answer
        .getText()
        .lines()
        .forEach(line -> out().println((batch == null ? "" : "  ") + Terminal.safe(line)));
  }
}
