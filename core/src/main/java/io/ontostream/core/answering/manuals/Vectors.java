package io.ontostream.core.answering.manuals;

import com.google.common.base.Splitter;
import com.google.common.primitives.SignedBytes;
import io.ontostream.core.text.embedding.Embedder;
import io.ontostream.core.text.embedding.Embedding;
import io.ontostream.core.text.embedding.Signs;
import io.ontostream.events.Passage;
import io.ontostream.schemas.AvroBinary;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Embeds passages: the slow step, at a few milliseconds each, whose result is worth storing. */
public final class Vectors {
  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();
  private static final int MAX_CONTEXT_WORDS = 24;

  /** The model's components hardly ever pass 0.3, which this brings to the edge of a byte. */
  private static final float SCALE = 400;

  private Vectors() {}

  /** A copy of the passage with its vectors. Safe to call from many threads. */
  public static Passage embed(Passage passage) {
    List<String> context = context(passage);
    List<String> words = new ArrayList<>(context);
    words.addAll(WORDS.splitToList(passage.getText()));
    Embedding embedding = Embedder.embedWords(words);
    Signs wordVectors =
        Signs.of(words.size() - context.size(), i -> embedding.word(context.size() + i));
    return Passage.newBuilder(passage)
        .setVector(ByteBuffer.wrap(bytes(embedding.whole())))
        .setWordVectors(wordVectors.bytes())
        .build();
  }

  /** The vector of an embedded passage, of about length 1. */
  public static float[] of(Passage passage) {
    byte[] bytes = AvroBinary.array(passage.getVector());
    float[] vector = new float[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      vector[i] = bytes[i] / SCALE;
    }
    return vector;
  }

  private static byte[] bytes(float[] vector) {
    byte[] bytes = new byte[vector.length];
    for (int i = 0; i < vector.length; i++) {
      bytes[i] = SignedBytes.saturatedCast(Math.round(vector[i] * SCALE));
    }
    return bytes;
  }

  /** The cosine of a vector of length 1 and an embedded passage. */
  public static double cosine(float[] vector, Passage passage) {
    ByteBuffer stored = passage.getVector();
    byte[] bytes = stored.array();
    int start = stored.arrayOffset() + stored.position();
    float sum = 0;
    for (int i = 0; i < vector.length; i++) {
      sum += vector[i] * bytes[start + i];
    }
    return sum / SCALE;
  }

  /**
   * The nearest heading, the lead-in and a row's column names: a sentence alone often lacks its
   * subject.
   */
  private static List<String> context(Passage passage) {
    List<String> headings = passage.getHeadings();
    StringBuilder context = new StringBuilder();
    if (!headings.isEmpty()) {
      String heading = headings.get(headings.size() - 1);
      context.append(heading.substring(Line.sectionDepth(heading) > 0 ? heading.indexOf(' ') : 0));
      context.append(": ");
    }
    context.append(passage.getLead()).append(' ');
    passage.getCells().forEach(cell -> context.append(cell.getColumn()).append(' '));
    return WORDS.splitToStream(context).limit(MAX_CONTEXT_WORDS).toList();
  }
}
