package io.ontostream.worker;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.core.generation.Mode;
import io.ontostream.core.generation.Requests;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.ModelTask;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Sends each job to its task's model, unless that model has answered the same prompt before. */
final class Router implements AutoCloseable {
  private static final long CACHE_CHARACTERS = 32L << 20;
  private static final int ENTRY_OVERHEAD = 200;

  private record Key(String model, String id) {}

  private final Map<ModelTask, ModelServer> servers = new EnumMap<>(ModelTask.class);
  private final ExecutorService calls =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setNameFormat("model-call-%d").setDaemon(true).build());
  private final Cache<Key, String> replies =
      Caffeine.newBuilder()
          .maximumWeight(CACHE_CHARACTERS)
          .weigher((Key key, String text) -> ENTRY_OVERHEAD + text.length())
          .build();
  private final MeterRegistry meters;

  Router(ModelSettings settings, Map<String, String> environment, MeterRegistry meters) {
    this.meters = meters;
    Map<Endpoint, ModelServer> distinct = new HashMap<>();
    settings
        .routes()
        .forEach(
            (task, endpoint) -> {
              if (settings.modes().get(task) != Mode.OFF) {
                servers.put(
                    task,
                    distinct.computeIfAbsent(
                        endpoint,
                        same ->
                            new ModelServer(
                                endpoint,
                                new ChatClient(endpoint, environment),
                                settings.timeout(),
                                calls,
                                meters)));
              }
            });
  }

  GenerationResult run(GenerationRequest request, int maxAttempts) throws InterruptedException {
    String task = ModelSettings.name(request.getPrompt().getTask());
    ModelServer server = servers.get(request.getPrompt().getTask());
    if (server == null) {
      return Requests.failed(request, "this worker has no model for the task " + task);
    }
    String known = replies.getIfPresent(new Key(server.model(), request.getId()));
    if (known != null) {
      meters.counter("ontostream.model.cache.hits", "task", task).increment();
      return new GenerationResult(
          request.getId(), server.model(), known, null, request.getDeadline());
    }
    GenerationResult result = server.run(request, maxAttempts);
    remember(result);
    return result;
  }

  /** The first reply wins, and neither a failure nor an empty reply is kept. */
  void remember(GenerationResult result) {
    if (result.getFailure() == null && !result.getText().isBlank()) {
      replies.asMap().putIfAbsent(new Key(result.getModel(), result.getId()), result.getText());
    }
  }

  @Override
  public void close() {
    calls.shutdownNow();
  }
}
