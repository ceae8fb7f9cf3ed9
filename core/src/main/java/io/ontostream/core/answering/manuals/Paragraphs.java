package io.ontostream.core.answering.manuals;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.events.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Joins lines into headings, paragraphs, list items and rows. */
final class Paragraphs {
  private static final Pattern LABEL = Pattern.compile("\\p{Lu}[\\p{Lu}\\d /-]{2,40}:");
  private static final Pattern CONTENTS_ENTRY = Pattern.compile("(?:\\. ?){6} ?\\w{1,4}$");

  /** Dots that lead from a name to its value. */
  private static final Pattern LEADER = Pattern.compile("(?<=[^.\\s]) ?(?:\\. ?){5,}+(?=\\S)");

  private static final Pattern WARNING =
      Pattern.compile("(?i)\\b(?:warning|caution|danger|never|not|must|shall)\\b");

  /** "Pump does not start" heads advice, where "Do not start" is a warning. */
  private static final Pattern SYMPTOM =
      Pattern.compile(
          "(?i)(?:(?<=\\w )(?:does|do|will) not |(?<=\\w )not (?=\\w+ing\\b))(?!.*[.!]$)");

  private static final Splitter WORDS = Splitter.onPattern("[^\\p{L}-]+").omitEmptyStrings();
  private static final int MAX_HEADING_CHARS = 160;

  /** Only a word that is broken across lines needs them. */
  private final Supplier<Set<String>> spellings;

  private final List<Block> blocks = new ArrayList<>();
  private final NavigableSet<Integer> listIndents = new TreeSet<>();

  private Paragraphs(List<Line> lines) {
    spellings =
        Suppliers.memoize(
            () ->
                lines.stream()
                    .flatMap(line -> WORDS.splitToStream(line.text().toLowerCase(Locale.ROOT)))
                    .collect(toSet()));
  }

  static boolean isContentsEntry(String line) {
    return CONTENTS_ENTRY.matcher(line).find();
  }

  static List<Block> of(List<Line> printed) {
    List<Line> lines = PageTurns.closed(printed);
    Paragraphs joiner = new Paragraphs(lines);
    int start = 0;
    for (int end = 1; end <= lines.size(); end++) {
      if (end == lines.size() || !continues(lines.get(end - 1), lines.get(end))) {
        joiner.add(lines.subList(start, end));
        start = end;
      }
    }
    return joiner.blocks;
  }

  private static boolean continues(Line above, Line line) {
    if (above.table() != null || line.table() != null) {
      return false;
    }
    String text = line.text();
    boolean closed = ".:!?".indexOf(above.text().charAt(above.text().length() - 1)) >= 0;
    if (line.page() > above.page() + 1
        || line.page() < above.page()
        || Marks.opensItem(text)
        || Footnotes.opensNote(text)
        || Notices.isSignalWord(above.text())
        || (closed && Notices.opened(text) != Notice.NONE)
        || LABEL.matcher(text).lookingAt()
        || LEADER.matcher(above.text()).find()
        || LEADER.matcher(text).find()) {
      return false;
    }
    boolean lowerCase = Character.isLowerCase(text.charAt(0));
    if (above.level() > 0 || line.level() > 0) {
      boolean wrapped = above.level() > 0 && line.level() > 0 && Line.sectionDepth(text) == 0;
      return !line.spaced() && !closed && (wrapped || (lowerCase && above.full()));
    }
    if (line.page() != above.page()) {
      return !closed && (lowerCase || above.full());
    }
    return !line.spaced() && (above.full() || (lowerCase && !closed));
  }

  private void add(List<Line> lines) {
    Line first = lines.get(0);
    String text = joined(lines);
    if (first.table() != null) {
      listIndents.clear();
      blocks.addAll(Tables.read(first.table(), ""));
    } else if (isContentsEntry(text)) {
      blocks.add(Block.GAP);
    } else if (LEADER.matcher(text).find()) {
      addText(first, LEADER.matcher(text).replaceFirst(": "));
    } else if (isHeading(lines, text)) {
      listIndents.clear();
      blocks.add(new Block.Heading(first.level(), text));
    } else {
      addText(first, text);
    }
  }

  /** A warning or a rating is often set in bold, and must stay something that can be quoted. */
  private static boolean isHeading(List<Line> lines, String text) {
    return lines.stream().allMatch(line -> line.level() > 0)
        && text.length() <= MAX_HEADING_CHARS
        && !Tables.isCaption(text)
        && (Line.sectionDepth(text) > 0
            || !(WARNING.matcher(SYMPTOM.matcher(text).replaceFirst("")).find()
                || statesValue(text)));
  }

  private static boolean statesValue(String text) {
    return Amount.in(text).stream()
        .anyMatch(
            amount ->
                amount.start() > 0
                    && amount.dimension() != Dimension.NUMBER
                    && amount.dimension() != Dimension.INTERVAL);
  }

  private void addText(Line first, String text) {
    listIndents.tailSet(first.indent() - 1, true).clear();
    if (Marks.opensItem(text)) {
      listIndents.add(first.indent());
      blocks.add(Marks.text(text, listIndents.size(), first.page()));
    } else {
      // What is indented under an item belongs to it.
      blocks.add(
          Marks.text(text, listIndents.isEmpty() ? 0 : listIndents.size() + 1, first.page()));
    }
  }

  private String joined(List<Line> lines) {
    StringBuilder text = new StringBuilder(lines.get(0).text());
    for (int i = 1; i < lines.size(); i++) {
      String above = lines.get(i - 1).text();
      String line = lines.get(i).text();
      if (lines.get(i).page() != lines.get(i - 1).page()) {
        text.append(Block.PAGE_BREAK);
      } else if (!endsInHyphen(above) || !Character.isLetter(line.charAt(0))) {
        text.append(' ');
      } else if (breaksWord(above, line)) {
        text.setLength(text.length() - 1);
      }
      text.append(line);
    }
    return text.toString();
  }

  private static boolean endsInHyphen(String line) {
    return line.length() > 1
        && line.endsWith("-")
        && Character.isLetter(line.codePointBefore(line.length() - 1));
  }

  /** Tells "con-/trol" from "cost-/effective" by how the manual spells them elsewhere. */
  private boolean breaksWord(String above, String line) {
    List<String> before = WORDS.splitToList(above.toLowerCase(Locale.ROOT));
    String start = before.get(before.size() - 1);
    String bare = start.substring(0, start.length() - 1);
    String rest = WORDS.splitToList(line.toLowerCase(Locale.ROOT)).get(0);
    Set<String> words = spellings.get();
    return !words.contains(start + rest) && (words.contains(bare + rest) || !words.contains(bare));
  }
}
