package io.ontostream.core.generation;

/** A gate's refusal. The message is a complaint for the model; it is never shown to a user. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Outcome outcome;

  public Rejection(Outcome outcome, String complaint) {
    super(complaint, null, false, false);
    this.outcome = outcome;
  }

  public static void unless(boolean holds, Outcome outcome, String complaint) {
    if (!holds) {
      throw new Rejection(outcome, complaint);
    }
  }

  public Outcome outcome() {
    return outcome;
  }
}
