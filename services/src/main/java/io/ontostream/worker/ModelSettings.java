package io.ontostream.worker;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import io.ontostream.core.generation.Mode;
import io.ontostream.events.ModelTask;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Which model does which task, and within what limits.
 *
 * @param modes a task with a route and no mode goes to its model when we are unsure
 * @param budget how many terms of one revision may go to models
 * @param inFlight how many calls one process makes at once
 * @param timeout for one call
 */
public record ModelSettings(
    Map<ModelTask, Endpoint> routes,
    Map<ModelTask, Mode> modes,
    int budget,
    int inFlight,
    Duration timeout) {
  public static final ModelSettings NONE =
      new ModelSettings(Map.of(), Map.of(), 200, 8, Duration.ofSeconds(90));

  private static final int MAX_IN_FLIGHT = 512;

  public ModelSettings {
    checkArgument(budget >= 0, "The model budget cannot be negative.");
    checkArgument(
        inFlight >= 1 && inFlight <= MAX_IN_FLIGHT,
        "Calls in flight must be from 1 to %s.",
        MAX_IN_FLIGHT);
    checkArgument(timeout.toMillis() > 0, "The model timeout must be positive.");
    Map<ModelTask, Mode> given = modes;
    for (ModelTask task : given.keySet()) {
      checkArgument(
          given.get(task) == Mode.OFF || routes.containsKey(task),
          "The task %s has a mode but no model.",
          name(task));
    }
    modes = Maps.toMap(routes.keySet(), task -> given.getOrDefault(task, Mode.UNSURE));
    routes = Map.copyOf(routes);
  }

  /** Whether any task can go to a model. */
  public boolean isOn() {
    return modes.values().stream().anyMatch(mode -> mode != Mode.OFF);
  }

  /** A task's or a mode's name, as users write it. */
  public static String name(Enum<?> value) {
    return Ascii.toLowerCase(value.name());
  }

  /** The inverse of {@link #name}, with a complaint that lists the choices. */
  public static <E extends Enum<E>> E parse(Class<E> type, String what, String name) {
    List<String> choices = Arrays.stream(type.getEnumConstants()).map(ModelSettings::name).toList();
    int index = choices.indexOf(Ascii.toLowerCase(name));
    checkArgument(
        index >= 0,
        "There is no %s \"%s\". Use one of: %s.",
        what,
        name,
        String.join(", ", choices));
    return type.getEnumConstants()[index];
  }
}
