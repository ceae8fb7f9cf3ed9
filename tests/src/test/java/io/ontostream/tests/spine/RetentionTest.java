package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.ontostream.cli.output.Json;
import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.events.Change;
import io.ontostream.events.LedgerEntry;
import io.ontostream.gateway.Sender;
import io.ontostream.node.Listener;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
      Map<TopicPartition, RecordsToDelete> all = new HashMap<>();
      configurations(admin)
          .forEach(
              (topic, config) -> {
                if (!isCompacted(config)) {

                  all.put(new TopicPartition(topic, 0), RecordsToDelete.beforeOffset(-1));
                  if (!topic.startsWith("generation.requests")) {
                    all.put(new TopicPartition(topic, 1), RecordsToDelete.beforeOffset(-1));
                  }
                }
              });
      eventually()
          .until(
              () ->
                  Json.MAPPER
                      .readTree(system.http("GET", "/api/lag", "").body())
                      .findValues("lag")
                      .stream()
                      .allMatch(lag -> lag.asLong() == 0));
      admin.deleteRecords(all).all().get();
      assertThat(system.read(Topics.ONTOLOGY_CHANGES, any -> true)).isEmpty();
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
