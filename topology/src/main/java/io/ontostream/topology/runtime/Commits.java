package io.ontostream.topology.runtime;

import java.time.Duration;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.jspecify.annotations.Nullable;

/**
 * Commits at the start and at the end of a burst of urgent work, and leaves the middle to the
 * commit interval. A lone record then waits for nothing, and thousands do not pay for a transaction
 * each.
 */
final class Commits {
  private static final Duration TICK = Duration.ofMillis(1);

  private final ProcessingContext context;
  private @Nullable Cancellable burst;
  private boolean workedSinceTick;
  private boolean uncommitted;

  Commits(ProcessingContext context) {
    this.context = context;
  }

  void hurry() {
    workedSinceTick = true;
    uncommitted = burst != null;
    if (burst == null) {
      context.commit();
      burst = context.schedule(TICK, PunctuationType.WALL_CLOCK_TIME, now -> tick());
    }
  }

  /** Streams takes a waiting record between two ticks, so a tick with no work means none waits. */
  private void tick() {
    if (!workedSinceTick && burst != null) {
      burst.cancel();
      burst = null;
      if (uncommitted) {
        context.commit();
      }
    }
    workedSinceTick = false;
  }
}
