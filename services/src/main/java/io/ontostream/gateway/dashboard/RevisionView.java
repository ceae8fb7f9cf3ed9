package io.ontostream.gateway.dashboard;

import com.google.common.base.Splitter;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import io.ontostream.cli.output.RepairLines;
import io.ontostream.core.ontology.Axioms;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Finding;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Severity;
import io.ontostream.events.TermChange;
import io.ontostream.events.Verdict;
import io.ontostream.topology.tally.Ledger;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** One closed revision with all its terms, held ready for filtering and for a term's page. */
final class RevisionView {
  private static final int MAX_NEIGHBOURS = 8;
  private static final Comparator<Verdict> MOST_TELLING_FIRST =
      Comparator.comparing((Verdict verdict) -> verdict.getChange() == TermChange.UNCHANGED)
          .thenComparing(RevisionView::gravest, Comparator.nullsLast(Comparator.reverseOrder()))
          .thenComparing(Verdict::getLabel, String.CASE_INSENSITIVE_ORDER);

  /** Which terms a list shows. */
  enum Show {
    CHANGED(verdict -> verdict.getChange() != TermChange.UNCHANGED),
    NEW(verdict -> !verdict.getNewFindings().isEmpty()),
    FIXED(verdict -> !verdict.getFixedFindings().isEmpty()),
    OLD(verdict -> verdict.getFindings().size() > verdict.getNewFindings().size()),
    INFERENCES(verdict -> !verdict.getGained().isEmpty() || !verdict.getLost().isEmpty()),
    ALL(verdict -> true);

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas above hold no state.
    private final Predicate<Verdict> test;

    Show(Predicate<Verdict> test) {
      this.test = test;
    }
  }

  /** A page of a list, with how many terms each other choice of {@link Show} would give. */
  record Listing(Revision revision, Map<Show, Long> counts, List<Verdict> verdicts) {}

  record Neighbour(String relation, String term, String label) {}

  /** Repairs are lines of Manchester syntax that start with "- " or "+ ", by finding id. */
  record TermPage(
      Revision revision,
      Verdict verdict,
      List<String> english,
      List<String> manchester,
      Map<String, List<String>> repairs,
      List<Neighbour> neighbours) {}

  private record Row(Verdict verdict, String searchable) {}

  private final Ledger ledger;
  private final Revision revision;
  private final List<Row> rows;
  private final ListMultimap<String, ManifestEntry> entries;

  RevisionView(Ledger ledger, Revision revision) {
    this.ledger = ledger;
    this.revision = revision;
    this.entries = Multimaps.index(ledger.manifest(revision).getEntries(), ManifestEntry::getTerm);
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    for (Verdict verdict : ledger.whole(revision).getVerdicts()) {
      verdict.setChange(TermChange.UNCHANGED);
      verdict.setNewFindings(List.of());
      verdicts.put(verdict.getKind() + verdict.getTerm(), verdict);
    }
    for (Verdict verdict : ledger.changes(revision).getVerdicts()) {
      verdicts.put(verdict.getKind() + verdict.getTerm(), verdict);
    }
    this.rows =
        verdicts.values().stream()
            .sorted(MOST_TELLING_FIRST)
            .map(verdict -> new Row(verdict, searchable(verdict)))
            .toList();
  }

  int size() {
    return rows.size();
  }

  /** With a severity, only terms that have or had a finding at least that grave. */
  Listing list(Show show, String search, @Nullable Severity least, int offset, int limit) {
    List<String> words =
        Splitter.on(' ').omitEmptyStrings().splitToList(search.toLowerCase(Locale.ROOT));
    List<Verdict> matching =
        rows.stream()
            .filter(row -> words.stream().allMatch(row.searchable()::contains))
            .map(Row::verdict)
            .filter(
                verdict ->
                    least == null
                        || findings(verdict)
                            .anyMatch(finding -> finding.getSeverity().compareTo(least) >= 0))
            .toList();
    return new Listing(
        revision,
        Maps.toMap(List.of(Show.values()), each -> matching.stream().filter(each.test).count()),
        matching.stream().filter(show.test).skip(offset).limit(limit).toList());
  }

  /** The kind tells punned terms apart; without it the first will do. */
  TermPage term(String iri, @Nullable EntityKind kind) {
    Verdict verdict =
        rows.stream()
            .map(Row::verdict)
            .filter(each -> each.getTerm().equals(iri) && (kind == null || each.getKind() == kind))
            .findFirst()
            .orElseThrow(
                () ->
                    new NoSuchElementException(iri + " is not one of this revision's own terms."));
    Optional<ReviewedTerm> reviewed =
        entries.get(iri).stream()
            .filter(entry -> entry.getKind() == verdict.getKind() && entry.getFingerprint() != null)
            .map(entry -> ledger.result(entry.getFingerprint()))
            .findFirst();
    Map<String, List<String>> repairs = new LinkedHashMap<>();
    for (Finding finding : verdict.getFindings()) {
      repairs.put(finding.getId(), RepairLines.of(finding.getRepair(), verdict));
    }
    return new TermPage(
        revision,
        verdict,
        reviewed.map(ReviewedTerm::getEnglish).orElse(List.of()),
        reviewed.map(ReviewedTerm::getManchester).orElse(List.of()),
        repairs,
        neighbours(verdict));
  }

  private List<Neighbour> neighbours(Verdict verdict) {
    String iri = verdict.getTerm();
    List<String> parents =
        entries.get(iri).stream().flatMap(entry -> entry.getParents().stream()).toList();
    List<String> children =
        entries.values().stream()
            .filter(entry -> entry.getParents().contains(iri))
            .map(ManifestEntry::getTerm)
            .toList();
    Stream<String> named =
        Axioms.read(verdict.getAxioms()).stream()
            .flatMap(OWLAxiom::classesInSignature)
            .map(OWLEntity::toStringID)
            .filter(other -> !other.equals(iri) && !parents.contains(other));
    return Streams.concat(
            neighbours("parent", parents.stream()),
            neighbours("child", children.stream()),
            neighbours("named", named))
        .toList();
  }

  private Stream<Neighbour> neighbours(String relation, Stream<String> iris) {
    return iris.distinct()
        .flatMap(iri -> entries.get(iri).stream().limit(1))
        .limit(MAX_NEIGHBOURS)
        .map(entry -> new Neighbour(relation, entry.getTerm(), entry.getLabel()));
  }

  private static Stream<Finding> findings(Verdict verdict) {
    return Stream.concat(verdict.getFindings().stream(), verdict.getFixedFindings().stream());
  }

  private static @Nullable Severity gravest(Verdict verdict) {
    return findings(verdict).map(Finding::getSeverity).max(Comparator.naturalOrder()).orElse(null);
  }

  private static String searchable(Verdict verdict) {
    Stream<String> codes = findings(verdict).flatMap(finding -> finding.getCodes().stream());
    return Stream.concat(Stream.of(verdict.getLabel(), verdict.getTerm()), codes)
        .collect(Collectors.joining(" "))
        .toLowerCase(Locale.ROOT);
  }
}
