package io.ontostream.core.reading.definition;

import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.definition.Statement.Mood;
import java.util.ArrayList;
import java.util.List;

/** A quantity that a statement gives its values, and how surely. */
record Vote(Quantity quantity, double strength, Statement statement) {
  /** "At least one", "only", "all its parts are". */
  static final double SPELT_OUT = 0.9;

  /** A number with no "exactly" or "at least", or "one part, which must be a seal". */
  static final double BARE = 0.64;

  /** "Has a seal" means some, though a writer may have had "only" in mind. */
  static final double IMPLIED = 0.6;

  /** Enough to agree with an axiom, but not to dispute one. */
  static final double HINTED = 0.4;

  static List<Vote> of(Statement statement) {
    List<Vote> votes = new ArrayList<>();
    boolean bare =
        !statement.amounts.isEmpty() && statement.amounts.stream().allMatch(Chunk.Amount::bare);
    double spelt =
        !bare ? SPELT_OUT : statement.unread == 0 && !statement.values.isEmpty() ? BARE : HINTED;
    for (Quantity quantity : statement.quantities()) {
      votes.add(new Vote(quantity, statement.weight(quantity) * spelt, statement));
    }
    if (!statement.negated) {
      double typing = typing(statement);
      if (typing > 0) {
        votes.add(
            new Vote(Quantity.ONLY, Math.max(HINTED, typing * statement.mood.weight), statement));
      }
      if (statement.amounts.isEmpty() && typing <= IMPLIED) {
        votes.add(new Vote(Quantity.SOME, IMPLIED * statement.mood.weight, statement));
      }
    }
    return votes;
  }

  /** How surely a statement with no "only" gives the type of all its values, or 0. */
  private static double typing(Statement statement) {
    if (!statement.cues.contains(Cue.MUST)) {
      // "May have seals" is how prose often puts a lone "only".
      boolean optional = statement.mood == Mood.HEDGED && statement.amounts.isEmpty();
      return optional || statement.cues.contains(Cue.TYPED) ? HINTED : 0;
    }
    if (statement.cues.contains(Cue.EVERY)) {
      return SPELT_OUT;
    }
    return statement.amounts.isEmpty() && !statement.inherits ? IMPLIED : BARE;
  }

  Vote atMost(double most) {
    return new Vote(quantity, Math.min(strength, most), statement);
  }
}
