package io.ontostream.cli;

import com.google.common.base.Throwables;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.schemas.SchemaRegistry;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.kafka.common.KafkaException;
import org.slf4j.LoggerFactory;

/** Puts a failure into one line for the user. */
final class Failures {
  private Failures() {}

  static String describe(Throwable failure) {
    for (Throwable cause : Throwables.getCausalChain(failure)) {
      if (cause instanceof UnusableInputException
          || cause instanceof SchemaRegistry.UnavailableException) {
        return String.valueOf(cause.getMessage());
      } else if (cause instanceof OutOfMemoryError) {
        return "Out of memory. Allow more with JAVA_OPTS, such as -Xmx8g.";
      } else if (cause instanceof NoSuchFileException missing) {
        return missing.getFile() + ": There is no such file or folder.";
      } else if (cause instanceof AccessDeniedException denied) {
        return denied.getFile() + ": Permission denied.";
      } else if (cause instanceof IOException && cause.getMessage() != null) {
        return cause.getMessage();
      }
    }
    if (failure instanceof IllegalArgumentException
        || failure instanceof KafkaException
        || failure instanceof SchemaRegistry.RefusedException) {
      return String.valueOf(failure.getMessage());
    }
    LoggerFactory.getLogger(Failures.class).debug("Internal error", failure);
    return "Internal error: "
        + Throwables.getRootCause(failure)
        + ". ONTOSTREAM_LOG=DEBUG shows where.";
  }
}
