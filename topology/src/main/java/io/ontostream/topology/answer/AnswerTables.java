package io.ontostream.topology.answer;

import io.ontostream.core.answering.Gaps;
import io.ontostream.events.Answer;
import io.ontostream.events.Feedback;
import io.ontostream.events.Gap;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.GlobalStores;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.state.ReadOnlyWindowStore;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;
import org.apache.kafka.streams.state.WindowStore;
import org.apache.kafka.streams.state.WindowStoreIterator;

/**
 * Answers and complaints by project, in global stores, for the report of gaps. They are window
 * stores, so each forgets what is older than the topics' retention.
 */
public record AnswerTables(
    ReadOnlyWindowStore<String, Answer> answers, ReadOnlyWindowStore<String, Feedback> complaints) {
  public static final String ANSWERS = "answers";
  public static final String COMPLAINTS = "complaints";

  /** A report counts a project's latest records, up to so many of each kind. */
  private static final int MAX_RECORDS = 50_000;

  /** The listener has each answer and each piece of feedback as soon as the tables have. */
  public static Topology topology(
      Catalogue catalogue, Duration retention, Consumer<SpecificRecord> listener) {
    var topology = new Topology();
    GlobalStores.add(
        topology,
        catalogue,
        Topics.ANSWERS,
        store(ANSWERS, retention, catalogue.serde(Topics.ANSWERS)),
        (store, record) -> {
          Answer answer = record.value().decode();
          // One that cites a term shows a gap only if someone complains of it.
          String id = answer.getTerms().isEmpty() ? "" : answer.getId();
          store.put(answer.getProject() + "/" + id, answer, record.timestamp());
          listener.accept(answer);
        });
    GlobalStores.add(
        topology,
        catalogue,
        Topics.FEEDBACK,
        store(COMPLAINTS, retention, catalogue.serde(Topics.FEEDBACK)),
        (store, record) -> {
          Feedback feedback = record.value().decode();
          if (!feedback.getHelpful()) {
            store.put(feedback.getProject(), feedback, record.timestamp());
          }
          listener.accept(feedback);
        });
    return topology;
  }

  private static <V> StoreBuilder<WindowStore<String, V>> store(
      String name, Duration retention, Serde<V> serde) {
    return Stores.windowStoreBuilder(
        Stores.persistentWindowStore(name, retention, Duration.ofMillis(1), true),
        Serdes.String(),
        serde);
  }

  /** What the project's questions since that time show it to lack. */
  public List<Gap> gaps(String project, Instant since) {
    Set<Feedback> complained = latest(complaints, project, since);
    Set<Answer> telling = latest(answers, project + "/", since);
    complained.forEach(
        complaint -> telling.addAll(latest(answers, project + "/" + complaint.getId(), since)));
    return Gaps.report(telling, complained);
  }

  /** A set, because a store that resumes after a crash may take a record twice. */
  private static <V> Set<V> latest(
      ReadOnlyWindowStore<String, V> store, String key, Instant since) {
    Set<V> values = new HashSet<>();
    try (WindowStoreIterator<V> rows = store.backwardFetch(key, since, Instant.now())) {
      while (values.size() < MAX_RECORDS && rows.hasNext()) {
        values.add(rows.next().value);
      }
    }
    return values;
  }
}
