package io.ontostream.core.answering.manuals;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import io.ontostream.events.Passage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives each passage the footnotes that it calls, since they often limit what it says. */
final class Footnotes {
  private static final Pattern NOTE =
      Pattern.compile("(" + Scripts.MARK + ")(?!.*\\*) ?[\\p{L}\\d]");

  /** Not a power of ten, a square or cube of a unit, or Markdown's emphasis. */
  private static final Pattern CALL =
      Pattern.compile(
          "(?<=\\S)(?<![⁻⁽])(?!(?<=\\b10)[⁰¹²³⁴-⁹]|(?<=(?<!\\p{L})(?:[cdkm]?m|ft|in|s))[²³])(?:"
              + Scripts.MARK
              + ")");

  private static final int MOST_CALLS = 10;

  private Footnotes() {}

  static boolean opensNote(String text) {
    return NOTE.matcher(text).lookingAt();
  }

  /** A mark calls the next note that bears it. Marks start again on each page, or in each table. */
  static void attach(List<Passage> passages) {
    Map<String, Passage> next = new HashMap<>();
    for (Passage passage : Lists.reverse(passages)) {
      Matcher note = NOTE.matcher(passage.getText());
      if (note.lookingAt()) {
        next.put(key(note.group(1)), passage);
      } else if (!next.isEmpty()) {
        passage.setFootnotes(
            Stream.concat(
                    Stream.of(passage.getText()),
                    passage.getCells().stream().map(cell -> cell.getColumn()))
                .flatMap(text -> CALL.matcher(text).results().map(MatchResult::group))
                .map(mark -> next.get(key(mark)))
                .filter(found -> found != null && isNear(passage, found))
                .map(Passage::getText)
                .distinct()
                .limit(MOST_CALLS)
                .toList());
      }
    }
  }

  private static boolean isNear(Passage call, Passage note) {
    boolean sign = "*†‡".indexOf(note.getText().charAt(0)) >= 0;
    return Objects.equals(call.getHeadings(), note.getHeadings())
        || (call.getPage() == null ? !sign : call.getPage().equals(note.getPage()));
  }

  private static String key(String mark) {
    return CharMatcher.anyOf("⁽⁾").removeFrom(mark);
  }
}
