package io.ontostream.core.text.embedding;

/** Vectors of length 1 for a text and its words. A word that the model did not read has zeros. */
public final class Embedding {
  private final float[] whole;
  private final float[][] words;

  Embedding(float[] whole, float[][] words) {
    this.whole = whole;
    this.words = words;
  }

  public float[] whole() {
    return whole;
  }

  public float[] word(int index) {
    return words[index];
  }
}
