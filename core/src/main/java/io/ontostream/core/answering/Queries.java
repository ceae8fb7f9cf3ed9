package io.ontostream.core.answering;

import static com.google.common.base.Strings.nullToEmpty;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;

/** Queries as words. */
public final class Queries {
  public static final int MAX_CHARS = 1000;

  private Queries() {}

  public static Query of(String id, String question) {
    return Query.newBuilder().setId(id).setQuestion(question).build();
  }

  /** An event that was read from JSON, with each field that it left out made empty. */
  public static PlantEvent complete(PlantEvent event) {
    return new PlantEvent(
        nullToEmpty(event.getEquipment()),
        nullToEmpty(event.getReading()),
        nullToEmpty(event.getLimit()));
  }

  /** The question or the event on one line; cut one character past the limit where it is longer. */
  static String words(Query query) {
    PlantEvent event = query.getEvent();
    String words = query.getQuestion();
    if (words == null && event != null) {
      String limit = event.getLimit().isBlank() ? "" : " (" + event.getLimit() + ")";
      words = event.getEquipment() + ": " + event.getReading() + limit;
    }
    return words == null
        ? ""
        : Ascii.truncate(
            CharMatcher.whitespace().trimAndCollapseFrom(words, ' '), MAX_CHARS + 1, "…");
  }
}
