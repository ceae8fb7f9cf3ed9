package io.ontostream.cli;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.core.generation.Mode;
import io.ontostream.core.generation.Models;
import io.ontostream.events.ModelTask;
import io.ontostream.worker.DirectModels;
import io.ontostream.worker.Endpoint;
import io.ontostream.worker.ModelSettings;
import io.ontostream.worker.ModelsFile;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that can use a language model. With none given, none is called. */
public final class ModelOptions {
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
      names = "--model-pool",
      paramLabel = "URL",
      description = "Send the prompts to the workers of the `ontostream up` at this address.")
  @Nullable URI pool;

  @Option(
      names = "--model-mode",
      split = ",",
      paramLabel = "TASK=MODE",
      description =
          "off, unsure (the default) or only, for all, read, define, questions, classify, explain, repair, review, query or answer.")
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
      description = "For one call (default: 90).")
  @Nullable Integer timeout;

  /** For a process that calls models itself, or joins the pool of its own cluster. */
  ModelSettings settings() {
    if (pool != null) {
      throw new ParameterException(
          command.commandLine(), "--model-pool is for commands that have no broker.");
    }
    return read();
  }

  /** The file's settings, with the other options laid over them. */
  private ModelSettings read() {
    try {
      return merged(file == null ? ModelSettings.NONE : ModelsFile.read(file));
    } catch (IllegalArgumentException refused) {
      throw new ParameterException(command.commandLine(), refused.getMessage(), refused);
    }
  }

  /** Null where no model is configured. */
  public @Nullable ModelSession open() {
    ModelSettings settings = read();
    if (!settings.isOn()) {
      return null;
    }
    Models models =
        pool == null
            ? new DirectModels(settings, System.getenv(), new SimpleMeterRegistry())
            : RemotePool.join(pool, settings.timeout());
    return new ModelSession(settings, models, command.commandLine().getErr());
  }

  /** A pool stands for one model here; its workers have the real routes. */
  private @Nullable Endpoint forAllTasks() {
    if (pool != null) {
      return new Endpoint(pool.toString(), "pool", null);
    }
    String key = Strings.isNullOrEmpty(System.getenv(KEY_VARIABLE)) ? null : KEY_VARIABLE;
    return url == null || name == null ? null : new Endpoint(url, name, key);
  }

  private ModelSettings merged(ModelSettings base) {
    if ((url == null) != (name == null)
        || Stream.of(url, file, pool).filter(Objects::nonNull).count() > 1) {
      throw new IllegalArgumentException(
          "Give --model-url together with --model, or else --models or --model-pool.");
    }
    Endpoint forAll = forAllTasks();
    Map<ModelTask, Endpoint> routes =
        forAll == null ? base.routes() : Maps.toMap(List.of(ModelTask.values()), task -> forAll);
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
