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
import java.util.concurrent.atomic.AtomicInteger;

/** Calls model servers from this process, for commands that have no broker and a user waiting. */
public final class DirectModels implements Models {
  private static final int ATTEMPTS = 3;

  /** After this many failed jobs in a row, a model is given up for the rest of the command. */
  private static final int MAX_FAILURES_IN_A_ROW = 8;

  private final ModelSettings settings;
  private final Router router;
  private final Semaphore slots;
  private final Map<Endpoint, AtomicInteger> failuresInARow = new ConcurrentHashMap<>();

  public DirectModels(
      ModelSettings settings, Map<String, String> environment, MeterRegistry meters) {
    this.settings = settings;
    this.router = new Router(settings, environment, meters);
    this.slots = new Semaphore(settings.inFlight(), true);
  }

  @Override
  public GenerationResult generate(Prompt prompt) {
    AtomicInteger failures =
        failuresInARow.computeIfAbsent(
            requireNonNull(settings.routes().get(prompt.getTask())),
            endpoint -> new AtomicInteger());
    slots.acquireUninterruptibly();
    try {
      GenerationRequest request = Requests.of(prompt, settings.timeout());
      if (failures.get() >= MAX_FAILURES_IN_A_ROW) {
        return Requests.failed(request, "it has failed too often");
      }
      GenerationResult result = router.run(request, ATTEMPTS);
      failures.updateAndGet(count -> result.getFailure() == null ? 0 : count + 1);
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
}
