package io.ontostream.topology.runtime;

/** Something that runs until it is closed. */
public interface Service extends AutoCloseable {
  /** Whether work can flow through it now. */
  default boolean isReady() {
    return true;
  }

  /** False once it has stopped for good, and only a restart helps. */
  default boolean isAlive() {
    return true;
  }

  @Override
  void close();
}
