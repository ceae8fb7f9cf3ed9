package io.ontostream.cli;

import io.ontostream.schemas.TopicLayout;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How missing topics are created. */
final class LayoutOptions {
  @Option(
      names = "--topic-prefix",
      paramLabel = "TEXT",
      description = "Goes before the name of every topic and consumer group.")
  String prefix = "";

  @Option(
      names = "--partitions",
      paramLabel = "N",
      description = "Of each topic, when they are first created (default: 2 for up, else 6).")
  @Nullable Integer partitions;

  @Option(
      names = "--replication",
      paramLabel = "N",
      description = "Copies of each new topic (default: the cluster's).")
  int replication;

  @Option(
      names = "--retention-days",
      paramLabel = "N",
      description = "How long new topics keep events (default: ${DEFAULT-VALUE}).")
  int retentionDays = 7;

  TopicLayout layout(int defaultPartitions) {
    return new TopicLayout(
        prefix,
        partitions == null ? defaultPartitions : partitions,
        replication,
        Duration.ofDays(retentionDays));
  }
}
