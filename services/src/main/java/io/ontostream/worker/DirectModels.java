package io.ontostream.worker;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.core.generation.Models;
import io.ontostream.core.generation.Requests;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.Prompt;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** Calls model servers from this process, for commands that have no broker and a user waiting. */
public final class DirectModels implements Models {
  private static final int ATTEMPTS = 3;
  private static final int MAX_FAILURES_IN_A_ROW = 8;

  private final ModelSettings settings;
  private final Router router;
  private final Semaphore slots;
  private final Map<Endpoint, Health> health = new ConcurrentHashMap<>();

  public DirectModels(
      ModelSettings settings, Map<String, String> environment, MeterRegistry meters) {
    this.settings = settings;
    this.router = new Router(settings, environment, meters);
    this.slots = new Semaphore(settings.inFlight(), true);
  }

  @Override
  public GenerationResult generate(Prompt prompt) {
    Health model =
        health.computeIfAbsent(
            requireNonNull(settings.routes().get(prompt.getTask())), endpoint -> new Health());
    slots.acquireUninterruptibly();
    try {
      GenerationRequest request = Requests.of(prompt, settings.timeout());
      if (model.isGivenUp()) {
        return Requests.failed(request, "it has failed too often");
      }
      GenerationResult result = router.run(request, ATTEMPTS);
      model.note(result.getFailure() == null, Requests.remainingMillis(request) <= 0);
      return result;
    } catch (InterruptedException e) {
      throw Requests.stopped(e);
    } finally {
      slots.release();
    }
  }

  @Override
  public void close() {
    router.close();
  }

  /**
   * A model that keeps failing, or hangs before its first reply, is spared the rest of the command.
   */
  private static final class Health {
    private boolean hasReplied;
    private int failuresInARow;

    synchronized void note(boolean replied, boolean late) {
      hasReplied |= replied;
      failuresInARow =
          replied ? 0 : failuresInARow + (late && !hasReplied ? MAX_FAILURES_IN_A_ROW : 1);
    }

    synchronized boolean isGivenUp() {
      return failuresInARow >= MAX_FAILURES_IN_A_ROW;
    }
  }
}
