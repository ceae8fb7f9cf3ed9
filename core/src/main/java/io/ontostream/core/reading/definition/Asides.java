package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Name;
import java.util.ArrayList;
import java.util.List;

/** Splits chunks into sentences, and lifts asides in brackets out of them. */
final class Asides {
  /** A sentence, or an aside that was lifted out of one. */
  record Sentence(List<Chunk> chunks, boolean aside) {}

  private Asides() {}

  static List<Sentence> of(List<Chunk> chunks) {
    List<Sentence> sentences = new ArrayList<>();
    List<Sentence> asides = new ArrayList<>();
    List<Chunk> current = new ArrayList<>();
    for (int i = 0; i < chunks.size(); i++) {
      Chunk chunk = chunks.get(i);
      int close = chunk.is(Cue.OPEN) ? closing(chunks, i) : -1;
      if (close > 0 && !namesProperty(chunks.subList(i, close))) {
        asides.add(new Sentence(chunks.subList(i + 1, close), true));
        i = close;
      } else if (chunk.is(Cue.STOP)) {
        sentences.add(new Sentence(current, false));
        current = new ArrayList<>();
      } else {
        current.add(chunk);
      }
    }
    sentences.add(new Sentence(current, false));
    sentences.addAll(asides);
    sentences.removeIf(sentence -> sentence.chunks.isEmpty());
    return sentences;
  }

  private static int closing(List<Chunk> chunks, int open) {
    for (int i = open + 1; i < chunks.size() && !chunks.get(i).is(Cue.OPEN); i++) {
      if (chunks.get(i).is(Cue.CLOSE)) {
        return i;
      }
    }
    return -1;
  }

  /** Such an aside stays, since it often completes the sentence: "a seal (via has part)". */
  private static boolean namesProperty(List<Chunk> aside) {
    return aside.stream()
        .anyMatch(
            chunk ->
                chunk instanceof Chunk.Named named
                    && Name.isProperty(named.readings().get(0).entity())
                    && named.readings().get(0).score() > LooseName.WHOLE);
  }
}
