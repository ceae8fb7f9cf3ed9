package io.ontostream.worker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.ontostream.core.generation.Mode;
import io.ontostream.core.ontology.yaml.YamlFile;
import io.ontostream.core.ontology.yaml.YamlValue;
import io.ontostream.events.ModelTask;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The models file. It is the operator's, and never read from a repository: a commit must not be
 * able to choose where prompts and keys go.
 */
public final class ModelsFile {
  private static final String ANTHROPIC_URL = "https://api.anthropic.com/v1";

  private ModelsFile() {}

  public static ModelSettings read(Path file) {
    return YamlFile.ofOperator(file, "docs/models.md").read(ModelsFile::settings);
  }

  private static ModelSettings settings(YamlValue root) {
    YamlValue.Fields given =
        root.fields("setting", "models", "default", "tasks", "budget", "in-flight", "timeout");
    ModelSettings usual = ModelSettings.NONE;
    int budget = requireNonNullElse(given.get("budget").optionalNumber(), usual.budget());
    int inFlight = requireNonNullElse(given.get("in-flight").optionalNumber(), usual.inFlight());
    Integer timeout = given.get("timeout").optionalNumber();
    Map<String, Endpoint> endpoints = new TreeMap<>();
    given
        .get("models")
        .entries(YamlValue::text)
        .forEach((key, server) -> endpoints.put(key, endpoint(key, server)));
    checkArgument(!endpoints.isEmpty(), "The file names no model.");
    Map<ModelTask, Endpoint> routes = new EnumMap<>(ModelTask.class);
    Map<ModelTask, Mode> modes = new EnumMap<>(ModelTask.class);
    if (!given.get("default").isAbsent()) {
      Endpoint fallback = named(endpoints, given.get("default").text());
      Arrays.stream(ModelTask.values()).forEach(task -> routes.put(task, fallback));
    }
    for (var entry : given.get("tasks").entries(YamlValue::text).entrySet()) {
      ModelTask task = ModelSettings.parse(ModelTask.class, "task", entry.getKey());
      YamlValue.Fields route = entry.getValue().fields("setting", "model", "mode");
      if (!route.get("model").isAbsent()) {
        routes.put(task, named(endpoints, route.get("model").text()));
      }
      if (!route.get("mode").isAbsent()) {
        modes.put(task, ModelSettings.parse(Mode.class, "mode", route.get("mode").text()));
      }
    }
    checkArgument(!routes.isEmpty(), "No task has a model. Name one under default or tasks.");
    return new ModelSettings(
        routes,
        modes,
        budget,
        inFlight,
        timeout == null ? usual.timeout() : Duration.ofSeconds(timeout));
  }

  private static Endpoint endpoint(String key, YamlValue value) {
    YamlValue.Fields server =
        value.fields("setting", "api", "url", "name", "key-env", "adapter", "temperature");
    String url = server.get("url").optionalText();
    String keyVariable = server.get("key-env").optionalText();
    Endpoint.Api api =
        ModelSettings.parse(
            Endpoint.Api.class,
            "api",
            requireNonNullElse(server.get("api").optionalText(), "openai"));
    boolean anthropic = api == Endpoint.Api.ANTHROPIC;
    checkArgument(url != null || anthropic, "The model %s needs a url.", key);
    checkArgument(keyVariable != null || !anthropic, "The model %s needs a key-env.", key);
    return new Endpoint(
        api,
        requireNonNullElse(url, ANTHROPIC_URL),
        requireNonNullElse(server.get("name").optionalText(), key),
        keyVariable,
        server.get("adapter").optionalNumber(),
        server.get("temperature").optionalDecimal());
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
