package io.ontostream.topology.answer;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Change;
import io.ontostream.events.Knowledge;
import io.ontostream.events.Query;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import io.ontostream.topology.Plant;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Offloader;
import io.ontostream.topology.runtime.Rows;
import io.ontostream.topology.runtime.TopicCopy;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.TopologyTestDriver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnswererTest {
  private final TopologyTestDriver copy =
      Driver.of(TopicCopy.topology(Topics.KNOWLEDGE, Driver.CATALOGUE, (key, value) -> {}));
  private final Library library =
      new Library(
          () ->
              new Rows<>(
                  copy.<String, Encoded<Knowledge>>getKeyValueStore(Topics.KNOWLEDGE.name())));
  private final Driver answerer =
      new Driver(
          threads ->
              new AnswererApplication(
                  Driver.CATALOGUE, new SimpleMeterRegistry(), library, null, threads.pool(1)));
  private Driver extractor;
  private int copied;

  @BeforeEach
  void publish(@TempDir Path folder) {
    extractor = Plant.extractor(folder);
    extract(Plant.commit("first", Plant.SOUND));
    copyWhile(key -> true);
  }

  @AfterEach
  void stop() {
    answerer.close();
    extractor.close();
    copy.close();
  }

  @Test
  void switchesToAnEditionOnlyWithItsHead() {
    extract(Plant.commit("second", Plant.SOUND.replace("at least one seal", "a tight seal")));

    copyWhile(key -> !key.equals(Part.ONTOLOGY.headKey(Plant.PROJECT)));
    Answer before = ask();
    copyWhile(key -> true);
    Answer after = ask();

    assertThat(before.getRevision()).isEqualTo(1);
    assertThat(before.getText()).contains("at least one seal");
    assertThat(after.getRevision()).isEqualTo(2);
    assertThat(after.getText()).contains("a tight seal");
  }

  @Test
  void declinesOnceTheProjectIsDeleted() {
    assertThat(ask().getStatus()).isEqualTo(AnswerStatus.ANSWERED);

    extract(Plant.deletion());
    copyWhile(key -> true);

    assertThat(ask().getText()).contains("no usable ontology");
  }

  @Test
  void refusesAtOnceWhatIsPastAProjectsLimit() {
    Encoded<Query> old = Encoded.of(Driver.CATALOGUE.serde(Topics.QUERIES), query("old"));
    for (int offset = 0; offset < AnswererApplication.MAX_WAITING; offset++) {
      answerer.restore("parked", Offloader.key(Plant.PROJECT, offset, "old"), old);
    }

    answerer.send(Topics.QUERIES, "late", query("late"));

    assertThat(answerer.values(Topics.ANSWERS))
        .singleElement()
        .extracting(Answer::getText)
        .asString()
        .contains("questions are waiting");
  }

  private void extract(Change change) {
    extractor.send(Topics.ONTOLOGY_CHANGES, Plant.PROJECT, change);
    extractor.settle();
  }

  private void copyWhile(Predicate<String> wanted) {
    List<KeyValue<String, Knowledge>> all = extractor.records(Topics.KNOWLEDGE);
    for (; copied < all.size() && wanted.test(all.get(copied).key); copied++) {
      Driver.pipe(
          copy, Topics.KNOWLEDGE, all.get(copied).key, all.get(copied).value, Instant.now());
    }
  }

  private Answer ask() {
    answerer.send(Topics.QUERIES, "q", query("q"));
    answerer.settle();
    return Iterables.getLast(answerer.values(Topics.ANSWERS));
  }

  private static Query query(String id) {
    return Query.newBuilder()
        .setId(id)
        .setProject(Plant.PROJECT)
        .setQuestion("What is a pump?")
        .build();
  }
}
