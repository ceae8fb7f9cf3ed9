package io.ontostream.core.generation;

import io.ontostream.events.GenerationResult;
import io.ontostream.events.Prompt;

/** Where prompts go: straight to model servers, or to the worker pool. */
public interface Models extends AutoCloseable {
  /** Waits for the reply. A model that fails or is late gives a result that says so. */
  GenerationResult generate(Prompt prompt);

  @Override
  void close();
}
