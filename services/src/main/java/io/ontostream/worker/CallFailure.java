package io.ontostream.worker;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import dev.langchain4j.exception.HttpException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Why a call failed.
 *
 * @param cause our own words, fit for a topic
 * @param serverSaid why the server refused the request, for the log alone; empty where it did not
 *     say, and for other failures, whose texts may hold part of a key
 */
record CallFailure(String cause, Kind kind, String serverSaid) {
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

  private static final int LONGEST_REASON = 400;

  /** A reply that came, and is of no use. */
  static final class UnusableReply extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnusableReply(String cause) {
      super(cause);
    }
  }

  CallFailure(String cause, Kind kind) {
    this(cause, kind, "");
  }

  static CallFailure of(Throwable failure) {
    for (Throwable cause : Throwables.getCausalChain(failure)) {
      if (cause instanceof HttpException http) {
        int status = http.statusCode();
        return new CallFailure(
            "it answered HTTP " + status + hint(status),
            kind(status),
            status == 400 || status == 422 ? oneLine(http.getMessage()) : "");
      } else if (cause instanceof UnusableReply unusable) {
        return new CallFailure(String.valueOf(unusable.getMessage()), Kind.LASTING);
      } else if (cause instanceof JsonProcessingException) {
        return UNREADABLE;
      } else if (cause instanceof IOException) {
        return new CallFailure(
            "the connection failed (" + cause.getClass().getSimpleName() + ")", Kind.OUTAGE);
      }
    }
    return UNREADABLE;
  }

  private static String oneLine(@Nullable String body) {
    return Ascii.truncate(
        CharMatcher.whitespace()
            .or(CharMatcher.javaIsoControl())
            .trimAndCollapseFrom(Strings.nullToEmpty(body), ' '),
        LONGEST_REASON,
        "…");
  }

  private static Kind kind(int status) {
    return switch (status) {
      case 429, 502, 503, 529 -> Kind.OUTAGE;
      default -> status >= 500 || status == 408 ? Kind.DOUBTFUL : Kind.LASTING;
    };
  }

  private static String hint(int status) {
    return switch (status) {
      case 401, 403 -> "; check the key";
      case 404 -> "; check the model's name, and that the URL ends in /v1";
      default -> "";
    };
  }
}
