package io.ontostream.core.finding;

import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import org.jspecify.annotations.Nullable;

/** Makes problems: what is wrong and belongs to no term. */
public final class Problems {
  private Problems() {}

  /** A problem from the check that is named after its code. */
  public static Problem of(
      Code code, Severity severity, String message, @Nullable String file, @Nullable Integer line) {
    return new Problem(code.name(), severity, message, file, line, code.checkId(), null, 1);
  }
}
