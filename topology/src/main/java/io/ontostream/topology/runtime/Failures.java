package io.ontostream.topology.runtime;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ExecutionError;
import com.google.common.util.concurrent.UncheckedExecutionException;
import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.schemas.SchemaRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.errors.StreamsException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells a record's own fault from trouble around it, which a retry can cure. */
public final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);
  private static final int MAX_LENGTH = 2000;

  private Failures() {}

  /** Rethrows what is not the record's fault; Streams then aborts and takes the work up again. */
  public static void rethrowIfTransient(Throwable failure) {
    for (Throwable cause : Throwables.getCausalChain(failure)) {
      if (cause instanceof StreamsException
          || cause instanceof SchemaRegistry.UnavailableException
          || cause instanceof RejectedExecutionException) {
        throw (RuntimeException) cause;
      }
      if (cause instanceof InterruptedException || isShuttingDown()) {
        throw new StreamsException("Stopped in the middle of the work.", cause);
      }
    }
  }

  /** Libraries fail once the process is told to stop. Java tells of that only by refusing hooks. */
  private static boolean isShuttingDown() {
    try {
      Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
      return false;
    } catch (IllegalStateException shuttingDown) {
      return true;
    }
  }

  /** Runs the work, and hands {@code otherwise} a failure that a retry would not cure. */
  public static void attempt(Runnable work, Consumer<Throwable> otherwise) {
    try {
      work.run();
    } catch (RuntimeException | Error e) {
      rethrowIfTransient(e);
      otherwise.accept(e);
    }
  }

  /**
   * For a reader with no transaction to abort: it waits for the registry, and skips a bad record.
   */
  static void retryOrSkip(String topic, Runnable delivery) {
    while (true) {
      try {
        delivery.run();
        return;
      } catch (SchemaRegistry.UnavailableException e) {
        LOG.warn(e.getMessage());
        Uninterruptibles.sleepUninterruptibly(RETRY_PAUSE);
      } catch (StreamsException e) {
        throw e;
      } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
        LOG.warn("Skipped a record of {}: {}", topic, e.toString());
        return;
      }
    }
  }

  /** One line for people. */
  public static String describe(Throwable failure) {
    if ((failure instanceof CompletionException
            || failure instanceof ExecutionException
            || failure instanceof UncheckedExecutionException
            || failure instanceof ExecutionError)
        && failure.getCause() != null) {
      return describe(failure.getCause());
    }
    boolean explainsItself =
        failure instanceof KafkaException
            || failure instanceof IOException
            || failure instanceof IllegalArgumentException;
    String message = failure.getMessage();
    return Ascii.truncate(
        explainsItself && message != null ? message : failure.toString(), MAX_LENGTH, "…");
  }
}
