package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.events.Change;
import io.ontostream.events.LedgerEntry;
import io.ontostream.gateway.Sender;
import io.ontostream.node.Listener;
import io.ontostream.node.Role;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.ClusterAdmin;
import io.ontostream.topology.runtime.Expiry;
import io.ontostream.worker.ModelSettings;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the system keeps stays bounded, and is all that it needs. */
class RetentionTest {
  private static final List<String> PROJECTS = List.of("north", "south", "east", "west");

  private final Instant nextYear = Instant.now().plus(Duration.ofDays(365));

  @TempDir Path folder;

  @Test
  void needsNothingThatRetentionRemoves() throws Exception {
    Path data = folder.resolve("data");
    Path plant = Path.of("examples/plant");
    List<JsonNode> verdicts;
    try (var system = new RunningSystem(data, Listener.local());
        Admin admin = system.cluster().admin()) {
      system.publish(plant, "plant", "--documents=examples/manuals");
      verdicts = system.verdicts("plant").content();
      Expiry.purge(system.cluster(), Instant.now());
      assertThat(system.read(Topics.ONTOLOGY_CHANGES, any -> true)).hasSize(1);

      eventually()
          .untilAsserted(
              () -> {
                Expiry.purge(system.cluster(), nextYear);
                for (Topic<?> topic : Topics.all()) {
                  if (topic.keeping().awaitsItsReaders()) {
                    assertThat(system.read(topic, any -> true)).as(topic.name()).isEmpty();
                  }
                }
              });
      Map<TopicPartition, RecordsToDelete> events = new HashMap<>();
      Topics.all().stream()
          .filter(topic -> topic.keeping() == Topic.Keeping.EVENTS)
          .flatMap(topic -> system.cluster().partitions(topic).stream())
          .forEach(partition -> events.put(partition, RecordsToDelete.beforeOffset(-1)));
      admin.deleteRecords(events).all().get();
    }
    MoreFiles.deleteRecursively(data.resolve("state"), RecursiveDeleteOption.ALLOW_INSECURE);

    try (var system = new RunningSystem(data, Listener.local())) {
      assertThat(system.verdicts("plant").content()).isEqualTo(verdicts);
      var client = new GatewayClient(new Connection(system.address(), null), "plant");
      assertThat(client.ask("why is the filter's differential pressure high?").getText())
          .contains("clogged");
      Path faulty = Path.of("examples/plant-faulty");
      assertThat(system.publish(faulty, "plant").content())
          .isEqualTo(Run.of("check", faulty, "--since", plant, "--format=json").content());
    }
  }

  @Test
  void keepsAndCountsWorkForAsLongAsItsProcessorIsDown() throws Exception {
    Path data = folder.resolve("data");
    Set<Role> noReviewer = EnumSet.of(Role.EXTRACTOR, Role.TALLY, Role.GATEWAY);
    try (var system = new RunningSystem(data, Listener.local(), ModelSettings.NONE, noReviewer);
        var admin = new ClusterAdmin(system.cluster())) {
      for (String ontology : List.of(Plant.SOUND, Plant.FAULTY)) {
        system.run("publish", Plant.save(folder, ontology), "--project=patient");
      }
      eventually()
          .untilAsserted(
              () ->
                  assertThat(system.http("GET", "/metrics", "").body())
                      .contains("ontostream_lag{processor=\"tally\"} 2.0"));

      Expiry.purge(system.cluster(), nextYear);

      assertThat(admin.duration(Topics.TERMS, "retention.ms")).isEqualTo(ClusterAdmin.FOR_EVER);
      assertThat(system.read(Topics.ONTOLOGY_CHANGES, any -> true)).isEmpty();
    }
    try (var system = new RunningSystem(data, Listener.local())) {
      eventually().until(() -> system.read(Topics.REVIEWS, any -> true).size() == 2);
    }
  }

  @Test
  @Tag("long")
  void keepsNoMoreAfterTenThousandCommitsThanAfterOneThousand() throws Exception {
    try (var system = new RunningSystem(folder, Listener.local())) {
      Size early = sizeAfter(system, 0, 1_024);
      Size late = sizeAfter(system, 1_024, 10_240);

      assertThat(late.keys()).isEqualTo(early.keys());
      assertThat(late.storedBytes()).isLessThan(early.storedBytes() * 11 / 10);
      assertThat(late.heapBytes()).isLessThan(early.heapBytes() * 3 / 2);
    }
  }

  private record Size(int keys, long storedBytes, long heapBytes) {}

  /** Each commit replaces a term with one that no earlier commit had. */
  private static Size sizeAfter(RunningSystem system, int from, int to) throws Exception {
    try (var sender = new Sender(system.cluster())) {
      for (int commit = from; commit < to; commit++) {
        String text = Plant.with(Plant.SOUND, "SubClassOf(:Tank%d :Valve)".formatted(commit));
        Change change =
            Change.newBuilder()
                .setProject(PROJECTS.get(commit % PROJECTS.size()))
                .setId("c" + commit)
                .build();
        sender.send(
            Topics.ONTOLOGY_CHANGES,
            Changes.split(change, Map.of("plant.ofn", text.getBytes(UTF_8))).get(0));
      }
    }
    for (String project : PROJECTS) {
      eventually()
          .atMost(Duration.ofMinutes(30))
          .pollInterval(Duration.ofSeconds(2))
          .ignoreExceptions()
          .until(
              () ->
                  system.verdicts(project).closingLine().get("revision").asInt()
                      == to / PROJECTS.size());
    }
    // The last sweep follows the last review.
    Thread.sleep(2000);
    int keys = 0;
    long bytes = 0;
    try (Admin admin = system.cluster().admin()) {
      for (String name :
          Maps.filterValues(configurations(admin), RetentionTest::isCompacted).keySet()) {
        Map<String, byte[]> live =
            system.mirror(new Topic<>(name, LedgerEntry.class, Topic.Keeping.STATE));
        keys += live.size();
        bytes += live.keySet().stream().mapToLong(key -> key.length() + live.get(key).length).sum();
      }
    }
    ManagementFactory.getMemoryMXBean().gc();
    var size =
        new Size(keys, bytes, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    System.out.printf("After %,d commits: %s%n", to, size);
    return size;
  }

  private static Map<String, Config> configurations(Admin admin) throws Exception {
    List<ConfigResource> topics =
        admin.listTopics().names().get().stream()
            .map(name -> new ConfigResource(ConfigResource.Type.TOPIC, name))
            .toList();
    return admin.describeConfigs(topics).all().get().entrySet().stream()
        .collect(Collectors.toMap(topic -> topic.getKey().name(), Map.Entry::getValue));
  }

  private static boolean isCompacted(Config config) {
    return config.get("cleanup.policy").value().equals("compact");
  }
}
