package io.ontostream.topology.runtime;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import io.ontostream.schemas.SchemaRegistry;
import java.io.IOException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.errors.StreamsException;

/** Tells a record's own fault from trouble around it, which a retry can cure. */
public final class Failures {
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
      if (cause instanceof InterruptedException) {
        throw new StreamsException("Stopped in the middle of the work.", cause);
      }
    }
  }

  /** One line for people. */
  public static String describe(Throwable failure) {
    if ((failure instanceof CompletionException || failure instanceof ExecutionException)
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
