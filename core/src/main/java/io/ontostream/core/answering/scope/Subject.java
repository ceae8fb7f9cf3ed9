package io.ontostream.core.answering.scope;

import java.util.Collection;
import java.util.List;

/**
 * What a query is about.
 *
 * @param units none where it names no unit, and several where it names only their class or model
 * @param related linked units that it also speaks of, as "the drive of P-101" does
 * @param rest its words, with "it" in place of those that named the units
 * @param unknown what it gives as a unit's name though no unit has it, or empty
 */
public record Subject(List<Unit> units, List<Unit> related, String rest, String unknown) {
  private static final int MAX_LISTED = 6;

  /** "P-101A", "P-101A or P-101B". */
  public static String labels(Collection<Unit> units, String conjunction) {
    List<String> labels = units.stream().map(Unit::label).distinct().sorted().toList();
    if (labels.size() > MAX_LISTED) {
      return String.join(", ", labels.subList(0, MAX_LISTED))
          + " "
          + conjunction
          + " "
          + (labels.size() - MAX_LISTED)
          + " more";
    }
    return String.join(", ", labels).replaceFirst(", (?!.*, )", " " + conjunction + " ");
  }
}
