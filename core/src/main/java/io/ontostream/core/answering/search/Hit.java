package io.ontostream.core.answering.search;

import io.ontostream.events.Passage;
import java.util.List;

/**
 * A passage that was found for a question.
 *
 * @param likeness for each keyword, the cosine of the passage's word that is nearest to it
 * @param score how near the passage is to the question, whether or not it answers it
 */
public record Hit(Entry entry, List<Double> likeness, double score) {
  public Passage passage() {
    return entry.passage();
  }
}
