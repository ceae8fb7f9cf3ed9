package io.ontostream.core.answering.search;

import io.ontostream.core.text.Stems;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A passage in the form in which it is searched.
 *
 * @param heading its nearest heading
 * @param context its headings but the title, its lead-in, and its table's caption and column names
 * @param runsOn whether it follows the entry before it, with no heading between them
 */
public record Entry(
    int id,
    Manual manual,
    Passage passage,
    Stems text,
    Stems heading,
    Stems context,
    boolean runsOn) {
  public boolean isRow() {
    return passage.getKind() == PassageKind.ROW;
  }

  /** Its headings, without the manual's title. */
  public List<String> headings() {
    return headings(passage);
  }

  /** The last of those, or empty. */
  public String nearestHeading() {
    List<String> headings = headings();
    return headings.isEmpty() ? "" : headings.get(headings.size() - 1);
  }

  static List<String> headings(Passage passage) {
    List<String> headings = passage.getHeadings();
    return headings.size() > 1 && headings.get(0).equals(passage.getTitle())
        ? headings.subList(1, headings.size())
        : headings;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Entry entry && id == entry.id;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
