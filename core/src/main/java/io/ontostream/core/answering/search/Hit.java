package io.ontostream.core.answering.search;

import io.ontostream.core.answering.text.Signals;
import io.ontostream.events.Passage;
import java.util.List;

/**
 * A passage that was found for a question.
 *
 * @param accounted for each keyword, how surely the passage and its context account for it
 */
public record Hit(Entry entry, Signals<Relevance> signals, List<Double> accounted) {
  public Passage passage() {
    return entry.passage();
  }

  public double score() {
    return signals.score();
  }
}
