package io.ontostream.topology.extract;

import static io.ontostream.topology.Plant.FAULTY;
import static io.ontostream.topology.Plant.PROJECT;
import static io.ontostream.topology.Plant.SOUND;
import static io.ontostream.topology.Plant.commit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import io.ontostream.events.Change;
import io.ontostream.events.Chunk;
import io.ontostream.events.Knowledge;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Manifest;
import io.ontostream.events.Problem;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import io.ontostream.topology.Plant;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtractorTest {
  @TempDir Path folder;
  private Driver extractor;

  @BeforeEach
  void start() {
    extractor = Plant.extractor(folder);
  }

  @AfterEach
  void stop() {
    extractor.close();
  }

  @Test
  void emitsOnlyTheTermsThatNoRetainedRevisionHas() {
    publish(commit("first", SOUND), commit("second", FAULTY));
    int emitted = extractor.values(Topics.TERMS).size();
    publish(commit("revert", SOUND));

    assertThat(extracted())
        .extracting(Revision::getRevision, Revision::getBase)
        .containsExactly(tuple(1L, 0L), tuple(2L, 1L), tuple(3L, 2L));
    assertThat(extractor.values(Topics.TERMS))
        .hasSize(emitted)
        .filteredOn(term -> term.getContent().getTerm().endsWith("#Pump"))
        .extracting(TermEvent::getSerial)
        .containsExactly(1L, 2L);
  }

  @Test
  void resumesItsQueueInOrderAfterARestart() {
    send(commit("first", SOUND));
    send(commit("second", FAULTY));
    assertThat(extractor.backlog()).isEqualTo(2);

    extractor.restart();
    extractor.settle();

    assertThat(extracted()).extracting(Revision::getId).containsExactly("first", "second");
    assertThat(extractor.backlog()).isZero();
  }

  @Test
  void takesNoChangeAgainWhenItsOffsetsAreLost() {
    // A deletion forgets the ids of the commits before it.
    publish(commit("first", SOUND), Plant.deletion());

    extractor.restartAtTheFirstOffset();
    publish(commit("first", SOUND), Plant.deletion(), commit("new", SOUND));

    assertThat(extracted()).extracting(Revision::getId).containsExactly("first", "new");
  }

  @Test
  void endsACommitThatCannotBeReadAndGoesOn() {
    Change torn = commit("torn", "");
    torn.getFiles().get(0).setText(null);

    publish(torn, commit("whole", SOUND));

    assertThat(extracted()).extracting(Revision::getUsable).containsExactly(false, true);
    assertThat(problems()).singleElement().asString().contains("plant.ofn has no text");
  }

  @Test
  void reviewsACommitThatAlsoCarriesAChunk() {
    Change odd = commit("odd", SOUND);
    odd.setChunk(new Chunk("00", 0, ByteBuffer.allocate(0)));

    publish(odd);

    assertThat(extracted()).extracting(Revision::getUsable).containsExactly(true);
  }

  @ParameterizedTest
  @CsvSource({"2, true", "3, false"})
  void givesUpOnACommitAtItsThirdDeath(int deaths, boolean usable) throws Exception {
    send(commit("heavy", SOUND));
    Revision queued = revisions().get(0);
    // What a process leaves behind that dies in the middle of the work.
    Path note =
        new Fatalities(folder)
            .watch(queued, () -> Iterables.getOnlyElement(MoreFiles.listFiles(folder)));
    Files.write(note, new byte[deaths]);

    extractor.restart();
    publish(commit("next", FAULTY));

    assertThat(extracted()).extracting(Revision::getUsable).containsExactly(usable, true);
    assertThat(String.join("", problems()).contains("died 3 times")).isEqualTo(!usable);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void keepsNothingOfADeletedProject() {
    publish(commit("first", SOUND), Plant.deletion());

    Map<String, Knowledge> knowledge = new HashMap<>();
    extractor.records(Topics.KNOWLEDGE).forEach(record -> knowledge.put(record.key, record.value));
    assertThat(knowledge.values()).hasSizeGreaterThan(1).containsOnlyNulls();
    assertThat(extractor.rows(InboxStores.ONTOLOGIES.commits()).keys("")).isEmpty();
    assertThat(extractor.rows(KnownFingerprints.STORE).keys("")).isEmpty();
  }

  private void send(Change change) {
    extractor.send(Topics.ONTOLOGY_CHANGES, PROJECT, change);
  }

  private void publish(Change... changes) {
    List.of(changes).forEach(this::send);
    extractor.settle();
  }

  private List<Revision> extracted() {
    return revisions().stream().filter(revision -> revision.getStage() == Stage.REVIEWING).toList();
  }

  private List<Revision> revisions() {
    return announced(Revision.class).toList();
  }

  private List<String> problems() {
    return announced(Manifest.class)
        .flatMap(page -> page.getProblems().stream())
        .map(Problem::getMessage)
        .toList();
  }

  private <T> Stream<T> announced(Class<T> type) {
    return extractor.values(Topics.MANIFESTS).stream()
        .map(LedgerEntry::getContent)
        .filter(type::isInstance)
        .map(type::cast);
  }
}
