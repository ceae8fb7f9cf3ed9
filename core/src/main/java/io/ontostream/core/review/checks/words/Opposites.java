package io.ontostream.core.review.checks.words;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Lists;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Recent;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.WordList;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Words that exclude each other: "increased" and "low", "inlet" and "outlet", "2" and "3". */
public final class Opposites {
  private record Side(String scale, String side) {}

  private static final String PREFIXES = "prefixes";
  private static final String NEGATING = "negating";
  private static final String CONTRASTING = "contrasting";
  private static final int SHORTEST_ROOT = 3;

  /** Shorter words are the ends of too many others: "a-round", "in-land". */
  private static final int SHORTEST_NEGATED = 6;

  private static final Set<String> ROMAN =
      Set.of("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix");
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  private static final ImmutableListMultimap<String, String> LISTS =
      WordList.read(Opposites.class, "opposites.txt");
  private static final ImmutableListMultimap<String, Side> SIDES =
      LISTS.entries().stream()
          .filter(entry -> entry.getKey().contains("/"))
          .collect(
              ImmutableListMultimap.toImmutableListMultimap(
                  entry -> Words.lemma(entry.getValue()), entry -> side(entry.getKey())));
  private static final ImmutableList<List<String>> PREFIX_PAIRS =
      LISTS.get(PREFIXES).stream()
          .map(Splitter.on('/')::splitToList)
          .flatMap(pair -> Stream.of(pair, Lists.reverse(pair)))
          .collect(ImmutableList.toImmutableList());

  private static final ImmutableSetMultimap<String, String> AGREEING =
      SIDES.entries().stream()
          .collect(
              ImmutableSetMultimap.flatteningToImmutableSetMultimap(
                  Map.Entry::getKey, entry -> SIDES.inverse().get(entry.getValue()).stream()));

  private static final Recent<String, Optional<Predicate<String>>> RECENT = new Recent<>(14);

  private Opposites() {}

  /** Tests lemmas for being a lemma's opposite; empty for the many words that have none. */
  public static Optional<Predicate<String>> of(String lemma) {
    return RECENT.get(lemma, Opposites::find);
  }

  /** Whether two lemmas exclude each other, as those above do, or as "viable" and "inviable". */
  public static boolean oppose(String one, String other) {
    return opposing(one).test(other);
  }

  /** The same, for one lemma against many. */
  static Predicate<String> opposing(String lemma) {
    Predicate<String> listed = of(lemma).orElse(other -> false);
    return other -> listed.test(other) || negates(lemma, other) || negates(other, lemma);
  }

  /** Whether the words set things against each other: "is opposite of", "lacks part". */
  public static boolean areContrasting(List<Token> words) {
    return Negations.anyIn(words)
        || words.stream().anyMatch(word -> LISTS.containsEntry(CONTRASTING, word.lemma()));
  }

  private static boolean negates(String negative, String root) {
    return root.length() >= SHORTEST_NEGATED
        && negative.length() > root.length()
        && negative.endsWith(root)
        && LISTS.get(NEGATING).contains(negative.substring(0, negative.length() - root.length()));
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
      return Optional.of(
          other ->
              isNumber(other)
                  && !other.equals(lemma)
                  && ROMAN.contains(other) == ROMAN.contains(lemma));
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
  public static boolean agree(String one, String other) {
    return one.equals(other) || AGREEING.containsEntry(one, other);
  }

  /** The lemmas on the same side of a scale. */
  static Set<String> agreeingWith(String lemma) {
    return AGREEING.get(lemma);
  }

  public static boolean isNumber(String lemma) {
    return DIGITS.matchesAllOf(lemma) || ROMAN.contains(lemma);
  }

  private static Side side(String heading) {
    return new Side(heading.substring(0, heading.indexOf('/')), heading);
  }
}
