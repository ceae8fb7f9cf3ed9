package io.ontostream.core.linking;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.collect.Sets;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.embedding.Embedder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * How alike two phrases are, from 0 to 1: a weighted sum of the Jaccard index of their word
 * bigrams, the cosine of their embeddings and the F1 of their character trigrams.
 *
 * @param threshold the score from which a phrase counts as a name
 */
public record HybridScore(double bigrams, double embedding, double trigrams, double threshold) {
  /** Loads no model. */
  public static final HybridScore LEXICAL = new HybridScore(0.3, 0, 0.7, 0.5);

  /** Also finds names that share few letters with the phrase, at some milliseconds for each. */
  public static final HybridScore SEMANTIC = new HybridScore(0.1, 0.6, 0.3, 0.5);

  private static final int GRAM = 3;
  private static final LoadingCache<String, float[]> VECTORS =
      Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build(Embedder::embed);

  public double of(String phrase, String name) {
    List<String> one = lemmas(phrase);
    List<String> other = lemmas(name);
    double cosine =
        embedding == 0 ? 0 : Embedder.cosine(VECTORS.get(words(phrase)), VECTORS.get(words(name)));
    return bigrams * jaccard(bigrams(one), bigrams(other))
        + embedding * Math.max(0, cosine)
        + trigrams * f1(trigrams(phrase), trigrams(name));
  }

  static Set<String> trigrams(String phrase) {
    String padded = " " + String.join(" ", lemmas(phrase)) + " ";
    return IntStream.rangeClosed(GRAM, padded.length())
        .mapToObj(end -> padded.substring(end - GRAM, end))
        .collect(toImmutableSet());
  }

  /** The ends count as words, so that a phrase of one word has bigrams too. */
  private static Set<String> bigrams(List<String> words) {
    Set<String> bigrams = new HashSet<>();
    for (int i = 0; i <= words.size(); i++) {
      bigrams.add((i == 0 ? "" : words.get(i - 1)) + " " + (i == words.size() ? "" : words.get(i)));
    }
    return bigrams;
  }

  private static double jaccard(Set<String> one, Set<String> other) {
    return Sets.intersection(one, other).size() / (double) Sets.union(one, other).size();
  }

  private static double f1(Set<String> one, Set<String> other) {
    return 2.0 * Sets.intersection(one, other).size() / Math.max(1, one.size() + other.size());
  }

  private static List<String> lemmas(String phrase) {
    return Tokenizer.tokens(phrase).stream()
        .filter(token -> !token.isMark())
        .map(Token::lemma)
        .toList();
  }

  private static String words(String phrase) {
    return Tokenizer.tokens(phrase).stream().map(Token::word).collect(joining(" "));
  }
}
