package io.ontostream.core.generation;

/** When a task goes to a model. */
public enum Mode {
  OFF,
  /** Only where the reader or the reasoner could not settle it. */
  UNSURE,
  /** Always, and in place of our own method. The gate still applies. */
  ONLY
}
