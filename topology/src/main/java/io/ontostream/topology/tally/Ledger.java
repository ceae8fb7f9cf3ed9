package io.ontostream.topology.tally;

import static io.ontostream.topology.runtime.Rows.sortable;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import io.ontostream.core.revision.Reports;
import io.ontostream.core.revision.Verdicts;
import io.ontostream.events.Counts;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.Review;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import io.ontostream.schemas.NamingRules;
import io.ontostream.topology.runtime.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one project's reviews, from the tally's stores or from a copy of the ledger topic. */
public final class Ledger {
  private final Shelves shelves;

  Ledger(Shelves shelves) {
    this.shelves = shelves;
  }

  public static Ledger of(Rows<LedgerEntry> copy, String project) {
    return new Ledger(new PublishedShelves(copy, project));
  }

  /** Whether the project has any revision. */
  public boolean exists() {
    return Stream.of(Shelf.CLOSED, Shelf.OPEN, Shelf.DOCUMENTS)
        .anyMatch(shelf -> !shelves.names(shelf, 1).isEmpty());
  }

  /** The last deletion of a project of this name. What is older belongs to that project. */
  public Optional<Revision> deletion() {
    return shelves.read(Shelf.DELETED, "");
  }

  /** How many revisions are on a shelf. */
  public int count(Shelf<Revision> shelf) {
    return shelves.names(shelf).size();
  }

  /** The revisions on a shelf, newest first, each decoded only when it is reached. */
  public Stream<Revision> revisions(Shelf<Revision> shelf) {
    return Lists.reverse(shelves.names(shelf)).stream()
        .map(name -> shelves.read(shelf, name))
        .filter(Optional::isPresent)
        .map(Optional::get);
  }

  /** The revision of a commit to the ontology, as far as it has come. */
  public Optional<Revision> commit(String id) {
    // A revision that closes is put on one shelf before it leaves the other.
    return withId(Shelf.OPEN, id)
        .map(open -> closed(open.getSerial()).orElse(open))
        .or(() -> withId(Shelf.CLOSED, id));
  }

  public Optional<Revision> withId(Shelf<Revision> shelf, String id) {
    return revisions(shelf).filter(revision -> revision.getId().equals(id)).findFirst();
  }

  /** A ref's closed revisions, newest first. */
  public Stream<Revision> history(String ref) {
    return revisions(Shelf.CLOSED).filter(revision -> revision.getRef().equals(ref));
  }

  public Optional<Revision> closed(long serial) {
    return shelves.read(Shelf.CLOSED, sortable(serial));
  }

  /** Whether its terms and those that it is compared with are kept, and not just its review. */
  public boolean isWhole(Revision closed) {
    return Stream.of(closed.getSerial(), closed.getBase())
        .allMatch(
            serial ->
                serial == 0 || shelves.bytes(Shelf.MANIFEST, pageName(serial, 0)).isPresent());
  }

  /** Throws {@link NoSuchElementException} for a revision that is no longer retained. */
  public Manifest manifest(Revision revision) {
    // The first page has all but the long lists.
    Manifest manifest = page(revision, 0);
    List<ManifestEntry> entries = new ArrayList<>();
    List<Problem> problems = new ArrayList<>(manifest.getProblems());
    for (int page = 1; page < revision.getPages(); page++) {
      Manifest part = page(revision, page);
      entries.addAll(part.getEntries());
      problems.addAll(part.getProblems());
    }
    manifest.setProblems(problems);
    manifest.setEntries(entries);
    return manifest;
  }

  public ReviewedTerm result(String fingerprint) {
    return shelves.read(Shelf.RESULT, fingerprint).orElseThrow(Ledger::released);
  }

  /** A value that is equal for as long as the result is, and far cheaper to get. */
  public Object edition(String fingerprint) {
    return Hashing.murmur3_128()
        .hashBytes(shelves.bytes(Shelf.RESULT, fingerprint).orElseThrow(Ledger::released));
  }

  /** The verdict of a term that the revision did not touch. */
  public static Verdict unchanged(
      Revision revision, Manifest manifest, ManifestEntry entry, ReviewedTerm result) {
    Verdict verdict = Verdicts.of(manifest, entry, result);
    verdict.setNewFindings(List.of());
    return stamp(verdict, revision);
  }

  /** What the revision changed, as {@code check --since} reports it. */
  public Report changes(Revision closed) {
    Manifest base = closed.getBase() == 0 ? null : manifest(base(closed));
    // Stamping changes it, and a caller may have the revision as the key of a cache.
    Review review = Review.newBuilder(closed.getReview()).build();
    return stamp(
        new Report(Reports.changes(base, manifest(closed), this::result).getVerdicts(), review),
        closed);
  }

  /** The same with the review counted afresh, after some of its results have changed. */
  Report recounted(Revision revision, Manifest manifest) {
    return changes(revision, manifest, base -> null);
  }

  /** The same for a revision that is about to close, reading only the results that it needs. */
  Report closing(Revision revision, Manifest manifest) {
    return changes(revision, manifest, this::currentCounts);
  }

  private Report changes(
      Revision revision, Manifest manifest, Function<Revision, @Nullable Counts> counts) {
    if (revision.getBase() == 0) {
      return stamp(Reports.since(null, manifest, this::result), revision);
    }
    Revision base = base(revision);
    return stamp(
        Reports.since(manifest(base), counts.apply(base), manifest, this::result), revision);
  }

  private Revision base(Revision revision) {
    return closed(revision.getBase()).orElseThrow(Ledger::released);
  }

  /** Amendments keep the counts of a branch's latest revision true, and no others. */
  private @Nullable Counts currentCounts(Revision closed) {
    boolean latest =
        history(closed.getRef())
            .findFirst()
            .filter(last -> last.getSerial() == closed.getSerial())
            .isPresent();
    return latest
            && !NamingRules.isBase(closed.getRef())
            && shelves.names(Shelf.AMENDED, 1).isEmpty()
        ? closed.getReview().getCounts()
        : null;
  }

  /** All of the revision's terms, as {@code check} reports them. */
  public Report whole(Revision revision) {
    return stamp(Reports.whole(manifest(revision), this::result), revision);
  }

  /** A ref's latest review, with the terms of its last usable revision. */
  public Optional<Report> latest(String ref) {
    Optional<Report> latest = history(ref).findFirst().map(this::whole);
    if (latest.isPresent() && latest.get().getReview().getStatus() == Status.UNUSABLE) {
      history(ref)
          .filter(Revision::getUsable)
          .findFirst()
          .ifPresent(usable -> latest.get().setVerdicts(whole(usable).getVerdicts()));
    }
    return latest;
  }

  /** The name of a manifest page on its shelf. */
  public static String pageName(long serial, int page) {
    return sortable(serial) + "/" + page;
  }

  private Manifest page(Revision revision, int page) {
    return shelves
        .read(Shelf.MANIFEST, pageName(revision.getSerial(), page))
        .orElseThrow(Ledger::released);
  }

  public static NoSuchElementException released() {
    return new NoSuchElementException("That revision is too old: only its review is kept.");
  }

  static Report stamp(Report report, Revision revision) {
    Review review = report.getReview();
    review.setProject(revision.getProject());
    review.setRef(revision.getRef());
    review.setRevision(revision.getRevision());
    review.setCommit(revision.getId());
    review.setSource(revision.getSource());
    review.setAuthor(revision.getAuthor());
    report.getVerdicts().forEach(verdict -> stamp(verdict, revision));
    return report;
  }

  private static Verdict stamp(Verdict verdict, Revision revision) {
    verdict.setProject(revision.getProject());
    verdict.setRef(revision.getRef());
    verdict.setRevision(revision.getRevision());
    return verdict;
  }
}
