package io.ontostream.core.answering;

import static java.util.Comparator.comparingInt;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import io.ontostream.core.answering.extract.Extents;
import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.scope.Unit;
import io.ontostream.core.answering.scope.Units;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Manual;
import io.ontostream.core.answering.statements.Match;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.statements.Statement;
import io.ontostream.core.answering.text.Question;
import io.ontostream.events.AnswerOrigin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What a language model is shown in order to answer a query: what a person would need. */
public final class Evidence {
  /** With the instructions this stays within the prompt that a small model takes. */
  private static final int MAX_CHARS = 10_000;

  private static final int MAX_UNITS = 4;
  private static final int MAX_FACTS = 12;
  private static final int MAX_FACT_CHARS = 100;

  /**
   * Passages under one heading, by their numbers from 1.
   *
   * @param units those whose manual it is; none for a general document
   */
  public record Section(
      String manual, List<String> units, String heading, Map<Integer, String> passages) {}

  private final String question;
  private final Reading reading;
  private final List<Entry> shown;

  Evidence(String question, Request request, String search) {
    this.question = question;
    reading =
        search.isEmpty()
            ? request.reading()
            : Reading.of(Question.of(search), request.scope(), request.index());
    Set<Entry> chosen = new TreeSet<>(comparingInt(Entry::id));
    int room = MAX_CHARS;
    Extents extents = new Extents(reading);
    List<Match> matches = reading.matches();
    Stream<List<Entry>> likeliest =
        Stream.concat(
            matches.stream().limit(3).map(match -> extents.of(match, List.of())),
            reading.hits().stream().map(hit -> request.index().around(hit.entry(), 1)));
    for (Entry entry : likeliest.flatMap(List::stream).distinct().toList()) {
      Statement whole = reading.whole(entry);
      boolean opens =
          !chosen.contains(entry)
              && request.index().around(entry, 1).stream().noneMatch(chosen::contains);
      int length =
          whole.wording().length()
              + (opens
                  ? place(entry).length() + entry.manual().name().length() + MAX_FACT_CHARS
                  : 0);
      if (length <= room && reading.standing(whole) != Standing.FOREIGN && chosen.add(entry)) {
        room -= length;
      }
    }
    shown = List.copyOf(chosen);
  }

  public String question() {
    return question;
  }

  /** What the ontology says of each unit that the query is about. */
  public Map<String, List<String>> units() {
    Map<String, List<String>> units = new LinkedHashMap<>();
    for (Unit unit : Iterables.limit(reading.scope().subject().units(), MAX_UNITS)) {
      units.put(
          unit.label(),
          Units.facts(unit, reading.scope().holdings().terms()).stream()
              .limit(MAX_FACTS)
              .map(fact -> Ascii.truncate(fact, MAX_FACT_CHARS, "…"))
              .toList());
    }
    return units;
  }

  /** In the manuals' order. A row has its columns' names. */
  public List<Section> sections() {
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < shown.size(); i++) {
      Entry entry = shown.get(i);
      Manual manual = entry.manual();
      if (i == 0
          || !manual.equals(shown.get(i - 1).manual())
          || !place(entry).equals(place(shown.get(i - 1)))) {
        List<String> owners =
            reading.scope().holdings().owners(manual).stream()
                .map(Unit::label)
                .limit(MAX_UNITS)
                .toList();
        sections.add(
            new Section(
                manual.title().isEmpty() ? manual.path() : manual.title(),
                owners,
                place(entry),
                new LinkedHashMap<>()));
      }
      sections.get(sections.size() - 1).passages().put(i + 1, reading.whole(entry).wording());
    }
    return sections;
  }

  public int size() {
    return shown.size();
  }

  boolean isEmpty() {
    return shown.isEmpty();
  }

  /**
   * A model's answer from some passages, or those passages whole for an empty one. A model chooses
   * no citation and cuts no quote, so it can drop no "not" and no step.
   */
  public Draft draft(List<Integer> numbers, String answer) {
    List<Entry> cited = numbers.stream().distinct().map(number -> shown.get(number - 1)).toList();
    List<Entry> extent = new Extents(reading).completed(cited);
    ManualAnswers manual = new ManualAnswers(reading);
    Draft draft =
        manual.draft(
            "",
            answer.isEmpty() ? manual.wording(extent) : answer,
            reading.whole(cited.get(0)),
            extent,
            List.of());
    return new Draft(
        AnswerOrigin.MODEL,
        draft.preface(),
        draft.answer(),
        draft.note(),
        draft.terms(),
        draft.sources(),
        List.of());
  }

  private static String place(Entry entry) {
    String caption = entry.passage().getCaption();
    return String.join(" > ", entry.headings()) + (caption.isEmpty() ? "" : " > " + caption);
  }
}
