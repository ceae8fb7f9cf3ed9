package io.ontostream.topology.generation;

import com.google.common.collect.Comparators;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.ModelTask;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import java.time.Duration;

/**
 * A queue of the worker pool. Each has workers' slots to itself, so neither waits for the other.
 */
public enum Lane {
  /** An operator is waiting, and gets the model-free answer when the time is up. */
  URGENT,
  /** Nobody is waiting, so a job outlasts a model server's outage. */
  BULK;

  /** Less than the gateway waits for an answer. */
  private static final Duration LONGEST_URGENT = Duration.ofSeconds(45);

  private static final Duration BULK_PATIENCE = Duration.ofHours(1);
  private static final int URGENT_ATTEMPTS = 3;

  public static Lane of(ModelTask task) {
    return task == ModelTask.ANSWER || task == ModelTask.QUERY ? URGENT : BULK;
  }

  public Topic<GenerationRequest> topic() {
    return this == URGENT ? Topics.URGENT_GENERATION_REQUESTS : Topics.GENERATION_REQUESTS;
  }

  /** From a job's sending to its deadline. */
  public Duration patience(Duration callTimeout) {
    return this == URGENT
        ? Comparators.min(callTimeout.dividedBy(2), LONGEST_URGENT)
        : BULK_PATIENCE;
  }

  public int maxAttempts() {
    return this == URGENT ? URGENT_ATTEMPTS : Integer.MAX_VALUE;
  }
}
