package io.ontostream.core.reasoning.isolation;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A JVM that runs {@link ReasonerMain}, as its parent sees it. Both run the same classes, and no
 * one else can write to their pipes, so Java's own serialisation serves.
 */
final class ReasonerProcess {
  /** These would choose another heap, or open the server's own ports again. */
  private static final Set<String> JVM_VARIABLES =
      Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** A pipe heeds neither a time limit nor an interrupt, so other threads wait on it. */
  private static final ExecutorService PIPES =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder()
              .setThreadFactory(work -> new Thread(null, work, "", ReasonerMain.STACK_BYTES))
              .setDaemon(true)
              .setNameFormat("reasoner-pipe-%d")
              .build());

  /**
   * @param result null where the process died, which it does when its heap is full
   * @param ranOut whether it took all the time that was allowed
   */
  record Attempt<T>(@Nullable T result, boolean ranOut) {}

  private final Process process;
  private final ObjectOutputStream out;
  private final ObjectInputStream in;

  /** Returns when it is ready. The optimising compiler does not earn its cost in brief turns. */
  ReasonerProcess(long megabytes, boolean brief) throws IOException {
    var command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + megabytes + "m",
            "-Xms32m",
            "-Xss" + ReasonerMain.STACK_BYTES,
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=" + (brief ? 1 : 4),
            "-XX:+ExitOnOutOfMemoryError",
            // Standard output is for results.
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-cp",
            System.getProperty("java.class.path"),
            ReasonerMain.class.getName());
    command.environment().keySet().removeAll(JVM_VARIABLES);
    this.process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try {
      this.out = new ObjectOutputStream(new BufferedOutputStream(process.getOutputStream()));
      out.flush();
      this.in = new ObjectInputStream(process.getInputStream());
    } catch (IOException e) {
      process.destroyForcibly();
      throw new IOException("Java ended at its start", e);
    }
  }

  <T extends Serializable> Attempt<T> attempt(Errand<T> errand, Duration allowed, Duration patience)
      throws InterruptedException {
    Stopwatch time = Stopwatch.createStarted();
    Future<T> result = PIPES.submit(() -> exchange(errand, allowed));
    try {
      return new Attempt<>(
          result.get(patience.toNanos(), TimeUnit.NANOSECONDS),
          time.elapsed().compareTo(allowed) >= 0);
    } catch (TimeoutException late) {
      return new Attempt<>(errand.lost("it did not finish in " + allowed.toSeconds() + " s"), true);
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof IOException ended
          && !(ended instanceof NotSerializableException)) {
        return new Attempt<>(null, false);
      }
      throw new IllegalStateException("An errand could not be sent to its process.", failure);
    }
  }

  @SuppressWarnings("unchecked") // The process sends what the errand returned.
  private <T extends Serializable> T exchange(Errand<T> errand, Duration allowed)
      throws IOException, ClassNotFoundException {
    out.writeObject(allowed);
    out.writeObject(errand);
    out.reset();
    out.flush();
    return (T) in.readObject();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  void kill() {
    // The process's own method would also close the pipe, and so wait for whoever writes to it.
    process.toHandle().destroyForcibly();
  }
}
