package io.ontostream.core.revision;

import io.ontostream.events.Counts;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermChange;
import io.ontostream.events.Verdict;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reports, as pure functions of manifests and reviewed terms. Each reviewed term of the revision is
 * asked for once, or twice where it has a suppression, and an earlier one only where its
 * fingerprint has gone. The project, ref, revision and commit are left empty, for the stream to
 * fill in.
 */
public final class Reports {
  private static final Manifest NOTHING = Manifest.newBuilder().build();

  private Reports() {}

  /** A verdict for every term, each {@code UNCHANGED}, with every finding counted as new. */
  public static Report whole(Manifest manifest, Function<String, ReviewedTerm> byFingerprint) {
    Report report = since(null, manifest, byFingerprint);
    report.getVerdicts().forEach(verdict -> verdict.setChange(TermChange.UNCHANGED));
    return report;
  }

  /**
   * A verdict for each term that was added, changed, affected or removed. With no usable revision
   * before it every term is new, and an unusable revision has no verdicts.
   */
  public static Report since(
      @Nullable Manifest before, Manifest after, Function<String, ReviewedTerm> byFingerprint) {
    return since(before, null, after, byFingerprint);
  }

  /**
   * The same. Given the earlier revision's counts, it asks only for the terms that may differ.
   *
   * @param counted as a report on the earlier revision would count today
   */
  public static Report since(
      @Nullable Manifest before,
      @Nullable Counts counted,
      Manifest after,
      Function<String, ReviewedTerm> byFingerprint) {
    Manifest base = base(before, after);
    Comparison comparison = new Comparison(base, after, byFingerprint);
    Summary summary = new Summary();
    List<ManifestEntry> entries = after.getEntries();
    // The review names the first undecided term, which counts do not tell. A revision that is
    // stored without details was also counted without its problems.
    if (counted != null
        && base.getDetailed()
        && counted.getUndecided() == 0
        && counted.getTerms() == comparison.unmatched().size()) {
      entries = comparison.touched(entries);
      summary.carryOver(
          base,
          counted,
          comparison.unmatched().stream()
              .map(old -> Verdicts.of(base, old, byFingerprint.apply(old.getFingerprint()))));
    }
    return report(comparison, entries, summary, base, after, byFingerprint);
  }

  /**
   * The verdicts and {@code sinceStatus} of {@link #since}, for which it asks only for the terms
   * that may differ. Its {@code status} and totals leave the other terms out.
   */
  public static Report changes(
      @Nullable Manifest before, Manifest after, Function<String, ReviewedTerm> byFingerprint) {
    Manifest base = base(before, after);
    Comparison comparison = new Comparison(base, after, byFingerprint);
    return report(
        comparison,
        comparison.touched(after.getEntries()),
        new Summary(),
        base,
        after,
        byFingerprint);
  }

  private static Report report(
      Comparison comparison,
      List<ManifestEntry> entries,
      Summary summary,
      Manifest base,
      Manifest after,
      Function<String, ReviewedTerm> byFingerprint) {
    List<Verdict> verdicts = comparison.verdicts(entries, summary::count);
    verdicts.forEach(summary::countAffected);
    return new Report(
        verdicts,
        summary.review(
            withStale(base, byFingerprint),
            withStale(after, byFingerprint),
            comparison.leftAChangeUndecided()));
  }

  /** Only the terms' reviews tell which suppressions have nothing left to suppress. */
  private static Manifest withStale(
      Manifest manifest, Function<String, ReviewedTerm> byFingerprint) {
    List<Problem> stale = Suppressions.stale(manifest, byFingerprint);
    if (stale.isEmpty()) {
      return manifest;
    }
    Manifest copy = Entries.copy(manifest, new Manifest());
    copy.setProblems(Stream.concat(manifest.getProblems().stream(), stale.stream()).toList());
    return copy;
  }

  private static Manifest base(@Nullable Manifest before, Manifest after) {
    return before == null || !after.getUsable() ? NOTHING : before;
  }
}
