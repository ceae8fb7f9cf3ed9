package io.ontostream.worker;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import io.ontostream.core.generation.Mode;
import io.ontostream.core.ontology.TextFiles;
import io.ontostream.core.ontology.UnusableInputException;
import io.ontostream.core.review.Code;
import io.ontostream.events.ModelTask;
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
      @Nullable Integer adapter) {}

  record Route(@Nullable String model, @Nullable String mode) {}

  public static ModelSettings read(Path file) {
    String text = TextFiles.read(file);
    try {
      ObjectMapper yaml =
          YAMLMapper.builder()
              .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
              .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
              .build();
      JsonNode content = yaml.readTree(text);
      checkArgument(content.isObject(), "The file names no model.");
      return yaml.treeToValue(content, ModelsFile.class).settings();
    } catch (JsonProcessingException e) {
      throw invalid(
          file,
          complaint(e),
          e instanceof JsonMappingException || e.getLocation() == null
              ? null
              : e.getLocation().getLineNr());
    } catch (IllegalArgumentException e) {
      throw invalid(file, String.valueOf(e.getMessage()), null);
    }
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
        server.adapter());
  }

  private static Endpoint named(Map<String, Endpoint> endpoints, String key) {
    checkArgument(
        endpoints.containsKey(key),
        "There is no model \"%s\". Use one of: %s.",
        key,
        String.join(", ", endpoints.keySet()));
    return requireNonNull(endpoints.get(key));
  }

  /** The parser's own messages quote the file, where a key may have been pasted by mistake. */
  private static String complaint(JsonProcessingException failure) {
    if (!(failure instanceof JsonMappingException mapping)) {
      return "Not valid YAML, or a setting is given twice.";
    }
    String path =
        mapping.getPath().stream()
            .map(JsonMappingException.Reference::getFieldName)
            .collect(joining("."));
    return failure instanceof UnrecognizedPropertyException unknown
        ? "There is no setting %s. Use one of: %s."
            .formatted(
                path,
                unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(joining(", ")))
        : "%s has the wrong form; docs/models.md shows the right one.".formatted(path);
  }

  private static UnusableInputException invalid(Path file, String message, @Nullable Integer line) {
    return new UnusableInputException(Code.INVALID_SETTINGS, message, file.toString(), line);
  }
}
