package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.cli.output.Json;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.events.Change;
import io.ontostream.events.DeadLetter;
import io.ontostream.events.Problem;
import io.ontostream.events.Review;
import io.ontostream.events.SourceFile;
import io.ontostream.events.Status;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.RunningSystem;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** Commits that come straight through Kafka or HTTP, well or badly made. */
class OutsideWritersTest {
  private final RunningSystem system = RunningSystem.shared();
  private final Catalogue catalogue = system.cluster().catalogue();

  @Test
  void numbersCommitsInOneSeriesWhateverPartitionTheyComeOn() throws Exception {
    for (int partition = 0; partition < 2; partition++) {
      Change commit = commit("scattered", Plant.SOUND).build();
      system.send(catalogue.record(Topics.ONTOLOGY_CHANGES, partition, "scattered", commit));
    }

    assertThat(reviews("scattered", 2)).extracting(Review::getRevision).containsExactly(1L, 2L);
  }

  @Test
  void countsACommitThatIsSentAgainOnce() throws Exception {
    for (String id : List.of("first", "first", "second")) {
      send(commit("repeated", Plant.SOUND).setId(id).build());
    }

    assertThat(reviews("repeated", 2))
        .extracting(Review::getCommit)
        .containsExactly("first", "second");
  }

  @Test
  void failsTheReviewOfACommitWhoseChunksNeverCame() throws Exception {
    SourceFile file =
        SourceFile.newBuilder().setPath("big.owl").setSha256("00").setChunks(3).build();
    send(Change.newBuilder().setProject("torn").setFiles(List.of(file)).build());

    Review review = reviews("torn", 1).get(0);

    assertThat(review.getStatus()).isEqualTo(Status.UNUSABLE);
    assertThat(review.getProblems().get(0).getMessage()).contains("Chunk 0 of big.owl");
  }

  @Test
  void refusesAFilePastTheLimitAsCheckDoes() throws Exception {
    Change commit = Change.newBuilder().setProject("huge").setId("c1").build();
    for (Change record :
        Changes.split(commit, Map.of("huge.ttl", new byte[Limits.FILE_BYTES + 1]))) {
      send(record);
    }

    Problem problem = reviews("huge", 1).get(0).getProblems().get(0);
    assertThat(problem.getCode()).isEqualTo("LIMIT_EXCEEDED");
    assertThat(problem.getFile()).isEqualTo("huge.ttl");
  }

  @Test
  void turnsPoisonIntoDeadLettersAndGoesOn() throws Exception {
    String topic = catalogue.name(Topics.ONTOLOGY_CHANGES);
    int partition = catalogue.partition("poisoned");
    byte[] whole = catalogue.serde(Topics.ONTOLOGY_CHANGES).encode(commit("x", "").build());
    for (byte[] value :
        List.of(
            "{\"json\": true}".getBytes(UTF_8),
            new byte[] {0, 0, 1, 0, 0, 2},
            Arrays.copyOf(whole, 8),
            catalogue.serde(Topics.ONTOLOGY_CHANGES).encode(commit("a/b", "").build()))) {
      system.send(new ProducerRecord<>(topic, partition, "poisoned", value));
    }
    send(commit("poisoned", Plant.SOUND).build());

    assertThat(reviews("poisoned", 1).get(0).getStatus()).isEqualTo(Status.PASSED);
    assertThat(system.read(Topics.DEAD_LETTERS, letter -> "poisoned".equals(letter.getKey())))
        .extracting(DeadLetter::getCause)
        .satisfiesExactly(
            cause -> assertThat(cause).contains("not Avro"),
            cause -> assertThat(cause).contains("no schema 65536"),
            cause -> assertThat(cause).contains("is not a Change"),
            cause -> assertThat(cause).contains("project name"));
  }

  @Test
  void listsADeadLetterAndReplaysItOnce() throws Exception {
    system.send(
        new ProducerRecord<>(catalogue.name(Topics.QUERIES), 1, "replayed", new byte[] {7}));
    Callable<List<DeadLetter>> letters =
        () -> system.read(Topics.DEAD_LETTERS, letter -> "replayed".equals(letter.getKey()));
    String id = eventually().until(letters, found -> found.size() == 1).get(0).getId();
    assertThat(system.run("dead-letters").out()).contains(id, "answerer, from queries");

    assertThat(system.run("dead-letters", "--replay", id).status()).isZero();

    DeadLetter again = eventually().until(letters, found -> found.size() == 2).get(1);
    assertThat(again.getPartition()).isEqualTo(1);
    assertThat(again.getValue()).isEqualTo(ByteBuffer.wrap(new byte[] {7}));
    assertThat(system.run("dead-letters", "--replay", id).err()).contains("was replayed at");
    assertThat(system.run("dead-letters").out()).containsOnlyOnce("key replayed (replayed)");
  }

  @Test
  void takesACommitAsJson() throws Exception {
    String body =
        Json.line(
            Map.of("id", "c1", "files", List.of(Map.of("path", "p.ofn", "text", Plant.FAULTY))));

    assertThat(system.http("POST", "/api/projects/posted/commits", body).statusCode())
        .isEqualTo(202);

    assertThat(reviews("posted", 1).get(0).getCounts().getWarnings()).isEqualTo(1);
  }

  @Test
  void saysWhatIsWrongWithARequest() throws Exception {
    Map.of(
            "{",
            "Unusable JSON",
            "[]",
            "JSON object",
            "{}",
            "needs \\\"files\\\"",
            "{\"files\": [{\"text\": \"\"}]}",
            "\\\"path\\\" is missing",
            "{\"files\": [{\"path\": \"a\"}]}",
            "no text")
        .forEach(
            (body, reason) -> {
              var reply = system.http("POST", "/api/projects/careless/commits", body);
              assertThat(reply.statusCode()).as(body).isEqualTo(400);
              assertThat(reply.body()).contains(reason);
            });
  }

  private static Change.Builder commit(String project, String text) {
    SourceFile file = SourceFile.newBuilder().setPath("plant.ofn").setText(text).build();
    return Change.newBuilder().setProject(project).setFiles(List.of(file));
  }

  private void send(Change change) throws Exception {
    system.send(catalogue.record(Topics.ONTOLOGY_CHANGES, change.getProject(), change));
  }

  private List<Review> reviews(String project, int count) {
    return eventually()
        .until(
            () -> system.read(Topics.REVIEWS, review -> review.getProject().equals(project)),
            reviews -> reviews.size() >= count);
  }
}
