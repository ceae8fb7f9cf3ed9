package io.ontostream.core.review.checks.words;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.List;

/** The content words of a text, which are asked many times whether they hold a word. */
public final class Lemmas {
  /** Stems that start with this many of the same letters may be of one family. */
  private static final int SHORTEST_ROOT = 4;

  /**
   * How many letters after their root they may have: "mitosi" and "mitot", "neuron" and "neural".
   */
  private static final int LONGEST_ENDING = 2;

  private final ImmutableSet<String> all;

  public Lemmas(Iterable<Token> tokens) {
    ImmutableSet.Builder<String> content = ImmutableSet.builder();
    for (Token token : tokens) {
      if (token.isContent()) {
        content.add(token.lemma());
      }
    }
    all = content.build();
  }

  /** Whether two lemmas are of one family, as "mitosis" and "mitotic" are. */
  public static boolean areRelated(String one, String other) {
    if (!one.regionMatches(0, other, 0, SHORTEST_ROOT - 1)) {
      return one.equals(other);
    }
    String first = Words.stem(one);
    String second = Words.stem(other);
    int root = Strings.commonPrefix(first, second).length();
    return first.equals(second)
        || (root
                >= Math.max(
                    SHORTEST_ROOT, Math.min(first.length(), second.length()) - LONGEST_ENDING)
            && !Character.isDigit(one.charAt(one.length() - 1))
            && !Opposites.oppose(one, other));
  }

  /** Whether it has the lemma, one of its family, or one that agrees, as "low" with "decreased". */
  public boolean has(String lemma) {
    if (all.contains(lemma)) {
      return true;
    }
    List<String> each = all.asList();
    for (int at = 0; at < each.size(); at++) {
      if (each.get(at).charAt(0) == lemma.charAt(0) && areRelated(each.get(at), lemma)) {
        return true;
      }
    }
    for (String agreeing : Opposites.agreeingWith(lemma)) {
      if (all.contains(agreeing)) {
        return true;
      }
    }
    return false;
  }

  /** Whether at most so many lemmas are in only one of the two. */
  public boolean isWithin(int edits, Lemmas other) {
    int shared = 0;
    int left = edits;
    for (String lemma : all.asList()) {
      if (other.all.contains(lemma)) {
        shared++;
      } else if (left-- == 0) {
        return false;
      }
    }
    return other.all.size() - shared <= left;
  }
}
