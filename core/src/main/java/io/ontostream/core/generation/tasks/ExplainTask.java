package io.ontostream.core.generation.tasks;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.ModelTask;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Explains a restriction mistake in two sentences, in the words of the intention and the axioms.
 */
final class ExplainTask {
  private static final int MAX_SENTENCES = 2;
  private static final int MAX_LENGTH = 400;
  private static final int MAX_TOKENS = 160;

  private ExplainTask() {}

  static Optional<Accepted<String>> ask(
      Assistant assistant, IntentionCase given, List<String> mistakes) {
    List<String> english =
        given.axioms().stream().map(new Verbaliser(given.vocabulary())::english).toList();
    var grounding =
        new Grounding(
            Stream.of(List.of(given.intention()), given.manchester(), english, mistakes)
                .flatMap(List::stream)
                .toList());
    return assistant.ask(
        Prompts.of(
            ModelTask.EXPLAIN,
            ImmutableMap.of(
                "axioms", given.manchester(), "intention", given.intention(), "mistakes", mistakes),
            Shape.object().with("explanation", Shape.text(MAX_LENGTH)),
            MAX_TOKENS),
        reply -> {
          String text = reply.text("explanation");
          Rejection.unless(
              text.length() <= MAX_LENGTH
                  && text.endsWith(".")
                  && Sentences.of(text).size() <= MAX_SENTENCES,
              Outcome.MALFORMED,
              "Write two short sentences.");
          return grounding.check(text);
        });
  }
}
