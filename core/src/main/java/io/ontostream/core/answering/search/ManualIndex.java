package io.ontostream.core.answering.search;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.io.Files;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.text.Stems;
import io.ontostream.events.Cell;
import io.ontostream.events.Passage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The manuals' half of a snapshot. Immutable, and safe for many threads. */
public final class ManualIndex implements AutoCloseable {
  private static final int MAX_LIST_LENGTH = 200;

  private final List<Entry> entries;
  private final PassageSearch search;
  private final VectorSearch vectors;
  private final Abbreviations abbreviations;
  private final Pages pages;

  private ManualIndex(List<Entry> entries) {
    this.entries = entries;
    search = new PassageSearch(entries);
    vectors = new VectorSearch(entries);
    abbreviations = new Abbreviations(entries);
    pages = new Pages(entries);
  }

  /** Indexes passages, given in any order. Those that have no vectors yet are embedded. */
  public static ManualIndex of(Collection<Passage> passages) {
    List<Passage> ordered =
        passages.stream()
            .sorted(comparing(Passage::getDocument).thenComparingInt(Passage::getPosition))
            .map(passage -> passage.getVector().hasRemaining() ? passage : Vectors.embed(passage))
            .toList();
    Interner<String> stems = Interners.newStrongInterner();
    Function<String, Stems> read =
        text -> new Stems(Stems.of(text).stems().stream().map(stems::intern).toList());
    Map<String, Stems> shared = new HashMap<>();
    List<Entry> entries = new ArrayList<>();
    for (Passage passage : ordered) {
      entries.add(
          new Entry(
              entries.size(),
              passage,
              read.apply(passage.getText()),
              shared.computeIfAbsent(context(passage), read),
              shared.computeIfAbsent(outer(passage), read),
              !entries.isEmpty() && follows(passage, ordered.get(entries.size() - 1))));
    }
    return new ManualIndex(entries);
  }

  /** The passage that runs into this one with no heading between them. */
  public Optional<Entry> before(Entry entry) {
    return entry.runsOn() ? entry(entry.id() - 1) : Optional.empty();
  }

  public Optional<Entry> after(Entry entry) {
    return entry(entry.id() + 1).filter(Entry::runsOn);
  }

  /** The passages of the same section that are at most {@code reach} away on either side. */
  List<Entry> around(Entry entry, int reach) {
    int first = entry.id();
    while (first > entry.id() - reach && entries.get(first).runsOn()) {
      first--;
    }
    int last = entry.id();
    while (last < Math.min(entries.size() - 1, entry.id() + reach)
        && entries.get(last + 1).runsOn()) {
      last++;
    }
    return entries.subList(first, last + 1);
  }

  /** The sentence that introduces the list or table that a passage stands in. */
  public Optional<Entry> lead(Entry entry) {
    String lead = entry.passage().getLead();
    return Stream.iterate(before(entry), Optional::isPresent, at -> at.flatMap(this::before))
        .limit(lead.isEmpty() ? 0 : MAX_LIST_LENGTH)
        .flatMap(Optional::stream)
        .filter(other -> other.passage().getText().startsWith(lead.replace("…", "")))
        .findFirst();
  }

  public Pages pages() {
    return pages;
  }

  @Override
  public void close() {
    search.close();
  }

  PassageSearch search() {
    return search;
  }

  VectorSearch vectors() {
    return vectors;
  }

  Abbreviations abbreviations() {
    return abbreviations;
  }

  Optional<Entry> entry(int id) {
    return id >= 0 && id < entries.size() ? Optional.of(entries.get(id)) : Optional.empty();
  }

  private static boolean follows(Passage passage, Passage before) {
    return passage.getDocument().equals(before.getDocument())
        && passage.getPosition() == before.getPosition() + 1
        && passage.getBlock() <= before.getBlock() + 1;
  }

  private static String context(Passage passage) {
    List<String> headings = passage.getHeadings();
    return String.join(
        " ",
        headings.isEmpty() ? "" : headings.get(headings.size() - 1),
        passage.getLead(),
        passage.getCells().stream().map(Cell::getColumn).collect(joining(" ")));
  }

  private static String outer(Passage passage) {
    return String.join(
        " ",
        String.join(" ", passage.getHeadings()),
        passage.getTitle(),
        Files.getNameWithoutExtension(passage.getDocument()));
  }
}
