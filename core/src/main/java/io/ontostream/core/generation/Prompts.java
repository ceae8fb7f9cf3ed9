package io.ontostream.core.generation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes prompts from the instructions in the {@code prompts} resource folder. */
public final class Prompts {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, String> TEXTS = new ConcurrentHashMap<>();

  private Prompts() {}

  /** Users' text goes only into JSON strings of the user's turn, which it cannot break out of. */
  public static Prompt of(
      ModelTask task, ImmutableMap<String, ?> data, Shape reply, int maxTokens) {
    return of(task, Ascii.toLowerCase(task.name()), data, reply, maxTokens);
  }

  /** The same with other instructions than those named after the task. */
  public static Prompt of(
      ModelTask task, String name, ImmutableMap<String, ?> data, Shape reply, int maxTokens) {
    String instructions = text(name).replace("{statements}", text("statements"));
    return new Prompt(
        task,
        instructions + "\n" + text("data"),
        JSON.valueToTree(data).toString(),
        reply.json(),
        maxTokens);
  }

  private static String text(String name) {
    return TEXTS.computeIfAbsent(name, Prompts::load);
  }

  private static String load(String name) {
    try {
      return Resources.toString(
              Resources.getResource(Prompts.class, "prompts/" + name + ".txt"), UTF_8)
          .strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
