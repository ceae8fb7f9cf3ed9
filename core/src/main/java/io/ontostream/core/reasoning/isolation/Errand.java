package io.ontostream.core.reasoning.isolation;

import java.io.Serializable;
import java.time.Duration;

/** Reasoning that can be done in any process, and again from the start. */
public interface Errand<T extends Serializable> extends Serializable {
  /** Returns what it has when the time is up. */
  T run(Duration allowed);

  /** Whether more time could not improve on the result. */
  boolean isFinal(T result);

  /** The result where its process was killed, or died. The reason is a clause. */
  T lost(String reason);
}
