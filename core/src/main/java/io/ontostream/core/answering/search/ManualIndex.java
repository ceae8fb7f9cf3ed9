package io.ontostream.core.answering.search;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Cell;
import io.ontostream.events.FrontMatter;
import io.ontostream.events.Passage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The manuals' half of a snapshot. Immutable, and safe for many threads. */
public final class ManualIndex implements AutoCloseable {
  private static final int MAX_LIST_LENGTH = 200;

  private final List<Entry> entries;
  private final List<Manual> manuals;
  private final SetMultimap<Character, String> words = LinkedHashMultimap.create();

  /** The stems and the identifiers' keys that each manual has. */
  private final SetMultimap<Manual, String> vocabularies = LinkedHashMultimap.create();

  private final Set<Stems> columns;
  private final PassageSearch search;
  private final VectorSearch vectors;
  private final Abbreviations abbreviations;
  private final Codes codes;
  private final Pages pages;

  private ManualIndex(List<Entry> entries) {
    this.entries = entries;
    manuals = entries.stream().map(Entry::manual).distinct().toList();
    search = new PassageSearch(entries, this::learnWords);
    columns =
        entries.stream()
            .flatMap(entry -> entry.passage().getCells().stream())
            .map(Cell::getColumn)
            .distinct()
            .map(Stems::of)
            .collect(toImmutableSet());
    vectors = new VectorSearch(entries, manuals);
    abbreviations = new Abbreviations(entries);
    codes = new Codes(entries);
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
    for (Collection<Passage> document :
        Multimaps.index(ordered, Passage::getDocument).asMap().values()) {
      Passage first = document.iterator().next();
      FrontMatter front = requireNonNullElse(first.getFrontMatter(), new FrontMatter("", "", ""));
      Manual manual =
          new Manual(
              first.getDocument(),
              first.getTitle(),
              front,
              entries.size(),
              entries.size() + document.size());
      for (Passage passage : document) {
        entries.add(
            new Entry(
                entries.size(),
                manual,
                passage,
                read.apply(passage.getText()),
                shared.computeIfAbsent(Iterables.getLast(passage.getHeadings(), ""), read),
                shared.computeIfAbsent(context(passage), read),
                !entries.isEmpty() && follows(passage, ordered.get(entries.size() - 1))));
      }
    }
    return new ManualIndex(entries);
  }

  public List<Manual> manuals() {
    return manuals;
  }

  public List<Entry> entries(Manual manual) {
    return entries.subList(manual.first(), manual.end());
  }

  /** The stems of a manual's words, and the keys of its identifiers. */
  public Set<String> vocabulary(Manual manual) {
    return Collections.unmodifiableSet(vocabularies.get(manual));
  }

  /** Whether some table has a column of this name. */
  public boolean hasColumn(String name) {
    return columns.contains(Stems.of(name));
  }

  public Codes codes() {
    return codes;
  }

  /** The passage that runs into this one with no heading between them. */
  public Optional<Entry> before(Entry entry) {
    return entry.runsOn() ? entry(entry.id() - 1) : Optional.empty();
  }

  public Optional<Entry> after(Entry entry) {
    return entry(entry.id() + 1).filter(Entry::runsOn);
  }

  /** The passages of the same section that are at most {@code reach} away on either side. */
  public List<Entry> around(Entry entry, int reach) {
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

  public Optional<Entry> entry(int id) {
    return id >= 0 && id < entries.size() ? Optional.of(entries.get(id)) : Optional.empty();
  }

  private static boolean follows(Passage passage, Passage before) {
    return passage.getDocument().equals(before.getDocument())
        && passage.getPosition() == before.getPosition() + 1
        && passage.getBlock() <= before.getBlock() + 1;
  }

  /** The manuals' words that start with a letter. */
  Set<String> words(char initial) {
    return words.get(initial);
  }

  /** Notes an entry's words, and returns its identifiers' keys. */
  private Set<String> learnWords(Entry entry) {
    String text =
        entry.passage().getText()
            + (entry.runsOn() && entry.context().equals(entries.get(entry.id() - 1).context())
                ? ""
                : " ; " + context(entry.passage()));
    Tokenizer.split(text).stream()
        .filter(Token::isContent)
        .forEach(token -> words.put(token.word().charAt(0), token.word()));
    Set<String> keys = Keys.shapedIn(text);
    vocabularies.putAll(
        entry.manual(), Iterables.concat(keys, entry.text().stems(), entry.context().stems()));
    return keys;
  }

  private static String context(Passage passage) {
    return String.join(
        " ; ",
        Iterables.concat(
            Entry.headings(passage),
            List.of(passage.getLead(), passage.getCaption()),
            Lists.transform(passage.getCells(), Cell::getColumn)));
  }
}
