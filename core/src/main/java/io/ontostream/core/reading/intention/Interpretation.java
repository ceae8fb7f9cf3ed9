package io.ontostream.core.reading.intention;

import io.ontostream.core.reading.Claim;
import java.util.List;
import java.util.Set;

/**
 * One way to take a text: what it claims, and what it goes out of its way to leave open.
 *
 * @param claims at least one
 */
public record Interpretation(List<Claim> claims, Set<Latitude> latitude) {

  /** What a text says that the axioms must allow. */
  public enum Latitude {
    /** "... if it has any": there may be no value at all. */
    NO_VALUE,
    /** "at least one": there may be more than one value. */
    SEVERAL_VALUES,
    /** "... among other things": there may be values of other kinds. */
    OTHER_VALUES,
    /** "... but other tours can be bigger": the subject's siblings are not bound. */
    OTHER_SUBJECTS
  }

  public Interpretation(List<Claim> claims) {
    this(claims, Set.of());
  }

  /** That of its most doubtful claim. */
  public double confidence() {
    return claims.stream().mapToDouble(Claim::confidence).min().orElse(0);
  }
}
