package io.ontostream.gateway;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.ontostream.core.answering.Queries;
import io.ontostream.events.Answer;
import io.ontostream.events.Query;
import io.ontostream.gateway.state.Answers;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.answer.AnswerTables.History;
import java.time.Duration;
import java.util.List;

/**
 * Puts gaps' questions to the current revision, to see which it answers. That is done when someone
 * looks at the gaps, so a commit costs no questions, nor any calls of a model.
 */
final class Rechecks {
  /** Operators' own questions queue behind these. The next report takes the next ones. */
  private static final int MAX_AT_ONCE = 200;

  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private final Catalogue catalogue;
  private final Sender sender;
  private final Answers answers;

  /** So that reports do not pile up questions for an answerer that is down. */
  private final Cache<String, Boolean> sent =
      Caffeine.newBuilder().maximumSize(100_000).expireAfterWrite(Duration.ofHours(1)).build();

  Rechecks(Catalogue catalogue, Sender sender, Answers answers) {
    this.catalogue = catalogue;
    this.sender = sender;
    this.answers = answers;
  }

  /** Whether any question was last answered from an older revision. */
  boolean askAgain(String project, List<History> histories, Published current)
      throws InterruptedException {
    List<Query> due =
        histories.stream()
            .filter(
                history ->
                    history.question().getKind() != null && history.answeredAt() < current.at())
            .limit(MAX_AT_ONCE)
            .map(history -> query(project, history, current))
            .toList();
    if (due.isEmpty() || current.ontology() == 0) {
      return false;
    }
    answers.awaitRechecks(due.stream().map(Query::getId).toList(), () -> send(due), PATIENCE);
    return true;
  }

  private void send(List<Query> queries) throws InterruptedException {
    for (Query query : queries) {
      if (sent.getIfPresent(query.getId()) == null) {
        sender.send(catalogue.record(Topics.QUERIES, query.getId(), query));
        sent.put(query.getId(), true);
      }
    }
  }

  private static Query query(String project, History history, Published current) {
    Answer last = history.question().getAnswer();
    Query query =
        last.getAsked() == null
            ? Queries.of("", last.getQuestion())
            : Query.newBuilder(last.getAsked()).build();
    query.setId(
        "%s.%s.%d.%d".formatted(project, history.key(), current.ontology(), current.manuals()));
    query.setProject(project);
    query.setRecheck(true);
    current.requireFor(query);
    return query;
  }
}
