package io.ontostream.core.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stems of a text's content words, in order: the form in which texts are compared. */
public final class Stems {
  private final List<String> stems;

  /** Two bits for each stem. A question makes thousands of searches, and this ends most at once. */
  private final long sieve;

  public Stems(List<String> stems) {
    this.stems = List.copyOf(stems);
    long bits = 0;
    for (String stem : stems) {
      bits |= bits(stem);
    }
    sieve = bits;
  }

  public static Stems of(String text) {
    return of(Tokenizer.tokens(text));
  }

  public static Stems of(List<Token> tokens) {
    List<String> stems = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      if (token.isContent()) {
        stems.add(Words.stem(token.word()));
      }
    }
    return new Stems(stems);
  }

  public List<String> stems() {
    return stems;
  }

  public boolean has(Stems phrase) {
    return (sieve & phrase.sieve) == phrase.sieve
        && switch (phrase.stems.size()) {
          case 0 -> false;
          case 1 -> stems.contains(phrase.stems.get(0));
          default -> Collections.indexOfSubList(stems, phrase.stems) >= 0;
        };
  }

  public boolean has(String stem) {
    long bits = bits(stem);
    return (sieve & bits) == bits && stems.contains(stem);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Stems wording && stems.equals(wording.stems);
  }

  @Override
  public int hashCode() {
    return stems.hashCode();
  }

  private static long bits(String stem) {
    int hash = stem.hashCode();
    return (1L << hash) | (1L << (hash >>> 6));
  }
}
