package io.ontostream.core.answering.search;

import io.ontostream.core.answering.text.Wording;
import io.ontostream.events.Passage;

/**
 * A passage in the form in which it is searched.
 *
 * @param context its nearest heading, its lead-in and its column names
 * @param outer the headings further out, and its manual's title and file name
 */
public record Entry(int id, Passage passage, Wording text, Wording context, Wording outer) {

  /** Whether nothing stands between this passage and the other in their manual. */
  public boolean follows(Entry other) {
    return passage.getDocument().equals(other.passage.getDocument())
        && passage.getPosition() == other.passage.getPosition() + 1
        && passage.getBlock() <= other.passage.getBlock() + 1;
  }
}
