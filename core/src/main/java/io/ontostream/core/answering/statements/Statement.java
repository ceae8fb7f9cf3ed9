package io.ontostream.core.answering.statements;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Magnitude;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a passage says: a whole sentence or row, or the clause or cell of one figure.
 *
 * @param words what it says itself; for a cell, with its column's name and its row's labels
 * @param qualifiers its qualifiers in layers, from its own outwards; an inner one overrules
 * @param shared the rest of its sentence that it may lean on
 * @param apart the rest of its sentence or row that is about something else
 * @param wording how to give it so that it is right when read alone
 */
public record Statement(
    Entry entry,
    String words,
    List<Set<Qualifier>> qualifiers,
    String shared,
    String apart,
    @Nullable Figure figure,
    String wording) {

  /**
   * An amount as a manual writes it.
   *
   * @param alone whether it may be given with nothing around it: no condition or "not" bears on it
   */
  public record Figure(
      String text, Dimension dimension, List<Magnitude> magnitudes, boolean alone) {
    /** Whether two are one amount, however they are written. */
    public boolean isSameAs(Figure other) {
      return magnitudes.isEmpty()
          ? text.equalsIgnoreCase(other.text)
          : magnitudes.equals(other.magnitudes);
    }
  }

  /** Its values on an axis, from the innermost layer that has any. */
  public Set<Qualifier> on(String axis) {
    for (Set<Qualifier> layer : qualifiers) {
      Set<Qualifier> found = Sets.filter(layer, qualifier -> qualifier.axis().equals(axis));
      if (!found.isEmpty()) {
        return found;
      }
    }
    return Set.of();
  }

  public boolean has(Qualifier qualifier) {
    return on(qualifier.axis()).contains(qualifier);
  }

  /** Whether its figure is the pressure at which a safety valve lifts, which is an upper limit. */
  public boolean relieves() {
    if (figure == null || figure.dimension() != Dimension.PRESSURE) {
      return false;
    }
    // The second of "lift at 15 bar and 16 bar" has no words of its own.
    return (words.startsWith(figure.text()) ? shared : words)
        .matches(
            "(?is).*\\b(?:safety|relief) valves? (?:\\w+ ){0,2}(?:lifts?|opens?|set(?:ting)?|blows?)\\b.*");
  }

  /** Whether it is a clause of a sentence that has a figure, and does not say of what. */
  public boolean isBareFigure() {
    return figure != null && !entry.isRow() && !new Phrases(words, List.of()).namesOthers();
  }

  /** Whether another clause of its sentence follows it with nothing named in between. */
  public boolean isFirstToName(Statement later) {
    String sentence = entry.passage().getText();
    int from = figure == null ? -1 : sentence.indexOf(figure.text());
    int to = later.figure == null ? -1 : sentence.lastIndexOf(later.figure.text());
    return from >= 0
        && from < to
        && !new Phrases(sentence.substring(from, to), List.of()).namesOthers();
  }

  /** Whether its figure is a margin from some other value: "1.5 bar above the suction pressure". */
  public boolean isRelative() {
    return figure != null
        && Pattern.compile(
                "(?i)(?:\\bby (?:more than |at least |at most )?|±|\\+/-) ?FIGURE|FIGURE (?:above|below|over|under|(?:\\w+er|more|less) than) (?!sea\\b|ground|floor|freezing|zero|(?:\\w+ )?(?:load|conditions?)\\b|the (?:ground|floor))\\p{L}"
                    .replace("FIGURE", Pattern.quote(figure.text())))
            .matcher(words)
            .find();
  }

  /** Its headings, caption, and the lead-in that it completes or leans on. */
  static String surroundings(Entry entry) {
    Passage passage = entry.passage();
    boolean introduces =
        passage.getLead().endsWith(":") || (!entry.isRow() && !leansOnFigure(entry));
    return String.join(
        " ; ",
        Iterables.concat(
            entry.headings(), List.of(passage.getCaption(), introduces ? passage.getLead() : "")));
  }

  /** "It normally runs at 12 bar", after a sentence that gives a figure of its own. */
  static boolean leansOnFigure(Entry entry) {
    String lead = entry.passage().getLead();
    return !lead.endsWith(":")
        && Amount.in(lead).stream().anyMatch(amount -> amount.dimension() != Dimension.NUMBER);
  }

  /** The qualifiers of its lead-in and caption, and then of each heading outwards. */
  static List<Set<Qualifier>> outerLayers(Entry entry) {
    Passage passage = entry.passage();
    String lead =
        passage.getLead().endsWith(":") || passage.getKind() == PassageKind.SENTENCE
            ? passage.getLead()
            : "";
    return Stream.concat(
            Stream.of(lead + " ; " + passage.getCaption()),
            Lists.reverse(entry.headings()).stream())
        // "Limits and alarms" heads a section, and makes no figure in it an alarm.
        .map(
            text ->
                text.contains(" and ") && !text.contains(":")
                    ? Sets.filter(Qualifier.in(text), qualifier -> !qualifier.isLevel())
                    : Qualifier.in(text))
        .toList();
  }
}
