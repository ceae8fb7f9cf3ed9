package io.ontostream.topology.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.EntityKind;
import io.ontostream.events.IntakeState;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Review;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.events.Status;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import io.ontostream.topology.Plant;
import io.ontostream.topology.review.ReviewerApplication;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.tally.TallyApplication;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each test writes work in flight under the keys of format 1, and sees today's processor end it.
 */
class Format1Test {
  private static final Catalogue CATALOGUE = Driver.CATALOGUE;

  @TempDir Path folder;

  @Test
  void aQueuedCommitIsExtracted() {
    Revision queued = revision().build();
    try (Driver extractor = Plant.extractor(folder)) {
      move(
          extractor,
          "extractor",
          "ontology.changes/project/plant",
          IntakeState.newBuilder().setSerial(1).setRevisions(Map.of("main", 1L)).build());
      move(
          extractor,
          "extractor",
          "ontology.changes/content/plant/c1/commit",
          Plant.commit("c1", Plant.SOUND));
      move(extractor, "extractor", "ontology.changes/queue/plant/000000000001", queued);
      extractor.settle();

      assertThat(extractor.values(Topics.TERMS)).hasSize(3);
    }
  }

  @Test
  void aParkedTermIsReviewedUnlessItWasDone() {
    TermEvent pump = Plant.pump(Plant.FAULTY, folder);
    try (var reviewer =
        new Driver(threads -> new ReviewerApplication(CATALOGUE, threads.pool(1)))) {
      move(reviewer, "reviewer", "parked/terms/000000000007/plant/done", pump);
      move(reviewer, "reviewer", "parked/terms/000000000008/plant/" + pump.getFingerprint(), pump);
      move(reviewer, "reviewer", "parked/terms/000000000007/plant/done", null);
      reviewer.settle();

      assertThat(reviewer.values(Topics.FINDINGS))
          .extracting(TermEvent::getFingerprint)
          .containsExactly(pump.getFingerprint());
    }
  }

  @Test
  void anOpenRevisionClosesAndTheLedgerHasItsParts() {
    ManifestEntry pump =
        ManifestEntry.newBuilder()
            .setTerm("Pump")
            .setLabel("pump")
            .setKind(EntityKind.CLASS)
            .setFingerprint("f")
            .build();
    ReviewedTerm result =
        ReviewedTerm.newBuilder()
            .setProject("plant")
            .setFingerprint("f")
            .setSerial(1)
            .setTerm("Pump")
            .setLabel("pump")
            .build();
    Map<String, SpecificRecord> entries =
        Map.of(
            "manifest/plant/000000000001/0", Manifest.newBuilder().build(),
            "manifest/plant/000000000001/1",
                Manifest.newBuilder().setEntries(List.of(pump)).build(),
            "result/plant/f", result,
            "open/plant/000000000001", revision().setStage(Stage.REVIEWING).setPages(2).build());
    List<String> ledger = new ArrayList<>();
    try (var tally = new Driver(threads -> new TallyApplication(threads.pool(1)))) {
      entries.forEach(
          (key, content) -> ledger.addAll(move(tally, "tally", key, new LedgerEntry(content))));
      tally.settle();

      assertThat(tally.values(Topics.REVIEWS))
          .extracting(Review::getStatus)
          .containsExactly(Status.PASSED);
      assertThat(ledger)
          .containsExactlyInAnyOrder(
              "plant/manifest/000000000001/0",
              "plant/manifest/000000000001/1",
              "plant/result/f",
              "plant/open/000000000001");
    }
  }

  private static Revision.Builder revision() {
    return Revision.newBuilder()
        .setProject("plant")
        .setRef("main")
        .setRevision(1)
        .setSerial(1)
        .setId("c1");
  }

  /** Restores the driver's stores from what the entry becomes, and gives its keys on the ledger. */
  @SuppressWarnings("unchecked") // A value has its own class.
  private static <V extends SpecificRecord> List<String> move(
      Driver driver, String application, String key, V value) {
    byte[] bytes =
        value == null ? null : CATALOGUE.serde((Class<V>) value.getClass()).encode(value);
    List<String> ledger = new ArrayList<>();
    for (Output<?> moved :
        new Format1(CATALOGUE).move(new Format1.Entry(application, 0, key, bytes))) {
      if (moved.topic().equals(Topics.LEDGER)) {
        ledger.add(moved.key());
      } else {
        String store =
            moved.topic().name().replaceAll("ontostream-" + application + "-(.*)-changelog", "$1");
        driver.restore(store, moved.key(), moved.value());
      }
    }
    return ledger;
  }
}
