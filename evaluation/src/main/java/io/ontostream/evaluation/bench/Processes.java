package io.ontostream.evaluation.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Times whole processes, from their start to their exit. */
final class Processes {
  private static final String LAUNCHER =
      Path.of(System.getProperty("ontostream.home", ""), "ontostream").toAbsolutePath().toString();
  private static final Set<Integer> REVIEWED = Set.of(0, 1, 3);
  private static final int POLL_MILLIS = 20;

  final Samples seconds = new Samples();
  final Samples peakMegabytes = new Samples();
  private final Duration limit;
  private int status;

  Processes() {
    this(Duration.ofDays(1));
  }

  /** A run that takes longer is stopped, and counts as a failure. */
  Processes(Duration limit) {
    this.limit = limit;
  }

  static ProcessBuilder ontostream(Object... arguments) {
    return new ProcessBuilder(
        Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments).map(Object::toString)).toList());
  }

  /** Runs one of our commands that prints a review. */
  void review(Object... arguments) throws IOException, InterruptedException {
    run(ontostream(arguments), REVIEWED);
  }

  void run(ProcessBuilder command, Set<Integer> goodStatuses)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process =
        command.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD).start();
    double peak = Double.NaN;
    while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      peak = megabytes(process, "VmHWM").orElse(peak);
      if (System.nanoTime() - start > limit.toNanos()) {
        process.destroyForcibly();
        throw new IOException("It was stopped after " + limit.toSeconds() + " s.");
      }
    }
    if (!goodStatuses.contains(process.exitValue())) {
      throw new IOException(
          "%s exited with %d.".formatted(String.join(" ", command.command()), process.exitValue()));
    }
    seconds.addSecondsSince(start);
    peakMegabytes.add(peak);
    status = Math.max(status, process.exitValue());
  }

  /** The highest of the runs, so that it is 3 where any left something undecided. */
  int status() {
    return status;
  }

  /** A figure of Linux's process status; nothing on other systems, or once the process is gone. */
  static Optional<Double> megabytes(Process process, String name) {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
          .filter(line -> line.startsWith(name))
          .map(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
          .findFirst();
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
