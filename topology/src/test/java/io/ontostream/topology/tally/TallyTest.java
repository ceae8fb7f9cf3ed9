package io.ontostream.topology.tally;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import io.ontostream.events.EntityKind;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.events.TermEvent;
import io.ontostream.events.TermRecord;
import io.ontostream.events.Verdict;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Rows;
import io.ontostream.topology.runtime.TopicCopy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.TopologyTestDriver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A term's fingerprint here is its name and a version, such as {@code pump-1}. */
class TallyTest {
  private static final String PROJECT = "plant";

  private final Driver tally = started();

  @AfterEach
  void stop() {
    tally.close();
  }

  @Test
  void takesResultsBeforeTheirManifest() {
    send(result("pump-1", 1), result("seal-1", 1));
    tally.settle();
    assertThat(tally.values(Topics.REVIEWS)).isEmpty();

    extracted(1, "pump-1", "seal-1");
    tally.settle();

    assertThat(verdicts()).containsExactly("1 pump", "1 seal");
    assertThat(reviews()).containsExactly("1 PASSED");
  }

  @Test
  void countsAResultThatComesWhileTheMissingOnesAreListed() {
    extracted(1, "pump-1");
    tally.threads().runNext();

    send(result("pump-1", 1));
    tally.settle();

    assertThat(reviews()).containsExactly("1 PASSED");
  }

  @Test
  void closesRevisionsInTheOrderOfTheirArrival() {
    extracted(1, "pump-1");
    extracted(2, "pump-2");
    send(result("pump-2", 2));
    tally.settle();
    assertThat(reviews()).isEmpty();
    assertThat(tally.backlog()).isEqualTo(2);

    send(result("pump-1", 1));
    tally.settle();

    assertThat(reviews()).containsExactly("1 PASSED", "2 PASSED");
    assertThat(tally.backlog()).isZero();
  }

  @Test
  void keepsAnAmendmentThatOvertakesItsResult() {
    extracted(1, "pump-1");
    send(amended("pump-1", "first"), result("pump-1", 1));
    tally.settle();

    assertThat(tally.values(Topics.VERDICTS))
        .extracting(Verdict::getModels)
        .containsExactly(List.of("first"));
  }

  @Test
  void publishesAnAmendmentThatOvertakesAnother() {
    reviewed(1, "pump-1");
    send(amended("pump-1", "first"));
    tally.threads().runNext();

    send(amended("pump-1", "second"));
    tally.settle();

    assertThat(tally.values(Topics.VERDICTS))
        .extracting(Verdict::getModels)
        .containsExactly(List.of(), List.of("first"), List.of("second"));
    assertThat(tally.rows(Shelf.AMENDED.store()).keys("")).isEmpty();
  }

  @Test
  void publishesAnAmendmentThatARestartCutShort() {
    reviewed(1, "pump-1");
    send(amended("pump-1", "first"));

    tally.restart();
    tally.settle();

    assertThat(reviews()).containsExactly("1 PASSED", "1 PASSED");
  }

  @Test
  void showsACommitAsClosedFromTheWriteThatClosesIt() {
    reviewed(1, "pump-1");
    Topology topology = TopicCopy.topology(Topics.LEDGER, Driver.CATALOGUE, (key, value) -> {});

    try (var gateway = new TopologyTestDriver(topology)) {
      var topic =
          gateway.createInputTopic(
              Topics.LEDGER.name(),
              new StringSerializer(),
              Driver.CATALOGUE.serde(Topics.LEDGER).serializer());
      Ledger ledger =
          Ledger.of(new Rows<>(gateway.getKeyValueStore(Topics.LEDGER.name())), PROJECT);
      for (KeyValue<String, LedgerEntry> write : tally.records(Topics.LEDGER)) {
        topic.pipeInput(write.key, write.value);
        ledger.closed(1).ifPresent(one -> assertThat(ledger.commit(one.getId())).contains(one));
      }
      assertThat(ledger.closed(1)).isPresent();
    }
  }

  @Test
  void resumesAHalfPublishedRevisionAfterItsCommittedVerdicts() {
    reviewed(
        1, IntStream.range(1000, 1450).mapToObj(term -> "t" + term + "-1").toArray(String[]::new));

    try (Driver heir = started()) {
      // The ledger is in the order of the writes, so its start is the state at a crash.
      for (KeyValue<String, LedgerEntry> write : tally.records(Topics.LEDGER)) {
        List<String> key = Splitter.on('/').limit(3).splitToList(write.key);
        Object content = write.value.getContent();
        heir.restore(key.get(1), PROJECT + "/" + key.get(2), encoded((SpecificRecord) content));
        if (content instanceof Revision revision && revision.getPublished() > 0) {
          break;
        }
      }
      heir.settle();

      assertThat(heir.values(Topics.VERDICTS))
          .isEqualTo(tally.values(Topics.VERDICTS).subList(Publisher.VERDICTS_A_STEP, 450));
      assertThat(heir.values(Topics.REVIEWS)).hasSize(1).isEqualTo(tally.values(Topics.REVIEWS));
    }
  }

  @Test
  void sweepsNothingThatAnOpenRevisionNeeds() {
    for (int serial = 1; serial < 8; serial++) {
      reviewed(serial, "pump-" + serial);
    }
    send(result("pump-8", 8));
    extracted(8, "pump-8");
    while (reviews().size() < 8) {
      tally.threads().runNext();
      tally.play();
    }
    // The sweep has found pump-1 unused when revision 9, a revert, asks for it again.
    assertThat(tally.threads().runNext()).isTrue();
    send(result("pump-1", 9), result("seal-9", 9));
    extracted(9, "pump-1", "seal-9");
    tally.settle();

    assertThat(reviews()).last().isEqualTo("9 PASSED");
    assertThat(tally.rows(Shelf.RESULT.store()).keys(""))
        .containsExactly("plant/pump-1", "plant/pump-7", "plant/pump-8", "plant/seal-9");
  }

  @Test
  void asksAgainForAnUndecidedTerm() {
    ReviewedTerm undecided = result("pump-1", 1);
    undecided.setUndecided("The reasoner ran out of time.");
    undecided.setContent(TermRecord.newBuilder().setTerm("pump").setKind(EntityKind.CLASS).build());
    send(undecided);
    extracted(1, "pump-1");
    extracted(2, "pump-1");
    tally.settle();
    assertThat(reviews()).containsExactly("1 INCOMPLETE");
    assertThat(tally.values(Topics.TERMS)).extracting(TermEvent::getSerial).containsExactly(2L);

    send(result("pump-1", 2));
    tally.settle();

    assertThat(reviews()).last().isEqualTo("2 PASSED");
  }

  @Test
  void closesARevisionWhoseJobThrowsAsIncompleteAndGoesOn() {
    // Its manifest never came.
    announce(revision(1).setPages(2).build());
    Revision next = revision(2).setBase(0).build();
    send(result("pump-2", 2));
    extracted(next, "pump-2");
    tally.settle();

    assertThat(reviews()).containsExactly("1 INCOMPLETE", "2 PASSED");
  }

  @Test
  void keepsOnlyTheDeletionOfAProjectWhateverComesLate() {
    reviewed(1, "pump-1");
    announce(revision(2).setStage(Stage.PROJECT_DELETED).setRetained(List.of()).build());
    tally.settle();

    tally.restart();
    send(amended("pump-1", "late"));
    tally.settle();

    Map<String, LedgerEntry> ledger = new HashMap<>();
    tally
        .records(Topics.LEDGER)
        .forEach(write -> ledger.compute(write.key, (key, old) -> write.value));
    assertThat(ledger).containsOnlyKeys("plant/deleted/");
  }

  private static Driver started() {
    return new Driver(threads -> new TallyApplication(threads.pool(1)));
  }

  private void reviewed(long serial, String... fingerprints) {
    Stream.of(fingerprints).forEach(fingerprint -> send(result(fingerprint, serial)));
    extracted(serial, fingerprints);
    tally.settle();
  }

  private void extracted(long serial, String... fingerprints) {
    extracted(revision(serial).build(), fingerprints);
  }

  private void extracted(Revision revision, String... fingerprints) {
    List<ManifestEntry> entries =
        Stream.of(fingerprints)
            .map(
                fingerprint ->
                    ManifestEntry.newBuilder()
                        .setTerm(term(fingerprint))
                        .setLabel(term(fingerprint))
                        .setKind(EntityKind.CLASS)
                        .setFingerprint(fingerprint)
                        .build())
            .toList();
    List<Manifest> pages =
        List.of(Manifest.newBuilder().build(), Manifest.newBuilder().setEntries(entries).build());
    for (int page = 0; page < pages.size(); page++) {
      String key = PROJECT + "/" + Ledger.pageName(revision.getSerial(), page);
      tally.send(Topics.MANIFESTS, key, new LedgerEntry(pages.get(page)));
    }
    revision.setPages(pages.size());
    announce(revision);
  }

  private void announce(Revision revision) {
    tally.send(Topics.MANIFESTS, PROJECT, new LedgerEntry(revision));
  }

  private void send(ReviewedTerm... results) {
    for (ReviewedTerm result : results) {
      tally.send(Topics.COMPETENCY_QUESTIONS, PROJECT + "/" + result.getFingerprint(), result);
    }
  }

  /** Each revision is compared with the one before, and retains only itself. */
  private static Revision.Builder revision(long serial) {
    return Revision.newBuilder()
        .setProject(PROJECT)
        .setRef("main")
        .setRevision(serial)
        .setSerial(serial)
        .setId("c" + serial)
        .setBase(serial - 1)
        .setRetained(List.of(serial))
        .setStage(Stage.REVIEWING);
  }

  private static ReviewedTerm result(String fingerprint, long serial) {
    return ReviewedTerm.newBuilder()
        .setProject(PROJECT)
        .setFingerprint(fingerprint)
        .setSerial(serial)
        .setTerm(term(fingerprint))
        .setLabel(term(fingerprint))
        .build();
  }

  private static ReviewedTerm amended(String fingerprint, String model) {
    return ReviewedTerm.newBuilder(result(fingerprint, 1)).setModels(List.of(model)).build();
  }

  private static String term(String fingerprint) {
    return fingerprint.substring(0, fingerprint.indexOf('-'));
  }

  @SuppressWarnings("unchecked") // A value has its own class.
  private static <V extends SpecificRecord> Encoded<V> encoded(V value) {
    return Encoded.of(Driver.CATALOGUE.serde((Class<V>) value.getClass()), value);
  }

  private List<String> verdicts() {
    return Lists.transform(
        tally.values(Topics.VERDICTS), verdict -> verdict.getRevision() + " " + verdict.getTerm());
  }

  private List<String> reviews() {
    return Lists.transform(
        tally.values(Topics.REVIEWS), review -> review.getRevision() + " " + review.getStatus());
  }
}
