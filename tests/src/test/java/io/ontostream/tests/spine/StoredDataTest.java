package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.cli.output.Json;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.embedded.FileSchemaRegistry.Version;
import io.ontostream.events.Review;
import io.ontostream.node.Listener;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.specific.SpecificData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive is the data folder that version 0.1.0 left after its demo, less the local state. */
class StoredDataTest {
  private static final Path RELEASED = Path.of("tests/src/test/resources/data-0.1.0.zip");

  @TempDir Path data;

  @BeforeEach
  void unpack() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(RELEASED);
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.skip(1).toList()) {
        Files.copy(entry, data.resolve(entry.toString().substring(1)));
      }
    }
  }

  @Test
  void eventsAreCompatibleWithTheReleasedOnes() throws Exception {
    Version[] versions =
        Json.MAPPER.readValue(data.resolve("schemas.json").toFile(), Version[].class);

    assertThat(versions).hasSizeGreaterThan(10);
    for (Version version : versions) {
      Schema released = new Schema.Parser().parse(version.schema());
      Schema current = SpecificData.get().getSchema(Class.forName(released.getFullName()));
      assertReads(current, released);
      // Subscribers may keep the release's schemas. Our own processes are upgraded together.
      if (!released.getName().equals("GenerationRequest")) {
        assertReads(released, current);
      }
    }
  }

  @Test
  void opensWithItsVerdictsAndManuals() throws Exception {
    try (var system = new RunningSystem(data, Listener.local())) {
      eventually()
          .untilAsserted(
              () ->
                  assertThat(
                          system.verdicts("plant").term("pump").at("/findings/0/codes/0").asText())
                      .isEqualTo("MISUSED_OPERATOR"));
      var plant = new GatewayClient(new Connection(system.address(), null), "plant");
      assertThat(plant.ask("why is the filter's differential pressure high?").getText())
          .contains("clogged");

      Run mended = system.publish(Path.of("examples/plant"), "plant");

      assertThat(mended.term("pump").get("fixedFindings")).isNotEmpty();
    }
  }

  @Test
  void isReviewedAgainByTodaysChecks(@TempDir Path storedCommit) throws Exception {
    // The example had no units yet when it was stored.
    for (String file : List.of("plant.ttl", "ontostream-questions.txt")) {
      Files.copy(Path.of("examples/plant-faulty", file), storedCommit.resolve(file));
    }

    try (var system = new RunningSystem(data, Listener.local())) {
      Review again =
          eventually()
              .until(
                  () -> system.read(Topics.REVIEWS, review -> review.getRevision() == 3),
                  found -> !found.isEmpty())
              .get(0);
      assertThat(system.read(Topics.TERMS, term -> term.getSerial() == 3))
          .hasSize(again.getCounts().getTerms());
      assertThat(system.verdicts("plant").content())
          .isEqualTo(Run.of("check", storedCommit, "--format=json").content());
    }
  }

  private static void assertReads(Schema reader, Schema writer) {
    assertThat(
            SchemaCompatibility.checkReaderWriterCompatibility(reader, writer)
                .getResult()
                .getIncompatibilities())
        .as(reader.getName())
        .isEmpty();
  }
}
