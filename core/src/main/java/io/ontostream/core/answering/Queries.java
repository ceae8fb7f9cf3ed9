package io.ontostream.core.answering;

import static com.google.common.base.Strings.nullToEmpty;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import org.jspecify.annotations.Nullable;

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
  public static String words(Query query) {
    PlantEvent event = query.getEvent();
    String words = query.getQuestion();
    if (words == null && event != null) {
      String limit = event.getLimit().isBlank() ? "" : " (" + event.getLimit() + ")";
      words = event.getEquipment() + ": " + event.getReading() + limit;
    }
    return folded(nullToEmpty(words));
  }

  /** The event, unless the query has a question too. */
  public static @Nullable PlantEvent event(Query query) {
    return query.getQuestion() == null ? query.getEvent() : null;
  }

  /** The unit that the query carries, or empty. */
  static String equipment(Query query) {
    PlantEvent event = event(query);
    return folded(
        event == null || event.getEquipment().isBlank()
            ? query.getEquipment()
            : event.getEquipment());
  }

  static boolean isTooLong(Query query) {
    return Math.max(words(query).length(), equipment(query).length()) > MAX_CHARS;
  }

  static String folded(String text) {
    return Ascii.truncate(
        CharMatcher.whitespace().trimAndCollapseFrom(text, ' '), MAX_CHARS + 1, "…");
  }
}
