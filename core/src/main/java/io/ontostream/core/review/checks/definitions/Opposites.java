package io.ontostream.core.review.checks.definitions;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Lists;
import io.ontostream.core.text.Recent;
import io.ontostream.core.text.WordList;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Words that exclude each other: "increased" and "low", "inlet" and "outlet", "2" and "3". */
final class Opposites {
  private record Side(String scale, String side) {}

  private static final String PREFIXES = "prefixes";
  private static final int SHORTEST_ROOT = 3;
  private static final ImmutableListMultimap<String, String> LISTS =
      WordList.read(Opposites.class, "opposites.txt");
  private static final ImmutableListMultimap<String, Side> SIDES =
      LISTS.entries().stream()
          .filter(entry -> !entry.getKey().equals(PREFIXES))
          .collect(
              ImmutableListMultimap.toImmutableListMultimap(
                  entry -> Words.lemma(entry.getValue()), entry -> side(entry.getKey())));
  private static final ImmutableList<List<String>> PREFIX_PAIRS =
      LISTS.get(PREFIXES).stream()
          .map(Splitter.on('/')::splitToList)
          .flatMap(pair -> Stream.of(pair, Lists.reverse(pair)))
          .collect(ImmutableList.toImmutableList());

  private static final Recent<String, Optional<Predicate<String>>> RECENT = new Recent<>(14);

  private Opposites() {}

  /** Tests lemmas for being a lemma's opposite; empty for the many words that have none. */
  static Optional<Predicate<String>> of(String lemma) {
    return RECENT.get(lemma, Opposites::find);
  }

  private static Optional<Predicate<String>> find(String lemma) {
    List<Side> own = SIDES.get(lemma);
    if (!own.isEmpty()) {
      return Optional.of(
          other ->
              !agree(lemma, other)
                  && SIDES.get(other).stream()
                      .anyMatch(
                          far -> own.stream().anyMatch(near -> near.scale.equals(far.scale))));
    }
    if (isNumber(lemma)) {
      return Optional.of(other -> isNumber(other) && !other.equals(lemma));
    }
    List<String> flipped = new ArrayList<>();
    for (List<String> pair : PREFIX_PAIRS) {
      String prefix = pair.get(0);
      if (lemma.startsWith(prefix) && lemma.length() >= prefix.length() + SHORTEST_ROOT) {
        flipped.add(pair.get(1) + lemma.substring(prefix.length()));
      }
    }
    return flipped.isEmpty() ? Optional.empty() : Optional.of(flipped::contains);
  }

  /** Whether two lemmas are one, or on one side of a scale. */
  static boolean agree(String one, String other) {
    return one.equals(other) || !Collections.disjoint(SIDES.get(one), SIDES.get(other));
  }

  private static boolean isNumber(String lemma) {
    return lemma.chars().allMatch(Character::isDigit);
  }

  private static Side side(String heading) {
    return new Side(heading.substring(0, heading.indexOf('/')), heading);
  }
}
