package io.ontostream.core.answering.manuals;

import com.google.common.base.Splitter;
import com.google.common.primitives.SignedBytes;
import io.ontostream.core.embedding.Embedder;
import io.ontostream.core.embedding.Embedding;
import io.ontostream.core.embedding.Signs;
import io.ontostream.events.Passage;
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
    ByteBuffer wordVectors = ByteBuffer.allocate((words.size() - context.size()) * Signs.BYTES);
    for (int i = context.size(); i < words.size(); i++) {
      wordVectors.put(Signs.of(embedding.word(i)));
    }
    return Passage.newBuilder(passage)
        .setVector(ByteBuffer.wrap(bytes(embedding.whole())))
        .setWordVectors(wordVectors.flip())
        .build();
  }

  /** A vector of length 1 as signed bytes. */
  public static byte[] bytes(float[] vector) {
    byte[] bytes = new byte[vector.length];
    for (int i = 0; i < vector.length; i++) {
      bytes[i] = SignedBytes.saturatedCast(Math.round(vector[i] * SCALE));
    }
    return bytes;
  }

  /** The cosine of a vector of length 1 and an embedded passage. */
  public static double cosine(float[] vector, Passage passage) {
    ByteBuffer bytes = passage.getVector();
    float sum = 0;
    for (int i = 0; i < vector.length; i++) {
      sum += vector[i] * bytes.get(bytes.position() + i);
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
