package io.ontostream.core.review;

import io.ontostream.core.review.checks.definitions.DefinitionCheck;
import io.ontostream.core.review.checks.restrictions.RestrictionCheck;
import io.ontostream.core.review.checks.slips.CountedValue;
import io.ontostream.core.review.checks.slips.DefinitionWithoutGenus;
import io.ontostream.core.review.checks.slips.LoneUniversal;
import io.ontostream.core.review.checks.slips.OddRequirement;
import io.ontostream.core.review.checks.slips.OutsideDomain;
import io.ontostream.core.review.checks.slips.RestrictedRange;
import io.ontostream.core.review.checks.slips.SeveralDomains;
import io.ontostream.core.review.checks.slips.SomeNot;
import io.ontostream.core.review.inspection.Check;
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
