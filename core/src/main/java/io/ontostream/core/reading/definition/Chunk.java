package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.Mention;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.text.Token;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;

/** A few words that the grammar takes as one symbol, at characters start up to end of a text. */
sealed interface Chunk {
  int start();

  int end();

  default boolean is(Cue cue) {
    return this instanceof Signal signal && signal.cue == cue;
  }

  /** A name, with each entity that it may mean, the likeliest first. */
  record Named(List<Mention> readings, List<Token> tokens) implements Chunk {
    @Override
    public int start() {
      return tokens.get(0).start();
    }

    @Override
    public int end() {
      return tokens.get(tokens.size() - 1).end();
    }

    boolean names(OWLObject entity) {
      return readings.stream().anyMatch(reading -> reading.entity().equals(entity));
    }

    @Nullable Mention reading(Predicate<OWLEntity> suits) {
      for (Mention reading : readings) {
        if (suits.test(reading.entity())) {
          return reading;
        }
      }
      return null;
    }
  }

  record Signal(Cue cue, String word, int start, int end) implements Chunk {}

  record Amount(Quantity quantity, boolean bare, @Nullable Interval interval, int start, int end)
      implements Chunk {}

  /** A word that is neither a name nor a cue. */
  record Word(Token token) implements Chunk {
    @Override
    public int start() {
      return token.start();
    }

    @Override
    public int end() {
      return token.end();
    }
  }
}
