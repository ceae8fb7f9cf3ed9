package io.ontostream.core.review;

import io.ontostream.core.review.definitions.DefinitionCheck;
import io.ontostream.core.review.restrictions.RestrictionCheck;
import io.ontostream.core.review.slips.CountedValue;
import io.ontostream.core.review.slips.DefinitionWithoutGenus;
import io.ontostream.core.review.slips.LoneUniversal;
import io.ontostream.core.review.slips.OddRequirement;
import io.ontostream.core.review.slips.OutsideDomain;
import io.ontostream.core.review.slips.RestrictedRange;
import io.ontostream.core.review.slips.SeveralDomains;
import io.ontostream.core.review.slips.SomeNot;
import java.util.List;

/** The checks that every term goes through. */
public final class Checks {
  /** Part of every fingerprint. Raise it when a check changes, so that old verdicts lapse. */
  public static final int VERSION = 4;

  private Checks() {}

  public static List<Check> all() {
    return List.of(
        new DefinitionCheck(),
        new RestrictionCheck(),
        new SeveralDomains(),
        new RestrictedRange(),
        new DefinitionWithoutGenus(),
        new SomeNot(),
        new LoneUniversal(),
        new CountedValue(),
        new OddRequirement(),
        new OutsideDomain());
  }
}
