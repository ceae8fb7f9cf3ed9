package io.ontostream.core.reading.intention;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.Strings;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import io.ontostream.core.text.embedding.Embedder;

/** How surely one word stands for another, from 0 to 1. */
final class Likeness {
  private static final int SHORTEST_PART = 4;
  private static final double UNRELATED = 0.36;
  private static final double BY_MEANING_AT_MOST = 0.75;
  private static final LoadingCache<String, float[]> VECTORS =
      Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build(Embedder::embed);

  private Likeness() {}

  /** By their letters: another form, a slip of the keys, a part of a compound, a common root. */
  static double ofSpelling(Token one, Token other) {
    String a = one.lemma();
    String b = other.lemma();
    if (a.equals(b)) {
      return 1;
    }
    if (Spelling.near(a, b) || Spelling.near(one.word(), other.word())) {
      return 0.8;
    }
    if (a.charAt(0) == b.charAt(0) && Words.stem(one.word()).equals(Words.stem(other.word()))) {
      return 0.8;
    }
    int shorter = Math.min(a.length(), b.length());
    int root = Strings.commonPrefix(a, b).length();
    boolean compound =
        shorter >= SHORTEST_PART && (root == shorter || a.endsWith(b) || b.endsWith(a));
    return compound || (root > SHORTEST_PART && root >= shorter - 3) ? 0.65 : 0;
  }

  /** By the embedding model, which this loads: "kids" for "child". */
  static double ofMeaning(Token one, Token other) {
    double cosine = Embedder.cosine(VECTORS.get(one.word()), VECTORS.get(other.word()));
    return Math.max(0, Math.min(BY_MEANING_AT_MOST, 2 * (cosine - UNRELATED)));
  }
}
