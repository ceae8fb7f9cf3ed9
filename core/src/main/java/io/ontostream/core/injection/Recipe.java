package io.ontostream.core.injection;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.Term;
import java.util.Random;
import java.util.Set;

/**
 * How faults are drawn.
 *
 * @param kinds the faults that may be planted
 * @param maxFaults a faulty term gets from one up to this many, each in another axiom
 * @param alignedShare the share of the terms that could take a fault and are left alone
 * @param authorsDefinitions whether examples keep the definitions that their authors wrote
 */
public record Recipe(
    long seed, Set<Code> kinds, int maxFaults, double alignedShare, boolean authorsDefinitions) {
  /** VSPO's types 1, 2 and 3. */
  public static final Set<Code> PAPER_KINDS =
      ImmutableSet.of(Code.MISSING_AXIOM, Code.UNDEFINED_AXIOM, Code.MISUSED_OPERATOR);

  /** In the order in which a seed draws from them. */
  public static final Set<Code> ALL_KINDS =
      ImmutableSet.of(
          Code.MISSING_AXIOM,
          Code.UNDEFINED_AXIOM,
          Code.MISUSED_OPERATOR,
          Code.WRONG_TERM,
          Code.DOMAIN_RANGE_MISMATCH,
          Code.RESTRICTION_IN_RANGE,
          Code.EQUIVALENCE_OVERRESTRICTS,
          Code.WRONG_CONSTRAINT,
          Code.TRIVIAL_UNIVERSAL,
          Code.WRONG_CLASS,
          Code.MISSING_CLOSURE);

  public Recipe {

    if (!ALL_KINDS.containsAll(kinds)) {
      throw new IllegalArgumentException(
          Sets.difference(kinds, ALL_KINDS) + " cannot be planted. Choose from " + ALL_KINDS + ".");
    }
    kinds = Sets.intersection(ALL_KINDS, kinds).immutableCopy();
    if (maxFaults < 1) {
      throw new IllegalArgumentException("The number of faults must be at least 1.");
    }
    if (!(alignedShare >= 0 && alignedShare <= 1)) {
      throw new IllegalArgumentException("The aligned share must be from 0 to 1.");
    }
  }

  /** One of the paper's faults in each term that can take one. */
  public static Recipe paper(long seed) {
    return new Recipe(seed, PAPER_KINDS, 1, 0, false);
  }

  /** A term's own random numbers, so that its faults depend on no other term and on no order. */
  Random randomFor(Term term) {
    return new Random(
        Hashing.sha256().hashString(seed + " " + term.entity().toStringID(), UTF_8).asLong());
  }
}
