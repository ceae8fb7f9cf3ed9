package io.ontostream.topology.tally;

import static io.ontostream.topology.runtime.StateReader.sortable;

import com.google.common.collect.Lists;
import io.ontostream.core.revision.Reports;
import io.ontostream.core.revision.Verdicts;
import io.ontostream.events.Counts;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Report;
import io.ontostream.events.Review;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import io.ontostream.schemas.AvroSerde;
import io.ontostream.topology.runtime.StateReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one project's part of the tally's store, or of a gateway's copy of it. */
public final class Ledger {
  /** A key is the shelf, the project and a name, joined by slashes. */
  public enum Shelf {
    /** Revisions that have not closed, by serial. */
    OPEN,
    /** Closed revisions, by serial. */
    CLOSED,
    /** Commits of manuals, by serial. */
    DOCUMENTS,
    /** Manifest pages, by serial and page. */
    MANIFEST,
    /** Reviewed terms, by fingerprint. */
    RESULT,
    /** The results that the next revision must ask for again, with their term records. */
    UNDECIDED,
    /** The results that changed, and whose verdicts have not gone out again yet. */
    AMENDED;

    public String prefix() {
      return name().toLowerCase(Locale.ROOT) + "/";
    }

    public static String project(String key) {
      return key.split("/", 3)[1];
    }

    /** The projects that have something on this shelf. */
    public List<String> projects(StateReader state) {
      return state.keys(prefix()).stream().map(Shelf::project).distinct().toList();
    }
  }

  private final StateReader state;
  private final AvroSerde<LedgerEntry> serde;
  private final String project;

  public Ledger(StateReader state, AvroSerde<LedgerEntry> serde, String project) {
    this.state = state;
    this.serde = serde;
    this.project = project;
  }

  /** The revisions on a shelf, newest first, each decoded only when it is reached. */
  public Stream<Revision> revisions(Shelf shelf) {
    return Lists.reverse(names(shelf)).stream()
        .map(name -> read(shelf, name, Revision.class))
        .filter(Optional::isPresent)
        .map(Optional::get);
  }

  /** A ref's closed revisions, newest first. */
  public Stream<Revision> history(String ref) {
    return revisions(Shelf.CLOSED).filter(revision -> revision.getRef().equals(ref));
  }

  public Optional<Revision> closed(long serial) {
    return read(Shelf.CLOSED, sortable(serial), Revision.class);
  }

  /** Throws {@link NoSuchElementException} for a revision that is no longer retained. */
  public Manifest manifest(Revision revision) {
    // The first page has all but the entries.
    Manifest manifest = page(revision, 0);
    List<ManifestEntry> entries = new ArrayList<>();
    for (int page = 1; page < revision.getPages(); page++) {
      entries.addAll(page(revision, page).getEntries());
    }
    manifest.setEntries(entries);
    return manifest;
  }

  public ReviewedTerm result(String fingerprint) {
    return read(Shelf.RESULT, fingerprint, ReviewedTerm.class).orElseThrow(Ledger::released);
  }

  /** On a gateway's copy, an object that is the same one for as long as the result is. */
  public Object edition(String fingerprint) {
    return Optional.ofNullable(state.get(key(Shelf.RESULT, fingerprint)))
        .orElseThrow(Ledger::released);
  }

  /** The verdict of a term that the revision did not touch. */
  public Verdict unchanged(Revision revision, Manifest manifest, ManifestEntry entry) {
    Verdict verdict = Verdicts.of(manifest, entry, result(entry.getFingerprint()));
    verdict.setNewFindings(List.of());
    return stamp(verdict, revision);
  }

  /** What the revision changed, as {@code check --since} reports it. */
  public Report changes(Revision closed) {
    Manifest base = closed.getBase() == 0 ? null : manifest(base(closed));
    return stamp(
        new Report(Reports.verdictsSince(base, manifest(closed), this::result), closed.getReview()),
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

  /** Amendments keep the counts of a ref's latest revision true, and no others. */
  private @Nullable Counts currentCounts(Revision closed) {
    boolean latest =
        history(closed.getRef())
            .findFirst()
            .filter(last -> last.getSerial() == closed.getSerial())
            .isPresent();
    return latest && names(Shelf.AMENDED, 1).isEmpty() ? closed.getReview().getCounts() : null;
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

  String project() {
    return project;
  }

  String key(Shelf shelf, String name) {
    return shelf.prefix() + project + "/" + name;
  }

  List<String> names(Shelf shelf) {
    return names(shelf, Integer.MAX_VALUE);
  }

  List<String> names(Shelf shelf, int limit) {
    String prefix = key(shelf, "");
    return Lists.transform(state.keys(prefix, limit), key -> key.substring(prefix.length()));
  }

  <T> Optional<T> read(Shelf shelf, String name, Class<T> type) {
    return Optional.ofNullable(state.get(key(shelf, name)))
        .map(bytes -> type.cast(serde.decode(bytes).getContent()));
  }

  private Manifest page(Revision revision, int page) {
    return read(Shelf.MANIFEST, pageName(revision.getSerial(), page), Manifest.class)
        .orElseThrow(Ledger::released);
  }

  private static NoSuchElementException released() {
    return new NoSuchElementException("That revision is too old: only its review is kept.");
  }

  static Report stamp(Report report, Revision revision) {
    Review review = report.getReview();
    review.setProject(revision.getProject());
    review.setRef(revision.getRef());
    review.setRevision(revision.getRevision());
    review.setCommit(revision.getId());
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
