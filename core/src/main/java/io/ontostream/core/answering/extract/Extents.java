package io.ontostream.core.answering.extract;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Kinds;
import io.ontostream.core.answering.statements.Match;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.statements.Rows;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Notice;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides how much of a manual an answer takes: a sentence, a paragraph, all steps, a section. */
public final class Extents {
  /** About what a person reads at one go. A procedure is given whole, however long. */
  private static final int SECTION_WORDS = 160;

  private static final int SHORT_SECTION_WORDS = 70;
  private static final int INTRODUCTION_WORDS = 40;
  private static final int MAX_ENTRIES = 120;
  private static final int MAX_SENTENCES = 4;

  /** A heading is what was asked for when it and the question have half their words in common. */
  private static final double HEADED = 0.5;

  private final Reading reading;
  private final ManualIndex index;
  private final Inquiry inquiry;

  public Extents(Reading reading) {
    this.reading = reading;
    index = reading.index();
    inquiry = reading.inquiry();
  }

  /** The passages that make up the answer, in the manual's order. */
  public List<Entry> of(Match best, List<Match> answers) {
    Entry entry = best.entry();
    Set<Entry> extent = new TreeSet<>(comparingInt(Entry::id));
    extent.add(entry);
    if (inquiry.explained().contains(entry)) {
      inquiry.explained().stream()
          .filter(other -> other.manual().equals(entry.manual()))
          .limit(MAX_ENTRIES)
          .forEach(extent::add);
      extent.addAll(introduced(requireNonNull(Iterables.getLast(extent))));
    } else if (entry.isRow()) {
      extent.addAll(
          run(
              entry,
              other ->
                  other.isRow()
                      && Rows.label(other).equals(Rows.label(entry))
                      && Rows.advises(other)));
      answers.stream()
          .filter(
              other ->
                  other.entry().isRow()
                      && other.entry().passage().getTable() == entry.passage().getTable())
          .filter(
              other ->
                  other.entry().manual().equals(entry.manual())
                      && best.isExact()
                      && other.isExact()
                      && Kinds.headed(inquiry, other.entry()) >= Kinds.headed(inquiry, entry))
          .forEach(other -> extent.add(other.entry()));
    } else if (isHeaded(entry) || (isShortWay(entry) && !forbids(best))) {
      extent.addAll(section(entry));
    } else {
      extent.addAll(prose(entry, answers));
    }
    return completed(extent).stream()
        .filter(
            one -> one.equals(entry) || reading.standing(reading.whole(one)) != Standing.FOREIGN)
        .toList();
  }

  /** Some passages in order, and where they are steps of a way, all its steps and warnings. */
  public List<Entry> completed(Collection<Entry> passages) {
    Set<Entry> extent = new TreeSet<>(comparingInt(Entry::id));
    extent.addAll(passages);
    List<Entry> steps =
        passages.stream().filter(one -> one.passage().getKind() == PassageKind.STEP).toList();
    if (!steps.isEmpty()
        && (inquiry.asks(Wanted.METHOD)
            || steps.stream().map(step -> step.passage().getItem()).distinct().count() > 1)) {
      extent.addAll(list(steps.get(0)));
      extent.addAll(list(steps.get(steps.size() - 1)));
      index
          .lead(steps.get(0))
          .filter(lead -> lead.passage().getText().endsWith(":"))
          .ifPresent(extent::add);
      extent.addAll(warnings(extent));
    }
    return List.copyOf(extent);
  }

  /** The warnings that stand right before and after some passages. */
  public List<Entry> warnings(Collection<Entry> extent) {
    Predicate<Entry> belongs =
        other ->
            extent.contains(other) || other.passage().getNotice().compareTo(Notice.CAUTION) >= 0;
    return Stream.of(extent.iterator().next(), requireNonNull(Iterables.getLast(extent)))
        .flatMap(edge -> run(edge, belongs).stream())
        .filter(other -> !extent.contains(other))
        .distinct()
        .toList();
  }

  private boolean isHeaded(Entry entry) {
    boolean particular =
        inquiry.asks(Wanted.AMOUNT)
            || inquiry.asks(Wanted.CONDITION)
            || inquiry.question().asksWhich();
    return !particular && !entry.headings().isEmpty() && Kinds.headed(inquiry, entry) >= HEADED;
  }

  /** The sentence that names a setting seldom tells how to get there. Its section does. */
  private boolean isShortWay(Entry entry) {
    return (inquiry.asks(Wanted.METHOD)
            || inquiry.asks(Wanted.PLACE)
            || inquiry.asks(Wanted.YES_OR_NO))
        && !inquiry.question().deed().isEmpty()
        && !entry.headings().isEmpty()
        && run(entry, other -> true).stream().noneMatch(Entry::isRow)
        && words(run(entry, other -> true)) <= SHORT_SECTION_WORDS;
  }

  /** A "do not" in the question's own words is the whole answer to "may I". */
  private boolean forbids(Match match) {
    return inquiry.asks(Wanted.YES_OR_NO)
        && match.isExact()
        && Negations.anyIn(Tokenizer.tokens(match.statement().words()));
  }

  /** From its start, or from the passage that answers where that lies further on. */
  private List<Entry> section(Entry entry) {
    List<Entry> section = new ArrayList<>(run(entry, other -> true));
    // A line or two under a heading only introduce its sub-sections.
    List<String> headings = entry.passage().getHeadings();
    if (words(section) <= INTRODUCTION_WORDS) {
      index.entries(entry.manual()).stream()
          .skip(section.get(section.size() - 1).id() + 1L - entry.manual().first())
          .takeWhile(
              other -> Collections.indexOfSubList(other.passage().getHeadings(), headings) == 0)
          .limit(MAX_ENTRIES)
          .forEach(section::add);
    }
    int from = 0;
    while (words(section.subList(from, section.indexOf(entry) + 1)) > SECTION_WORDS
        && !section.get(from).equals(entry)) {
      from++;
    }
    int to = section.indexOf(entry) + 1;
    while (to < section.size() && words(section.subList(from, to + 1)) <= SECTION_WORDS) {
      to++;
    }
    return section.subList(from, to);
  }

  /** A sentence with those that it leans on or that lean on it, and the list that it leads to. */
  private List<Entry> prose(Entry entry, List<Match> answers) {
    List<Entry> prose = new ArrayList<>(List.of(entry));
    boolean advice =
        switch (inquiry.question().wanted()) {
          case AMOUNT -> false;
          case THING, CONDITION ->
              inquiry.question().asking().isEmpty()
                  && Amount.in(entry.passage().getText()).isEmpty();
          default -> true;
        };
    Predicate<Entry> asGood =
        other ->
            !inquiry.asks(Wanted.AMOUNT)
                && answers.stream()
                    .anyMatch(match -> match.entry().equals(other) && match.isExact());
    for (Optional<Entry> next = index.after(entry);
        next.isPresent() && prose.size() < MAX_SENTENCES;
        next = index.after(next.get())) {
      Passage passage = next.get().passage();
      boolean leans =
          !passage.getLead().equals(entry.passage().getLead())
              && !passage.getLead().isEmpty()
              && passage.getKind() == PassageKind.SENTENCE;
      boolean newCase = passage.getText().matches("(?i)(?:if|when|should)\\b.*");
      if (passage.getBlock() != entry.passage().getBlock()
          || !((leans && !inquiry.asks(Wanted.AMOUNT))
              || asGood.test(next.get())
              || (advice && !newCase))) {
        break;
      }
      prose.add(next.get());
    }
    prose.addAll(introduced(prose.get(prose.size() - 1)));
    if (prose.size() == 1
        && advice
        && !inquiry.asks(Wanted.YES_OR_NO)
        && Kinds.echoes(inquiry, entry)) {
      prose.addAll(
          run(entry, other -> other.id() > entry.id() && other.id() < entry.id() + MAX_SENTENCES));
    }
    reading
        .antecedent(entry)
        .filter(
            other -> !inquiry.asks(Wanted.AMOUNT) || Amount.in(other.passage().getText()).isEmpty())
        .ifPresent(prose::add);
    if (entry.passage().getNotice() != Notice.NONE) {
      prose.addAll(run(entry, other -> other.passage().getBlock() == entry.passage().getBlock()));
    }
    index
        .before(entry)
        .filter(asGood)
        .filter(other -> other.passage().getBlock() == entry.passage().getBlock())
        .ifPresent(prose::add);
    index
        .lead(entry)
        .filter(
            lead ->
                entry.passage().getKind() == PassageKind.SENTENCE
                    || lead.passage().getText().endsWith(":"))
        .ifPresent(prose::add);
    if (entry.passage().getKind() == PassageKind.ITEM
        && entry.passage().getLead().endsWith(":")
        && !inquiry.asks(Wanted.AMOUNT)) {
      prose.addAll(list(entry));
    }
    return prose;
  }

  /** What a colon leads to, or the steps that follow where a way was asked for. */
  private List<Entry> introduced(Entry entry) {
    Optional<Entry> next =
        index
            .after(entry)
            .filter(other -> other.passage().getBlock() != entry.passage().getBlock());
    boolean steps =
        (inquiry.asks(Wanted.METHOD)
                || (inquiry.asks(Wanted.REMEDY) && entry.passage().getNotice() != Notice.NONE))
            && next.filter(other -> other.passage().getKind() == PassageKind.STEP).isPresent();
    if (next.isEmpty() || !(steps || entry.passage().getText().endsWith(":"))) {
      return List.of();
    }
    Passage first = next.get().passage();
    return run(
        next.get(),
        other ->
            other.id() > entry.id()
                && (other.passage().getBlock() == first.getBlock()
                    || (first.getTable() > 0 && other.passage().getTable() == first.getTable())
                    || (first.getList() > 0
                        && other.passage().getList() == first.getList()
                        && other.passage().getDepth() >= first.getDepth())));
  }

  private List<Entry> list(Entry entry) {
    return run(
        entry,
        other ->
            other.passage().getList() == entry.passage().getList()
                && entry.passage().getList() > 0);
  }

  /** The entry, and its neighbours either way for as long as they pass a test. */
  private List<Entry> run(Entry entry, Predicate<Entry> belongs) {
    List<Entry> around = index.around(entry, MAX_ENTRIES);
    int first = around.indexOf(entry);
    int end = first + 1;
    while (first > 0 && belongs.test(around.get(first - 1))) {
      first--;
    }
    while (end < around.size() && belongs.test(around.get(end))) {
      end++;
    }
    return around.subList(first, end);
  }

  private static int words(List<Entry> entries) {
    return entries.stream().mapToInt(entry -> Quotes.words(entry.passage().getText())).sum();
  }
}
