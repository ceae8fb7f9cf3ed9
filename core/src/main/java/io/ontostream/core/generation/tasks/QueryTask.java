package io.ontostream.core.generation.tasks;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Fields;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.query.GraphQuestions;
import io.ontostream.core.query.Meaning;
import io.ontostream.core.query.Outline;
import io.ontostream.core.query.Result;
import io.ontostream.core.query.Result.Found;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.plan.Scale;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import io.ontostream.events.Query;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.rdf4j.model.Value;

/**
 * Has a model write the query for a question that the rules did not read. The query is run here, so
 * no value of the answer is the model's.
 */
final class QueryTask {
  private static final int RETRIES = 2;
  private static final int MAX_QUERY_LENGTH = 2000;
  private static final int MAX_READING_LENGTH = 200;
  private static final int MAX_COMPLAINT_LENGTH = 900;
  private static final int MAX_TOKENS = 700;

  private final Assistant assistant;

  QueryTask(Assistant assistant) {
    this.assistant = assistant;
  }

  boolean wants(Answer ours) {
    return ours.getStatus() == AnswerStatus.DECLINED && assistant.takes(ModelTask.QUERY, true);
  }

  /** Nothing where the question is ambiguous, since a model would only choose for the asker. */
  Optional<Accepted<Answer>> ask(Snapshot snapshot, Query query) {
    GraphQuestions graph = snapshot.questions();
    String question = Queries.words(query);
    if (Queries.event(query) != null || graph.read(question, null) instanceof Meaning.Ambiguous) {
      return Optional.empty();
    }
    return graph
        .outline(question)
        .flatMap(
            outline ->
                assistant.ask(
                    complaints -> prompt(question, outline, complaints),
                    reply -> snapshot.answer(query, gated(graph, outline, reply)),
                    RETRIES));
  }

  private static Prompt prompt(String question, Outline outline, List<String> complaints) {
    return Prompts.of(
        ModelTask.QUERY,
        ImmutableMap.of(
            "schema", outline.text(),
            "question", question,
            "complaints",
                Lists.transform(complaints, one -> Ascii.truncate(one, MAX_COMPLAINT_LENGTH, "…"))),
        Shape.object()
            .with("reading", Shape.text(MAX_READING_LENGTH))
            .with("query", Shape.text(MAX_QUERY_LENGTH)),
        MAX_TOKENS);
  }

  private static Found gated(GraphQuestions graph, Outline outline, Fields reply) {
    String written = reply.text("query");
    Rejection.unless(!written.isEmpty(), Outcome.DECLINED, "The graph does not hold it.");
    Rejection.unless(
        written.length() <= MAX_QUERY_LENGTH, Outcome.MALFORMED, "The query is too long.");
    String reading = Ascii.truncate(reply.text("reading"), MAX_READING_LENGTH, "…");
    Meaning query =
        new Meaning.Written(
            outline.withPrefixes(written), CharMatcher.is('.').trimTrailingFrom(reading));
    String tried = " It was: " + written;
    Result result = graph.run(query);
    if (!(result instanceof Found found)) {
      throw new Rejection(Outcome.MALFORMED, ((Result.Declined) result).reason() + tried);
    }
    Rejection.unless(!found.isEmpty(), Outcome.UNSUPPORTED, "The query found nothing." + tried);
    // What a query gives with no graph at all is the model's own, or a count of nothing.
    boolean idle =
        GraphQuestions.of(Graph.EMPTY).run(query) instanceof Found alone
            && alone.values().equals(found.values())
            && alone.answer().equals(found.answer());
    Rejection.unless(
        !idle || found.answer().equals("not stated"),
        Outcome.INVENTED,
        "The query gives the same on an empty graph." + tried);
    Rejection.unless(
        found.values().stream().allMatch(value -> isTheGraphs(value, written, graph.graph())),
        Outcome.INVENTED,
        "The query gives a value that is not in the graph." + tried);
    return found;
  }

  /** A number may be worked out, but not spelt out. */
  private static boolean isTheGraphs(Value value, String query, Graph graph) {
    return !graph.to(value).isEmpty()
        || graph.term(value) != null
        || (Scale.NUMBER.reads(value)
            && Pattern.compile("(?i)\\b(?:COUNT|SUM|AVG|MIN|MAX|xsd:\\w+) ?\\(")
                .matcher(query)
                .find()
            && !Pattern.compile(
                    "(?<![\\w.])"
                        + Pattern.quote(value.stringValue())
                        + "(?:\\.0*)?\"?(?:\\^\\^\\S+)?\\)? ?(?i:AS\\b|\\})")
                .matcher(query)
                .find());
  }
}
