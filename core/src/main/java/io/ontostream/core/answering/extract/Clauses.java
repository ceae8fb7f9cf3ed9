package io.ontostream.core.answering.extract;

import io.ontostream.core.answering.text.Lexicon;
import java.util.List;

/** A sentence's clauses, as far as its commas and conjunctions show them. */
final class Clauses {
  private final List<Word> words;

  /** For each word, the place of the first word of its clause. */
  private final int[] starts;

  Clauses(List<Word> words) {
    this.words = words;
    starts = new int[words.size()];

    for (int i = 1; i < words.size(); i++) {
      Word before = words.get(i - 1);
      Word word = words.get(i);
      boolean opens =
          before.closes()
              || before.bare().isEmpty()
              || Lexicon.isA("subordinating", word.bare())
              || Lexicon.isA("joining", before.bare());
      starts[i] = opens ? i : starts[i - 1];
    }
  }

  boolean opens(int word) {
    return starts[word] == word;
  }

  boolean same(int word, int other) {
    return starts[word] == starts[other];
  }

  boolean isCondition(int word) {
    return Lexicon.isA("subordinating", words.get(starts[word]).bare());
  }
}
