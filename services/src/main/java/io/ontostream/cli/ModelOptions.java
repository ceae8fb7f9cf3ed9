package io.ontostream.cli;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import io.ontostream.core.generation.Mode;
import io.ontostream.events.ModelTask;
import io.ontostream.worker.Endpoint;
import io.ontostream.worker.ModelSettings;
import io.ontostream.worker.ModelsFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that can use a language model. With none given, none is called. */
final class ModelOptions {
  private static final String KEY_VARIABLE = "ONTOSTREAM_MODEL_KEY";

  @Spec(Spec.Target.MIXEE)
  CommandSpec command = CommandSpec.create();

  @Option(
      names = "--model-url",
      paramLabel = "URL",
      description =
          "An OpenAI-compatible server for every task; the URL ends in /v1. A key is taken from "
              + KEY_VARIABLE
              + ".")
  @Nullable String url;

  @Option(names = "--model", paramLabel = "NAME", description = "The model on that server.")
  @Nullable String name;

  @Option(
      names = "--models",
      paramLabel = "FILE",
      description = "A models file, which routes tasks to models.")
  @Nullable Path file;

  @Option(
      names = "--model-mode",
      split = ",",
      paramLabel = "TASK=MODE",
      description =
          "off, unsure (the default) or only, for all, read, define, questions, classify, explain, repair or answer.")
  Map<String, String> modes = new LinkedHashMap<>();

  @Option(
      names = "--model-budget",
      paramLabel = "N",
      description = "How many terms of a revision may go to models (default: 200).")
  @Nullable Integer budget;

  @Option(
      names = "--model-in-flight",
      paramLabel = "N",
      description = "How many calls to make at once (default: 8).")
  @Nullable Integer inFlight;

  @Option(
      names = "--model-timeout",
      paramLabel = "SECONDS",
      description = "For one call (default: 30).")
  @Nullable Integer timeout;

  /** The file's settings, with the other options laid over them. */
  ModelSettings settings() {
    try {
      return merged(file == null ? ModelSettings.NONE : ModelsFile.read(file));
    } catch (IllegalArgumentException refused) {
      throw new ParameterException(command.commandLine(), refused.getMessage(), refused);
    }
  }

  /** Null where no model is configured. */
  @Nullable ModelSession open() {
    ModelSettings settings = settings();
    return settings.isOn() ? new ModelSession(settings, command.commandLine().getErr()) : null;
  }

  private ModelSettings merged(ModelSettings base) {
    if ((url == null) != (name == null) || (url != null && file != null)) {
      throw new IllegalArgumentException(
          "Give --model-url together with --model, or else --models.");
    }
    Map<ModelTask, Endpoint> routes = base.routes();
    if (url != null && name != null) {
      String key = Strings.isNullOrEmpty(System.getenv(KEY_VARIABLE)) ? null : KEY_VARIABLE;
      var endpoint = new Endpoint(Endpoint.Api.OPENAI, url, name, key, null);
      routes = Maps.toMap(List.of(ModelTask.values()), task -> endpoint);
    }
    Map<ModelTask, Mode> chosen = new HashMap<>(base.modes());
    modes.forEach(
        (task, mode) ->
            (task.equals("all")
                    ? List.of(ModelTask.values())
                    : List.of(ModelSettings.parse(ModelTask.class, "task", task)))
                .forEach(each -> chosen.put(each, ModelSettings.parse(Mode.class, "mode", mode))));
    return new ModelSettings(
        routes,
        chosen,
        requireNonNullElse(budget, base.budget()),
        requireNonNullElse(inFlight, base.inFlight()),
        timeout == null ? base.timeout() : Duration.ofSeconds(timeout));
  }
}
