package io.ontostream.tests.models;

import static io.ontostream.tests.harness.RunningSystem.eventually;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.ontostream.core.generation.Mode;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Requests;
import io.ontostream.core.generation.Shape;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.worker.Endpoint;
import io.ontostream.worker.ModelSettings;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The whole system, with a model for every task. */
public final class Pool {
  private Pool() {}

  public static ModelSettings settings(
      String url,
      String name,
      Map<ModelTask, Mode> modes,
      int budget,
      int inFlight,
      int timeoutSeconds) {
    var endpoint = new Endpoint(url, name, null);
    return new ModelSettings(
        Maps.toMap(List.of(ModelTask.values()), task -> endpoint),
        modes,
        budget,
        inFlight,
        Duration.ofSeconds(timeoutSeconds));
  }

  public static Prompt prompt(String term) {
    return Prompts.of(ModelTask.DEFINE, ImmutableMap.of("term", term), Shape.object(), 10);
  }

  /** Queues a job as a processor would, and returns its id. */
  static String queue(RunningSystem system, Prompt prompt, Duration patience) throws Exception {
    GenerationRequest request = Requests.of(prompt, patience);
    system.send(
        system
            .cluster()
            .catalogue()
            .record(Topics.GENERATION_REQUESTS, 0, request.getId(), request));
    return request.getId();
  }

  static List<GenerationResult> awaitResults(
      RunningSystem system, Collection<String> ids, int count) {
    return eventually()
        .pollInterval(Duration.ofMillis(200))
        .until(
            () -> system.read(Topics.GENERATION_RESULTS, result -> ids.contains(result.getId())),
            results -> results.size() >= count);
  }

  /** The sum of the samples that start so. */
  static double metric(RunningSystem system, String start) {
    return system
        .http("GET", "/metrics", "")
        .body()
        .lines()
        .filter(line -> line.startsWith("ontostream_model_" + start))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
        .sum();
  }
}
