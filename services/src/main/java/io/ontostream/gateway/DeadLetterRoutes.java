package io.ontostream.gateway;

import io.javalin.config.RoutesConfig;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.ontostream.events.DeadLetter;
import io.ontostream.events.Replay;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Grant;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.AvroBinary;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Lists dead letters and replays them. They cross projects, so they need a token for all. */
public record DeadLetterRoutes(Cluster cluster, Projects projects) implements Routes {
  public static final String PATH = "/api/dead-letters";

  private static final int MAX_LISTED = 200;

  /**
   * A {@link DeadLetter} without its value.
   *
   * @param replayable whether it holds a record, and has not been replayed
   */
  public record Letter(
      String id,
      long at,
      String processor,
      String cause,
      String topic,
      int partition,
      @Nullable String key,
      boolean replayable,
      @Nullable Long replayedAt) {}

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(PATH, this::list);
    routes.post(PATH + "/{id}/replay", this::replay);
  }

  private void list(Context http) {
    Access.require(http, Grant.Scope.READ, Grant.ALL_PROJECTS);
    Map<String, Long> replayed = replays();
    List<DeadLetter> letters =
        cluster.latest(
            Topics.DEAD_LETTERS,
            letter -> {
              // Two hundred values could fill the heap, and only their presence matters.
              letter.setValue(letter.getValue() == null ? null : ByteBuffer.allocate(0));
              return !isOfADeletedProject(letter);
            },
            MAX_LISTED);
    http.json(letters.stream().map(each -> listed(each, replayed.get(each.getId()))).toList());
  }

  private static Letter listed(DeadLetter letter, @Nullable Long replayedAt) {
    return new Letter(
        letter.getId(),
        letter.getAt(),
        letter.getProcessor(),
        letter.getCause(),
        letter.getTopic(),
        letter.getPartition(),
        letter.getKey(),
        letter.getValue() != null && replayedAt == null,
        replayedAt);
  }

  private Map<String, Long> replays() {
    return cluster.latest(Topics.REPLAYS, any -> true, Integer.MAX_VALUE).stream()
        .collect(Collectors.toMap(Replay::getId, Replay::getAt, Math::min));
  }

  private boolean isOfADeletedProject(DeadLetter letter) {
    return letter.getKey() != null
        && letter.getAt() < projects.beginning(Catalogue.project(letter.getKey()));
  }

  private void replay(Context http) {
    Access.require(http, Grant.Scope.PUBLISH, Grant.ALL_PROJECTS);
    String id = http.pathParam("id");
    DeadLetter letter =
        cluster
            .latest(
                Topics.DEAD_LETTERS,
                each -> each.getId().equals(id) && !isOfADeletedProject(each),
                1)
            .stream()
            .findFirst()
            .orElseThrow(() -> new NoSuchElementException("There is no dead letter " + id + "."));
    if (letter.getValue() == null) {
      throw new IllegalArgumentException(
          "That letter holds no record to replay: it was too large to keep, or the work was not one record's.");
    }
    replayOnce(letter);
    http.status(HttpStatus.ACCEPTED).json(Map.of("id", id));
  }

  /**
   * The record and its mark go in one transaction. Every gateway uses the same transactional id, so
   * of two that replay at once the later one fences the other, or sees its mark.
   */
  private synchronized void replayOnce(DeadLetter letter) {
    Catalogue catalogue = cluster.catalogue();
    String transactions = catalogue.layout().group("replay");
    try (var producer =
        cluster.producer(Map.of(ProducerConfig.TRANSACTIONAL_ID_CONFIG, transactions))) {
      producer.initTransactions();
      Long earlier = replays().get(letter.getId());
      if (earlier != null) {
        throw new ConflictResponse(
            "That letter was replayed at %s. A record that failed again has a new letter."
                .formatted(Instant.ofEpochMilli(earlier)));
      }
      producer.beginTransaction();
      var mark = new Replay(letter.getId(), System.currentTimeMillis());
      // The commit throws where a send failed.
      var unusedMark = producer.send(catalogue.record(Topics.REPLAYS, 0, letter.getId(), mark));
      var unusedRecord =
          producer.send(
              new ProducerRecord<>(
                  letter.getTopic(),
                  letter.getPartition(),
                  letter.getKey(),
                  AvroBinary.array(letter.getValue())));
      producer.commitTransaction();
    }
  }
}
