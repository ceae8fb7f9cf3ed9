package io.ontostream.worker;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Throwables;
import dev.langchain4j.exception.HttpException;
import java.io.IOException;

/**
 * Why a call failed, in words fit for a log and a topic. They quote nothing that the server said,
 * which may hold part of a key.
 */
record CallFailure(String cause, Kind kind) {
  enum Kind {
    /** The server is away or full, which is no job's fault. */
    OUTAGE,
    /** The server's fault or this job's. */
    DOUBTFUL,
    /** The same call will fail again. */
    LASTING
  }

  static final CallFailure TIMEOUT =
      new CallFailure(
          "it did not answer in time; a slow server needs a longer --model-timeout or a lower --model-in-flight",
          Kind.DOUBTFUL);
  static final CallFailure UNREADABLE =
      new CallFailure("its response is not a chat reply", Kind.LASTING);

  static CallFailure of(Throwable failure) {
    for (Throwable cause : Throwables.getCausalChain(failure)) {
      if (cause instanceof HttpException http) {
        int status = http.statusCode();
        return new CallFailure("it answered HTTP " + status + hint(status), kind(status));
      } else if (cause instanceof JsonProcessingException) {
        return UNREADABLE;
      } else if (cause instanceof IOException) {
        return new CallFailure(
            "the connection failed (" + cause.getClass().getSimpleName() + ")", Kind.OUTAGE);
      }
    }
    return UNREADABLE;
  }

  private static Kind kind(int status) {
    return switch (status) {
      case 429, 502, 503, 529 -> Kind.OUTAGE;
      default -> status >= 500 || status == 408 ? Kind.DOUBTFUL : Kind.LASTING;
    };
  }

  private static String hint(int status) {
    return switch (status) {
      case 400, 422 -> "; it must take JSON Schema replies and prompts of 4,000 tokens";
      case 401, 403 -> "; check the key";
      case 404 -> "; check the model's name, and that the URL ends in /v1";
      default -> "";
    };
  }
}
