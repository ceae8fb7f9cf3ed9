package io.ontostream.tests.scale;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Maps;
import io.ontostream.cli.Main;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.embedded.RegistryRoutes;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Revision;
import io.ontostream.node.Listener;
import io.ontostream.node.Role;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.Services;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A gateway and an answerer serve more projects than their heaps could hold. One project is
 * reviewed, and its state is copied under the others' names.
 */
@Tag("long")
class ManyProjectsTest {
  private static final int PROJECTS = Integer.getInteger("scale.projects", 250);
  private static final int HEAP_MEGABYTES = Integer.getInteger("scale.heap", 384);
  private static final int TERMS = 1000;
  private static final String FIRST = "project-0";

  @TempDir Path folder;

  @Test
  void servesEveryProjectAndRestartsFromDisk() throws Exception {
    Listener gateway = Listener.local();
    var connection = new Connection(gateway.address(), null);
    try (var system =
        new RunningSystem(
            folder.resolve("up"),
            Listener.local(),
            ModelSettings.NONE,
            EnumSet.of(Role.EXTRACTOR, Role.REVIEWER, Role.QUESTIONER, Role.TALLY))) {
      try (var processes = new Services()) {
        start(system, gateway, processes);
        Run review =
            Run.of(
                "publish",
                Plant.save(folder, ontology()),
                "--project",
                FIRST,
                "--wait",
                "--server",
                gateway.address());
        assertThat(review.status()).as(review.err()).isZero();
        copy(system, Topics.KNOWLEDGE);
        copy(system, Topics.LEDGER);
        eventually()
            .atMost(Duration.ofMinutes(20))
            .pollInterval(Duration.ofSeconds(2))
            .until(
                () ->
                    connection
                            .call("GET", "/api/projects", JsonNode.class)
                            .findValues("closedAt")
                            .size()
                        == PROJECTS);

        Stopwatch serving = Stopwatch.createStarted();
        for (int project = 0; project < PROJECTS; project++) {
          readAndAsk(connection, project);
        }
        System.out.printf(
            "%d projects in %d MB: a list of terms and an answer from each in %s.%n",
            PROJECTS, HEAP_MEGABYTES, serving);
      }

      try (var processes = new Services()) {
        Stopwatch restart = Stopwatch.createStarted();
        List<Child> both = start(system, gateway, processes);
        System.out.printf(
            "After a kill, both were ready in %s, and had used %s of processor time.%n",
            restart,
            both.stream()
                .map(one -> one.process().info().totalCpuDuration().orElse(Duration.ZERO))
                .toList());
        readAndAsk(connection, PROJECTS - 1);
      }
    }
  }

  private static void readAndAsk(Connection gateway, int number) throws IOException {
    var project = new GatewayClient(gateway, "project-" + number);
    assertThat(
            project
                .call("GET", "/revisions/latest?show=all&limit=1", JsonNode.class)
                .at("/counts/ALL")
                .asInt())
        .isGreaterThan(TERMS);
    assertThat(project.ask("Is a pump a machine?").getAnswer()).isEqualTo("yes");
  }

  private List<Child> start(RunningSystem system, Listener gateway, Services owner)
      throws IOException {
    List<Child> both =
        List.of(start(system, "gateway", gateway), start(system, "answerer", Listener.local()));
    both.forEach(child -> owner.add(child::close));
    both.forEach(child -> child.awaitOutput("Running"));
    return both;
  }

  private Child start(RunningSystem system, String role, Listener listener) throws IOException {
    return Child.java(
        folder,
        HEAP_MEGABYTES,
        Main.class,
        "run",
        role,
        "--port",
        listener.port(),
        "--data",
        folder.resolve(role),
        "--bootstrap-servers",
        system.cluster().bootstrapServers(),
        "--schema-registry",
        system.address() + RegistryRoutes.PATH);
  }

  private static void copy(RunningSystem system, Topic<?> topic) {
    Catalogue catalogue = system.cluster().catalogue();
    Map<String, byte[]> state = Maps.filterValues(system.mirror(topic), value -> value != null);
    // As the tally does, a revision comes after all that it refers to.
    List<String> keys =
        state.keySet().stream().sorted(Comparator.comparing(ManyProjectsTest::isRevision)).toList();
    try (var producer =
        system
            .cluster()
            .producer(Map.of("linger.ms", 50, "batch.size", 1 << 20, "compression.type", "lz4"))) {
      for (int number = 1; number < PROJECTS; number++) {
        String project = "project-" + number;
        for (String key : keys) {
          byte[] value =
              isRevision(key) ? renamed(state.get(key), project, catalogue) : state.get(key);
          var unused =
              producer.send(
                  new ProducerRecord<>(
                      catalogue.name(topic),
                      catalogue.partition(project),
                      project + key.substring(FIRST.length()),
                      value));
        }
      }
    }
  }

  private static boolean isRevision(String key) {
    return key.startsWith(FIRST + "/closed/");
  }

  private static byte[] renamed(byte[] revision, String project, Catalogue catalogue) {
    LedgerEntry entry = catalogue.serde(Topics.LEDGER).decode(revision);
    var closed = (Revision) entry.getContent();
    closed.setProject(project);
    closed.getReview().setProject(project);
    return catalogue.serde(Topics.LEDGER).encode(entry);
  }

  private static String ontology() {
    String kinds =
        IntStream.range(0, TERMS)
            .mapToObj(
                """
                SubClassOf(:Unit%1$d :Machine) SubClassOf(:Unit%1$d ObjectSomeValuesFrom(:hasPart :Seal))
                AnnotationAssertion(skos:definition :Unit%1$d "A machine of series %1$d that has at least one seal.")
                """
                    ::formatted)
            .collect(Collectors.joining());
    return Plant.with(Plant.SOUND, "SubClassOf(:Pump :Machine)\n" + kinds);
  }
}
