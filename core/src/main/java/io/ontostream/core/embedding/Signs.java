package io.ontostream.core.embedding;

import java.nio.ByteBuffer;

/**
 * A vector as one bit a dimension. The share of bits in which two vectors differ is about their
 * angle over π, so a word's vector can be stored in 48 bytes and compared in six steps.
 */
public final class Signs {
  public static final int BYTES = Embedder.DIMENSIONS / Byte.SIZE;

  private Signs() {}

  public static ByteBuffer of(float[] vector) {
    byte[] bits = new byte[BYTES];
    for (int i = 0; i < vector.length; i++) {
      if (vector[i] > 0) {
        bits[i / Byte.SIZE] |= (byte) (1 << (i % Byte.SIZE));
      }
    }
    return ByteBuffer.wrap(bits);
  }

  /** The estimated cosine of one vector and the one at {@code index} in a run of them. */
  public static double cosine(ByteBuffer one, ByteBuffer run, int index) {
    return cosine(differing(one, run, index));
  }

  /** The highest estimated cosine of one vector and any in a run of them. */
  public static double bestCosine(ByteBuffer one, ByteBuffer run) {
    int fewest = Embedder.DIMENSIONS / 2;
    for (int index = 0; index < run.remaining() / BYTES; index++) {
      fewest = Math.min(fewest, differing(one, run, index));
    }
    return cosine(fewest);
  }

  private static double cosine(int differing) {
    return Math.cos(Math.PI * differing / Embedder.DIMENSIONS);
  }

  private static int differing(ByteBuffer one, ByteBuffer run, int index) {
    int start = run.position() + index * BYTES;
    int differing = 0;
    for (int i = 0; i < BYTES; i += Long.BYTES) {
      differing += Long.bitCount(one.getLong(i) ^ run.getLong(start + i));
    }
    return differing;
  }
}
