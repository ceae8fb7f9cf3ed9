package io.ontostream.core.text.embedding;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import org.apache.lucene.util.VectorUtil;

/**
 * The quantised all-MiniLM-L6-v2, loaded on first use and shared by all threads. Each call runs on
 * its caller's thread, and reads no more than the first 128 word pieces of a text.
 */
public final class Embedder {
  public static final int DIMENSIONS = 384;

  private static final Supplier<MiniLm> MODEL = Suppliers.memoize(MiniLm::new);

  private Embedder() {}

  /** A vector of length 1. */
  public static float[] embed(String text) {
    return embedWords(List.of(text)).whole();
  }

  /** Embeds a text that is given in parts, with a vector for each part as the whole colours it. */
  public static Embedding embedWords(List<String> words) {
    return MODEL.get().embed(words);
  }

  /** Whether the model has the word whole, as it has some 20,000 common English words. */
  public static boolean knows(String word) {
    return WordPieces.count(word) == 1;
  }

  /** The cosine of two vectors of length 1, as this class returns them. */
  public static double cosine(float[] a, float[] b) {
    return VectorUtil.dotProduct(a, b);
  }
}
