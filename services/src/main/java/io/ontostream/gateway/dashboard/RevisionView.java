package io.ontostream.gateway.dashboard;

import com.google.common.base.Splitter;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Revision;
import io.ontostream.events.Severity;
import io.ontostream.events.Verdict;
import io.ontostream.gateway.dashboard.Row.Show;
import io.ontostream.topology.tally.Ledger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One closed revision with a row for each of its terms, held ready for filtering. */
final class RevisionView {
  /** A page of a list, with how many terms each other choice of {@link Show} would give. */
  record Listing(Revision revision, Map<Show, Long> counts, List<Verdict> verdicts) {}

  private final Ledger ledger;
  private final Revision revision;
  private final Manifest manifest;
  private final ListMultimap<String, ManifestEntry> entries;
  private final Map<String, Verdict> changed;
  private final List<Row> rows;

  /** The rows that follow from a result and the rulings alone, by the result's edition. */
  private final Map<Object, Row> reusable = new ConcurrentHashMap<>();

  /** {@code earlier} is a view of another revision, which saves work and changes no result. */
  RevisionView(Ledger ledger, Revision revision, @Nullable RevisionView earlier) {
    this.ledger = ledger;
    this.revision = revision;
    this.manifest = ledger.manifest(revision);
    this.entries = Multimaps.index(manifest.getEntries(), ManifestEntry::getTerm);
    this.changed =
        Maps.uniqueIndex(
            ledger.changes(revision).getVerdicts(),
            verdict -> verdict.getKind() + verdict.getTerm());
    Map<Object, Row> known =
        earlier != null && earlier.manifest.getRulings().equals(manifest.getRulings())
            ? earlier.reusable
            : Map.of();
    List<Row> unchanged =
        manifest.getEntries().parallelStream()
            .filter(
                entry ->
                    entry.getFingerprint() != null
                        && !changed.containsKey(entry.getKind() + entry.getTerm()))
            .map(entry -> row(entry, known))
            .toList();
    this.rows =
        Stream.concat(changed.values().stream().map(Row::of), unchanged.stream())
            .sorted(Row.MOST_TELLING_FIRST)
            .toList();
  }

  /** A row with its manifest entry takes about one, and a whole verdict eight. */
  int kilobytes() {
    return 1 + rows.size() + 8 * changed.size();
  }

  Listing list(Show show, String search, @Nullable Severity least, int offset, int limit) {
    List<String> words =
        Splitter.on(' ').omitEmptyStrings().splitToList(search.toLowerCase(Locale.ROOT));
    List<Row> matching = rows.stream().filter(row -> row.matches(words, least)).toList();
    Function<Show, Stream<Row>> shown =
        each -> matching.stream().filter(row -> row.shows().contains(each));
    return new Listing(
        revision,
        Maps.toMap(List.of(Show.values()), each -> shown.apply(each).count()),
        shown.apply(show).skip(offset).limit(limit).map(this::verdict).toList());
  }

  /** The kind tells punned terms apart; without it the first will do. */
  TermPage term(String iri, @Nullable EntityKind kind) {
    Row row =
        rows.stream()
            .filter(each -> each.term().equals(iri) && (kind == null || each.kind() == kind))
            .findFirst()
            .orElseThrow(
                () ->
                    new NoSuchElementException(iri + " is not one of this revision's own terms."));
    return TermPage.of(
        revision,
        verdict(row),
        entry(row).map(entry -> ledger.result(entry.getFingerprint())),
        entries);
  }

  private Row row(ManifestEntry entry, Map<Object, Row> known) {
    if (!entry.getFindings().isEmpty()) {
      return Row.of(ledger.unchanged(revision, manifest, entry));
    }
    Object edition = ledger.edition(entry.getFingerprint());
    Row row =
        Objects.requireNonNullElseGet(
            known.get(edition), () -> Row.of(ledger.unchanged(revision, manifest, entry)));
    reusable.put(edition, row);
    return row;
  }

  private Verdict verdict(Row row) {
    return Objects.requireNonNullElseGet(
        changed.get(row.kind() + row.term()),
        () -> ledger.unchanged(revision, manifest, entry(row).orElseThrow()));
  }

  private Optional<ManifestEntry> entry(Row row) {
    return entries.get(row.term()).stream()
        .filter(entry -> entry.getKind() == row.kind() && entry.getFingerprint() != null)
        .findFirst();
  }
}
