package io.ontostream.evaluation.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The seconds of CPU that each part of {@code up} has used, told by Linux from its threads' names.
 */
record CpuUse(Map<String, Double> byThread, double total) {
  private static final double TICKS_A_SECOND = 100;
  private static final int USER_TICKS = 11;
  private static final int SYSTEM_TICKS = 12;

  /** Linux keeps 15 characters of a name. */
  private static final ImmutableMap<String, String> THREADS =
      ImmutableMap.of(
          "extractor", "extract-|read-manuals|ontostream-extr|ForkJoinPool|elk-",
          "reviewer", "review-|ontostream-revi",
          "questioner", "question-|ontostream-ques",
          "injector", "inject-|ontostream-inje",
          "tally", "tally-|ontostream-tall",
          "answerer", "answer-|index-|ontostream-answ",
          "gateway", "Jetty|follow-",
          "Kafka", "data-plane|group-coord|kafka-|Txn|AddPartitions|executor-|Expiration");

  /** Empty on other systems. */
  static CpuUse of(Process process) throws IOException {
    Path folder = Path.of("/proc", Long.toString(process.pid()));
    if (!Files.isDirectory(folder)) {
      return new CpuUse(Map.of(), 0);
    }
    try (Stream<Path> tasks = Files.list(folder.resolve("task"))) {
      return new CpuUse(
          tasks
              .flatMap(task -> stat(task).stream())
              .collect(
                  Collectors.toMap(
                      stat -> stat.substring(0, stat.lastIndexOf(')')), CpuUse::seconds)),
          seconds(stat(folder).orElseThrow()));
    }
  }

  /** What was used after the earlier reading, for each of so many pieces of work. */
  String since(CpuUse earlier, int count, String piece) {
    Map<String, Double> byPart = new LinkedHashMap<>();
    if (!byThread.isEmpty()) {
      THREADS.forEach((part, names) -> byPart.put(part, since(earlier, names)));
      // The garbage collector, the compiler, and threads that have ended.
      byPart.put(
          "rest", total - earlier.total - byPart.values().stream().mapToDouble(each -> each).sum());
    }
    return byPart.entrySet().stream()
        .map(part -> "%s %.2f".formatted(part.getKey(), part.getValue() * 1000 / count))
        .collect(Collectors.joining(", ", "CPU ms for each " + piece + ": ", ""));
  }

  /** Thread by thread, or one that ended in between would be taken off the others. */
  private double since(CpuUse earlier, String names) {
    Pattern named = Pattern.compile("^\\d+ \\((" + names + ")");
    return byThread.entrySet().stream()
        .filter(thread -> named.matcher(thread.getKey()).find())
        .mapToDouble(
            thread -> thread.getValue() - earlier.byThread.getOrDefault(thread.getKey(), 0.0))
        .sum();
  }

  private static Optional<String> stat(Path task) {
    try {
      return Optional.of(Files.readString(task.resolve("stat"), ISO_8859_1));
    } catch (IOException ended) {
      return Optional.empty();
    }
  }

  private static double seconds(String stat) {
    List<String> fields = Splitter.on(' ').splitToList(stat.substring(stat.lastIndexOf(')') + 2));
    return (Long.parseLong(fields.get(USER_TICKS)) + Long.parseLong(fields.get(SYSTEM_TICKS)))
        / TICKS_A_SECOND;
  }
}
