package io.ontostream.worker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.ontostream.core.generation.Mode;
import io.ontostream.events.ModelTask;
import io.ontostream.settings.YamlFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The models file. It is the operator's, and never read from a repository: a commit must not be
 * able to choose where prompts and keys go.
 */
public record ModelsFile(
    @Nullable Map<String, @Nullable Server> models,
    @JsonProperty("default") @Nullable String fallback,
    @Nullable Map<String, @Nullable Route> tasks,
    @Nullable Integer budget,
    @JsonProperty("in-flight") @Nullable Integer inFlight,
    @Nullable Integer timeout) {
  private static final String ANTHROPIC_URL = "https://api.anthropic.com/v1";

  record Server(
      @Nullable String api,
      @Nullable String url,
      @Nullable String name,
      @JsonProperty("key-env") @Nullable String keyVariable,
      @Nullable Integer adapter,
      @Nullable Double temperature) {}

  record Route(@Nullable String model, @Nullable String mode) {}

  public static ModelSettings read(Path file) {
    return new YamlFile(file, "docs/models.md").read(ModelsFile.class, ModelsFile::settings);
  }

  private ModelSettings settings() {
    Map<String, Endpoint> endpoints = new TreeMap<>();
    if (models != null) {
      models.forEach((key, server) -> endpoints.put(key, endpoint(key, server)));
    }
    checkArgument(!endpoints.isEmpty(), "The file names no model.");
    Map<ModelTask, Endpoint> routes = new EnumMap<>(ModelTask.class);
    Map<ModelTask, Mode> modes = new EnumMap<>(ModelTask.class);
    if (fallback != null) {
      Endpoint usual = named(endpoints, fallback);
      Arrays.stream(ModelTask.values()).forEach(task -> routes.put(task, usual));
    }
    if (tasks != null) {
      tasks.forEach(
          (name, route) -> {
            ModelTask task = ModelSettings.parse(ModelTask.class, "task", name);
            if (route != null && route.model() != null) {
              routes.put(task, named(endpoints, route.model()));
            }
            if (route != null && route.mode() != null) {
              modes.put(task, ModelSettings.parse(Mode.class, "mode", route.mode()));
            }
          });
    }
    checkArgument(!routes.isEmpty(), "No task has a model. Name one under default or tasks.");
    ModelSettings usual = ModelSettings.NONE;
    return new ModelSettings(
        routes,
        modes,
        requireNonNullElse(budget, usual.budget()),
        requireNonNullElse(inFlight, usual.inFlight()),
        timeout == null ? usual.timeout() : Duration.ofSeconds(timeout));
  }

  private static Endpoint endpoint(String key, @Nullable Server server) {
    if (server == null) {
      throw new IllegalArgumentException("The model " + key + " needs a url.");
    }
    Endpoint.Api api =
        ModelSettings.parse(Endpoint.Api.class, "api", requireNonNullElse(server.api(), "openai"));
    boolean anthropic = api == Endpoint.Api.ANTHROPIC;
    checkArgument(server.url() != null || anthropic, "The model %s needs a url.", key);
    checkArgument(server.keyVariable() != null || !anthropic, "The model %s needs a key-env.", key);
    return new Endpoint(
        api,
        requireNonNullElse(server.url(), ANTHROPIC_URL),
        requireNonNullElse(server.name(), key),
        server.keyVariable(),
        server.adapter(),
        server.temperature());
  }

  private static Endpoint named(Map<String, Endpoint> endpoints, String key) {
    checkArgument(
        endpoints.containsKey(key),
        "There is no model \"%s\". Use one of: %s.",
        key,
        String.join(", ", endpoints.keySet()));
    return requireNonNull(endpoints.get(key));
  }
}
