package io.ontostream.core.text.embedding;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntFunction;

/**
 * A run of vectors, each as one bit a dimension. The share of bits in which two vectors differ is
 * about their angle over π, so a vector can be stored in 48 bytes and compared in six steps.
 */
public final class Signs {
  private static final int LONGS = Embedder.DIMENSIONS / Long.SIZE;

  private final long[] bits;

  private Signs(long[] bits) {
    this.bits = bits;
  }

  public static Signs of(float[] vector) {
    return of(1, index -> vector);
  }

  public static Signs of(int count, IntFunction<float[]> vectors) {
    long[] bits = new long[count * LONGS];
    for (int index = 0; index < count; index++) {
      float[] vector = vectors.apply(index);
      for (int i = 0; i < vector.length; i++) {
        // Signs are as good as random, so a branch here would be mispredicted half the time.
        int positive = Float.floatToRawIntBits(0 - vector[i]) >>> (Integer.SIZE - 1);
        bits[index * LONGS + i / Long.SIZE] |= (long) positive << i;
      }
    }
    return new Signs(bits);
  }

  /** Reads what {@link #bytes} wrote. */
  public static Signs read(ByteBuffer bytes) {
    long[] bits = new long[bytes.remaining() / Long.BYTES];
    bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(bits);
    return new Signs(bits);
  }

  public ByteBuffer bytes() {
    ByteBuffer bytes = ByteBuffer.allocate(bits.length * Long.BYTES);
    bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(bits);
    return bytes;
  }

  /** The estimated cosine of a single vector and the one at {@code index}. */
  public double cosine(int index, Signs one) {
    return cosine(differing(index, one));
  }

  /** The highest estimated cosine of a single vector and any of these. */
  public double bestCosine(Signs one) {
    int fewest = Embedder.DIMENSIONS / 2;
    for (int index = 0; index < bits.length / LONGS; index++) {
      fewest = Math.min(fewest, differing(index, one));
    }
    return cosine(fewest);
  }

  /** The indexes of the {@code count} vectors that are nearest to a single one, in rising order. */
  public int[] nearest(Signs one, int count) {
    short[] distances = new short[bits.length / LONGS];
    int[] atDistance = new int[Embedder.DIMENSIONS + 1];
    for (int index = 0; index < distances.length; index++) {
      distances[index] = (short) differing(index, one);
      atDistance[distances[index]]++;
    }
    int[] nearest = new int[Math.min(count, distances.length)];
    int edge = 0;
    int roomAtEdge = nearest.length;
    while (atDistance[edge] < roomAtEdge) {
      roomAtEdge -= atDistance[edge++];
    }
    for (int index = 0, found = 0; found < nearest.length; index++) {
      if (distances[index] < edge || (distances[index] == edge && roomAtEdge-- > 0)) {
        nearest[found++] = index;
      }
    }
    return nearest;
  }

  private static double cosine(int differing) {
    return Math.cos(Math.PI * differing / Embedder.DIMENSIONS);
  }

  /**
   * Adds the six words bitwise first, so that three counts do for six. The quick compiler, which
   * small machines run on, has no instruction for counting bits.
   */
  private int differing(int index, Signs one) {
    int at = index * LONGS;
    long a = one.bits[0] ^ bits[at];
    long b = one.bits[1] ^ bits[at + 1];
    long c = one.bits[2] ^ bits[at + 2];
    long d = one.bits[3] ^ bits[at + 3];
    long e = one.bits[4] ^ bits[at + 4];
    long f = one.bits[5] ^ bits[at + 5];
    long first = a ^ b ^ c;
    long second = d ^ e ^ f;
    long x = carry(a, b, c);
    long y = carry(d, e, f);
    long z = first & second;
    return Long.bitCount(first ^ second)
        + 2 * Long.bitCount(x ^ y ^ z)
        + 4 * Long.bitCount(carry(x, y, z));
  }

  private static long carry(long a, long b, long c) {
    return (a & b) | (c & (a ^ b));
  }
}
