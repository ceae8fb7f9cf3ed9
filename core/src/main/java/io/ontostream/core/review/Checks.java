package io.ontostream.core.review;

import io.ontostream.core.review.definitions.DefinitionCheck;
import java.util.List;

/** The checks that every term goes through. */
public final class Checks {
  /** Part of every fingerprint. Raise it when a check changes, so that old verdicts lapse. */
  public static final int VERSION = 1;

  private Checks() {}

  public static List<Check> all() {
    return List.of(new DefinitionCheck());
  }
}
