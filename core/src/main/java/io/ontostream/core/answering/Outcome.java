package io.ontostream.core.answering;

import io.ontostream.events.Source;
import org.jspecify.annotations.Nullable;

/**
 * What the manuals have to say: a draft, or else a reason and the passage that came nearest.
 *
 * @param settled whether the refusal stands however well the manuals are read
 */
record Outcome(@Nullable Draft draft, String reason, @Nullable Source nearest, boolean settled) {
  static Outcome of(Draft draft) {
    return new Outcome(draft, "", null, false);
  }

  static Outcome refusal(String reason, @Nullable Source nearest) {
    return new Outcome(null, reason, nearest, false);
  }

  static Outcome settled(String reason) {
    return new Outcome(null, reason, null, true);
  }
}
