package io.ontostream.core.ontology.project;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How an ontology is to be classified. What is null is left to a setting of lower rank.
 *
 * @param seconds the time for the whole classification
 */
public record Reasoning(@Nullable Choice reasoner, @Nullable Integer seconds) {
  public static final Reasoning UNSET = new Reasoning(null, null);

  /** A server shares its reasoners between projects, so none may keep one for longer. */
  public static final int MOST_SECONDS = 3600;

  private static final int USUAL_SECONDS = 60;

  public enum Choice {
    AUTO,
    ELK,
    HERMIT
  }

  /** What an ODK project asks for. Its other reasoners all cover OWL 2 DL, or less than ELK. */
  public static Reasoning of(@Nullable Odk odk) {
    return odk != null && odk.reasoner().equals("elk") ? new Reasoning(Choice.ELK, null) : UNSET;
  }

  public Reasoning or(Reasoning lower) {
    return new Reasoning(
        reasoner == null ? lower.reasoner : reasoner, seconds == null ? lower.seconds : seconds);
  }

  public Choice choice() {
    return requireNonNullElse(reasoner, Choice.AUTO);
  }

  public Duration allowed() {
    return Duration.ofSeconds(requireNonNullElse(seconds, USUAL_SECONDS));
  }
}
