package io.ontostream.core.reading.intention;

import com.google.common.collect.Lists;
import io.ontostream.core.ontology.told.ToldIndex;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One meaning that a text may have.
 *
 * @param writings the ways to put it in logic, each as faithful as the others; at least one
 * @param doubt what of the text it does not account for, as a sentence. Axioms that fail the rest
 *     fail the text, but those that meet the rest are not shown to meet it
 */
public record Reading(List<Interpretation> writings, @Nullable String doubt) {
  /** The probability from which a reading, or several that come to one verdict, are relied on. */
  public static final double SURE = 0.8;

  /** Several rules can each be written in two ways. More would only cost the reasoner's time. */
  private static final int MOST_WRITINGS = 8;

  /** The reading of a text that states all these rules. */
  public static Reading of(List<Rule> rules, ToldIndex outline, String text) {
    Definitions definitions = new Definitions(rules, outline, text);
    Reading necessary =
        joined(Lists.transform(rules, rule -> new Reading(rule.writings(outline, text), null)));
    return new Reading(necessary.writings.stream().flatMap(definitions::applied).toList(), null);
  }

  static Reading joined(List<Reading> parts) {
    return new Reading(
        Lists.cartesianProduct(Lists.transform(parts, Reading::writings)).stream()
            .limit(MOST_WRITINGS)
            .map(Interpretation::joined)
            .toList(),
        parts.stream().map(Reading::doubt).filter(Objects::nonNull).findFirst().orElse(null));
  }

  /** Whether the text demands at least this, whatever else it may add. */
  public boolean isDemanded() {
    return doubt == null || doubt.startsWith(Doubted.FURTHER);
  }

  Reading doubting(@Nullable String other) {
    return doubt == null ? new Reading(writings, other) : this;
  }
}
