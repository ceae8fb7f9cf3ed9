package io.ontostream.topology.runtime;

/** Something that runs until it is closed. */
public interface Service extends AutoCloseable {
  /** Whether work can flow through it now. */
  default boolean isReady() {
    return true;
  }

  /** What to tell the user while it is not ready. */
  default String whyNotReady() {
    return "Work cannot flow yet.";
  }

  /** False once it has stopped for good, and only a restart helps. */
  default boolean isAlive() {
    return true;
  }

  /** What to tell the user once it is not alive. */
  default String whyStopped() {
    return "A part of this process has stopped. ONTOSTREAM_LIBRARY_LOG=WARN shows Kafka's reasons.";
  }

  @Override
  void close();
}
