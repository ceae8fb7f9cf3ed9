package io.ontostream.gateway;

import io.ontostream.events.Answer;
import io.ontostream.events.Query;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.tally.Ledger;
import java.time.Duration;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;

/** Puts a question on the queries topic, and waits for its answer on the answers topic. */
public final class Asker {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final Map<String, CompletableFuture<byte[]>> waiting = new ConcurrentHashMap<>();
  private final Catalogue catalogue;
  private final Sender sender;
  private final Projects projects;
  private final Follower answers;

  Asker(Cluster cluster, Sender sender, Projects projects, Services services) {
    this.catalogue = cluster.catalogue();
    this.sender = sender;
    this.projects = projects;
    this.answers =
        new Follower(
            cluster,
            Topics.ANSWERS,
            Follower.From.NOW,
            record -> {
              CompletableFuture<byte[]> asker = waiting.get(record.key());
              if (asker != null) {
                asker.complete(record.value());
              }
            });
    services.add(answers);
  }

  /** Gives the query its id, so that no asker can get another's answer. */
  public Answer ask(Query query) throws InterruptedException {
    String id = UUID.randomUUID().toString();
    Ledger ledger = projects.ledger(query.getProject());
    query.setId(id);
    query.setMinOntologySerial(latest(ledger.history(NamingRules.DEFAULT_REF)));
    query.setMinManualsSerial(latest(ledger.revisions(Ledger.Shelf.DOCUMENTS)));
    if (query.getMinOntologySerial() == 0) {
      throw new NoSuchElementException(
          "The project %s has no usable revision on main.".formatted(query.getProject()));
    }
    var answer = new CompletableFuture<byte[]>();
    waiting.put(id, answer);
    try {
      answers.caughtUp().get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
      sender.send(catalogue.record(Topics.QUERIES, id, query));
      return catalogue
          .serde(Topics.ANSWERS)
          .decode(answer.get(PATIENCE.toSeconds(), TimeUnit.SECONDS));
    } catch (ExecutionException | TimeoutException e) {
      throw new KafkaException("No answer came within a minute. Is an answerer running?", e);
    } finally {
      waiting.remove(id);
    }
  }

  private static long latest(Stream<Revision> newestFirst) {
    return newestFirst
        .filter(revision -> revision.getUsable() && revision.getStage() == Stage.CLOSED)
        .findFirst()
        .map(Revision::getSerial)
        .orElse(0L);
  }
}
