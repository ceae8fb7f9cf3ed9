package io.ontostream.core.answering.extract;

import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.text.Amount;
import java.util.List;

/** Where in a sentence a short answer may start and end. */
final class Edges {
  private final List<Word> words;
  private final List<Amount> amounts;

  Edges(List<Word> words, List<Amount> amounts) {
    this.words = words;
    this.amounts = amounts;
  }

  boolean mayOpen(int at) {
    Word word = words.get(at);
    return !word.bare().isEmpty()
        && !word.is("and", "or", "of", "than")
        && (at == 0 || isEdge(words.get(at - 1), word));
  }

  boolean mayClose(int at) {
    Word word = words.get(at);
    if (at + 1 == words.size()) {
      return !word.bare().isEmpty() || endsAmount(word);
    }
    return (word.isContent() || endsAmount(word) || (word.closes() && !word.bare().isEmpty()))
        && isEdge(word, words.get(at + 1));
  }

  /** Between two plain content words that the question lacks, a phrase only goes on. */
  private boolean isEdge(Word before, Word after) {
    return !before.joins(after)
        || before.isAsked() != after.isAsked()
        || before.isName() != after.isName()
        || before.endsIn("ed")
        || after.endsIn("ed", "ing", "s")
        || before.start() == 0
        || Lexicon.isA("copula", before.bare())
        || endsAmount(before)
        || amounts.stream().anyMatch(amount -> after.holds(amount.start()));
  }

  private boolean endsAmount(Word word) {
    return amounts.stream().anyMatch(amount -> word.holds(amount.end() - 1));
  }
}
