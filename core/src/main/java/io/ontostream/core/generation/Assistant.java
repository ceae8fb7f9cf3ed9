package io.ontostream.core.generation;

import io.ontostream.events.GenerationResult;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The one way to a model: nothing comes back but through a gate, and every outcome is counted. */
public final class Assistant {
  /** About 4,000 tokens, which small models still take. */
  private static final int MAX_PROMPT_LENGTH = 16_000;

  private final Models models;
  private final Map<ModelTask, Mode> modes;
  private final BiConsumer<ModelTask, Outcome> outcomes;

  /** A task with no mode is off. {@code outcomes} is called from any thread. */
  public Assistant(
      Models models, Map<ModelTask, Mode> modes, BiConsumer<ModelTask, Outcome> outcomes) {
    this.models = models;
    this.modes = Map.copyOf(modes);
    this.outcomes = outcomes;
  }

  /** Whether the task goes to a model, given how our own method fared. */
  public boolean takes(ModelTask task, boolean unsure) {
    return replaces(task) || (unsure && modes.get(task) == Mode.UNSURE);
  }

  /** Whether a model does the task in place of our own method. */
  public boolean replaces(ModelTask task) {
    return modes.get(task) == Mode.ONLY;
  }

  /** What the gate makes of the reply; empty where it throws a {@link Rejection}. */
  public <T> Optional<Accepted<T>> ask(Prompt prompt, Function<Fields, T> gate) {
    return ask(complaints -> prompt, gate, 0);
  }

  /** Asks again after each rejection, with a prompt made from the complaints so far. */
  public <T> Optional<Accepted<T>> ask(
      Function<List<String>, Prompt> prompts, Function<Fields, T> gate, int retries) {
    List<String> complaints = new ArrayList<>();
    while (complaints.size() <= retries) {
      Prompt prompt = prompts.apply(complaints);
      try {
        Accepted<T> accepted = gated(prompt, gate);
        outcomes.accept(prompt.getTask(), Outcome.ACCEPTED);
        return Optional.of(accepted);
      } catch (Rejection rejection) {
        outcomes.accept(prompt.getTask(), rejection.outcome());
        // Servers' failures have had their retries in the client, and a refusal is no mistake.
        if (EnumSet.of(Outcome.UNAVAILABLE, Outcome.TOO_LONG, Outcome.DECLINED)
            .contains(rejection.outcome())) {
          break;
        }
        complaints.add(String.valueOf(rejection.getMessage()));
      }
    }
    return Optional.empty();
  }

  /**
   * For a gate: the items of a reply that pass on their own. Each that does not is counted, and a
   * reply that loses all its items is rejected.
   */
  public <I, T> List<T> sift(ModelTask task, List<I> items, Function<I, T> gate) {
    List<T> passed = new ArrayList<>();
    List<Rejection> rejections = new ArrayList<>();
    for (I item : items) {
      try {
        passed.add(gate.apply(item));
      } catch (Rejection rejection) {
        rejections.add(rejection);
      }
    }
    Rejection whole = passed.isEmpty() && !rejections.isEmpty() ? rejections.remove(0) : null;
    rejections.forEach(rejection -> outcomes.accept(task, rejection.outcome()));
    if (whole != null) {
      throw whole;
    }
    return passed;
  }

  private <T> Accepted<T> gated(Prompt prompt, Function<Fields, T> gate) {
    Rejection.unless(prompt.getUser().length() <= MAX_PROMPT_LENGTH, Outcome.TOO_LONG, "Too long.");
    GenerationResult result = models.generate(prompt);
    if (result.getFailure() != null) {
      throw new Rejection(Outcome.UNAVAILABLE, result.getFailure());
    }
    return new Accepted<>(result.getModel(), gate.apply(Fields.parse(result.getText())));
  }
}
