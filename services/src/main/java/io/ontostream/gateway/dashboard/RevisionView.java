package io.ontostream.gateway.dashboard;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import io.ontostream.core.revision.Verdicts;
import io.ontostream.events.Detail;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.QuestionSuite;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.TermChange;
import io.ontostream.events.Verdict;
import io.ontostream.topology.tally.Ledger;
import java.util.List;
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
    this.entries =
        Multimaps.index(
            Iterables.filter(manifest.getEntries(), entry -> !entry.getHeader()),
            ManifestEntry::getTerm);
    this.changed =
        Maps.uniqueIndex(
            ledger.changes(revision).getVerdicts(),
            verdict -> verdict.getKind() + verdict.getTerm());
    Map<Object, Row> known =
        earlier != null && earlier.manifest.getRulings().equals(manifest.getRulings())
            ? earlier.reusable
            : Map.of();
    List<Row> unchanged =
        List.copyOf(entries.values()).parallelStream()
            .filter(
                entry ->
                    (entry.getFingerprint() != null || entry.getDetails() != null)
                        && !changed.containsKey(entry.getKind() + entry.getTerm()))
            .map(entry -> row(entry, known))
            .toList();
    this.rows =
        Stream.concat(changed.values().parallelStream().map(this::row), unchanged.stream())
            .sorted(Row.MOST_TELLING_FIRST)
            .toList();
  }

  /** A row with its manifest entry takes about one, and a whole verdict eight. */
  int kilobytes() {
    return 1 + rows.size() + 8 * changed.size();
  }

  @Nullable QuestionSuite suite() {
    return manifest.getSuite();
  }

  Listing list(@Nullable Base base, Filter filter, int offset, int limit) {
    List<Row> found = new Search(filter.search(), manifest.getPrefixes()).in(rows);
    Function<Show, Stream<Row>> shown =
        tab -> found.stream().filter(row -> filter.includes(row, tab));
    List<Verdict> verdicts =
        shown
            .apply(filter.show())
            .skip(offset)
            .limit(limit)
            .map(this::verdict)
            .map(filter::narrow)
            .toList();
    QuestionSuite suite = suite();
    return new Listing(
        revision,
        base,
        true,
        Maps.toMap(List.of(Show.values()), tab -> shown.apply(tab).count()),
        Maps.toMap(
            List.of(Show.values()),
            tab -> found.stream().mapToLong(row -> filter.findings(row, tab)).sum()),
        verdicts,
        TermPage.repairs(verdicts),
        suite == null ? null : new Listing.Accepted(suite.getTotal(), suite.getHolding()));
  }

  /** The kind tells punned terms apart; without it the first will do. */
  TermPage term(String iri, @Nullable EntityKind kind) {
    Row row =
        Stream.concat(
                rows.stream().filter(each -> each.term().equals(iri)),
                entries.get(iri).stream().map(entry -> row(entry)))
            .filter(each -> kind == null || each.kind() == kind)
            .findFirst()
            .orElseThrow(
                () -> new NoSuchElementException("That revision has no term " + iri + "."));
    Optional<ManifestEntry> entry = entry(row.term(), row.kind());
    Optional<ReviewedTerm> result = entry.flatMap(this::result);
    return TermPage.of(
        revision, verdict(row), result, Verdicts.worded(manifest, details(entry, result)), entries);
  }

  private Row row(Verdict changed) {
    Optional<ManifestEntry> entry = entry(changed.getTerm(), changed.getKind());
    return row(changed, entry, entry.flatMap(this::result));
  }

  private Row row(ManifestEntry entry, Map<Object, Row> known) {
    if (entry.getFingerprint() == null || !entry.getFindings().isEmpty()) {
      return row(entry);
    }
    Object edition = ledger.edition(entry.getFingerprint());
    Row row = Objects.requireNonNullElseGet(known.get(edition), () -> row(entry));
    reusable.put(edition, row);
    return row;
  }

  private Row row(ManifestEntry entry) {
    Optional<ReviewedTerm> result = result(entry);
    return row(unchanged(entry, result), Optional.of(entry), result);
  }

  private static Row row(
      Verdict verdict, Optional<ManifestEntry> entry, Optional<ReviewedTerm> result) {
    return Row.of(
        verdict, result.map(ReviewedTerm::getSynonyms).orElse(List.of()), details(entry, result));
  }

  private static List<Detail> details(
      Optional<ManifestEntry> entry, Optional<ReviewedTerm> result) {
    return result
        .map(ReviewedTerm::getDetails)
        .or(() -> entry.map(ManifestEntry::getDetails))
        .orElse(List.of());
  }

  private Verdict verdict(Row row) {
    Verdict touched = changed.get(row.kind() + row.term());
    if (touched != null) {
      return touched;
    }
    ManifestEntry entry = entry(row.term(), row.kind()).orElseThrow();
    return unchanged(entry, result(entry));
  }

  private Verdict unchanged(ManifestEntry entry, Optional<ReviewedTerm> reviewed) {
    return reviewed
        .map(result -> Ledger.unchanged(revision, manifest, entry, result))
        .orElseGet(() -> unjudged(entry));
  }

  private static Verdict unjudged(ManifestEntry entry) {
    return Verdict.newBuilder()
        .setTerm(entry.getTerm())
        .setKind(entry.getKind())
        .setLabel(entry.getLabel())
        .setChange(TermChange.UNCHANGED)
        .setFile(entry.getFile())
        .setLine(entry.getLine())
        .build();
  }

  private Optional<ReviewedTerm> result(ManifestEntry entry) {
    return Optional.ofNullable(entry.getFingerprint()).map(ledger::result);
  }

  private Optional<ManifestEntry> entry(String term, EntityKind kind) {
    return entries.get(term).stream().filter(entry -> entry.getKind() == kind).findFirst();
  }
}
