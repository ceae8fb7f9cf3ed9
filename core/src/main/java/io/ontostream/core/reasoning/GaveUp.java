package io.ontostream.core.reasoning;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import java.util.Objects;

/** A reasoner ran out of time or refused its input. The message is a clause that says which. */
final class GaveUp extends Exception {
  private static final long serialVersionUID = 1;

  GaveUp(String reason) {
    super(reason, null, false, false);
  }

  static GaveUp on(Throwable failure) {
    if (Throwables.getRootCause(failure) instanceof OutOfMemoryError) {
      return new GaveUp("it ran out of memory (allow more with JAVA_OPTS, such as -Xmx8g)");
    }
    String cause = Objects.toString(failure.getMessage(), failure.getClass().getSimpleName());
    return new GaveUp(
        "it refused the axioms (" + Ascii.truncate(cause.replaceAll("\\s+", " "), 300, "…") + ")");
  }

  String reason() {
    return String.valueOf(getMessage());
  }
}
