package io.ontostream.core.revision;

import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.events.Difference;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Finding;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermChange;
import io.ontostream.events.TermPart;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a revision did to each term. Moved lines, and a context that changes nothing, do not count.
 */
final class Comparison {
  private final Manifest before;
  private final Manifest after;
  private final Function<String, ReviewedTerm> byFingerprint;
  private final Inferences inferences;
  private final DetailDifferences details;
  private final Gaps gaps;
  private final boolean sameRulings;
  private boolean changeUndecided;
  private final Map<Key, ManifestEntry> unmatched = new LinkedHashMap<>();

  /** One IRI may name both a class and a property. */
  private record Key(String term, EntityKind kind) {
    Key(ManifestEntry entry) {
      this(entry.getTerm(), entry.getKind());
    }
  }

  Comparison(Manifest before, Manifest after, Function<String, ReviewedTerm> byFingerprint) {
    this.before = before;
    this.after = after;
    this.byFingerprint = byFingerprint;
    inferences = new Inferences(before, after);
    details = new DetailDifferences(before, after);
    gaps = new Gaps(before, after);
    sameRulings = before.getRulings().equals(after.getRulings());
    before.getEntries().stream()
        .filter(entry -> entry.getFingerprint() != null)
        .forEach(entry -> unmatched.put(new Key(entry), entry));
  }

  /** The earlier terms that no later one has been compared with yet. */
  Collection<ManifestEntry> unmatched() {
    return unmatched.values();
  }

  /** Leaves out, and is done with, each term that the manifests alone show to be as it was. */
  List<ManifestEntry> touched(List<ManifestEntry> entries) {
    return entries.stream().filter(entry -> !passOver(entry)).toList();
  }

  /** Those that differ, and the removed terms', root causes first. {@code each} sees them all. */
  List<Verdict> verdicts(List<ManifestEntry> entries, Consumer<Verdict> each) {
    List<Verdict> verdicts = new ArrayList<>();
    for (ManifestEntry entry : entries) {
      if (entry.getFingerprint() != null) {
        ReviewedTerm term = byFingerprint.apply(entry.getFingerprint());
        Verdict verdict = Verdicts.of(after, entry, term);
        each.accept(verdict);
        if (describe(verdict, entry, term)) {
          verdicts.add(verdict);
        }
      }
    }
    verdicts.addAll(removed());
    verdicts.addAll(new UnjudgedChanges(before, after).verdicts());
    Causes.trace(verdicts, inferences);
    verdicts.sort(
        Comparator.comparing((Verdict verdict) -> !isRootCause(verdict))
            .thenComparing(Verdict::getTerm)
            .thenComparing(Verdict::getKind));
    return verdicts;
  }

  /** Whether a term that the revision may have affected could not be reviewed. */
  boolean leftAChangeUndecided() {
    return changeUndecided;
  }

  private static boolean isRootCause(Verdict verdict) {
    return verdict.getFindings().stream()
        .anyMatch(finding -> finding.getCodes().equals(List.of(Code.UNSATISFIABLE.name())));
  }

  private boolean passOver(ManifestEntry entry) {
    ManifestEntry old = unmatched.get(new Key(entry));
    return old != null && isUntouched(old, entry) && unmatched.remove(new Key(entry)) != null;
  }

  /** Fills in how the verdict differs from the earlier one, and says whether it does. */
  private boolean describe(Verdict verdict, ManifestEntry entry, ReviewedTerm term) {
    ManifestEntry old = unmatched.remove(new Key(entry));
    changeUndecided |= verdict.getUndecided() != null && (old == null || !isUntouched(old, entry));
    if (old == null) {
      verdict.setChange(TermChange.ADDED);
      verdict.setDifferences(whole(Differences.nothing(term), term));
      // With nothing before it, every term is new, and none is a fresh edit.
      if (!before.getEntries().isEmpty()) {
        Suspicions.raiseInNewTerm(after, verdict);
      }
      verdict.setGained(inferences.gained(entry));
      if (isImported(before, entry)) {
        verdict.setChange(TermChange.CHANGED);
        verdict.setLost(inferences.lost(entry));
        verdict.setDifferences(whole(Differences.nothing(term), statedHere(after, entry, term)));
      }
      return true;
    }
    if (isUntouched(old, entry)) {
      return false;
    }
    boolean sameRecord = old.getFingerprint().equals(entry.getFingerprint());
    ReviewedTerm oldTerm = sameRecord ? term : byFingerprint.apply(old.getFingerprint());
    Verdict earlier = Verdicts.of(before, old, oldTerm);
    verdict.setDifferences(Differences.between(oldTerm, term));
    var drift = new Drift(oldTerm, earlier, term, inferences);
    if (!verdict.getDifferences().isEmpty() && !drift.onlyRestatesItsPlace(entry)) {
      Suspicions.raiseInEditedTerm(after, verdict, earlier);
      Suspicions.raiseDrifts(after, verdict, drift);
    }
    verdict.setDifferences(details.added(verdict.getDifferences(), oldTerm, term));
    verdict.setGained(inferences.gained(entry));
    verdict.setLost(inferences.lost(entry));
    verdict.setNewFindings(
        verdict.getFindings().stream()
            .filter(now -> Novelty.isNew(now, earlier.getFindings()))
            .map(Finding::getId)
            .toList());
    Map<Boolean, List<Finding>> gone =
        earlier.getFindings().stream()
            .filter(then -> Novelty.isGone(then, verdict.getFindings()))
            .collect(Collectors.partitioningBy(then -> gaps.hide(then, verdict)));
    verdict.setFixedFindings(gone.get(false));
    verdict.setUnevaluatedFindings(gone.get(true));
    boolean edited = !verdict.getDifferences().isEmpty();
    verdict.setChange(edited ? TermChange.CHANGED : TermChange.AFFECTED);
    return edited
        || !verdict.getGained().isEmpty()
        || !verdict.getLost().isEmpty()
        || !unplaced(verdict.getFindings()).equals(unplaced(earlier.getFindings()))
        || !verdict.getQuestions().equals(earlier.getQuestions())
        || !Objects.equals(verdict.getUndecided(), earlier.getUndecided());
  }

  /** The earlier terms that {@link #describe} was never given. */
  private List<Verdict> removed() {
    List<Verdict> verdicts = new ArrayList<>();
    var deletions = new Deletions(after);
    for (ManifestEntry old : unmatched.values()) {
      Verdict verdict = Verdicts.blank(old, TermChange.REMOVED);
      ReviewedTerm term = byFingerprint.apply(old.getFingerprint());
      verdict.setDifferences(whole(term, Differences.nothing(term)));
      if (isImported(after, old)) {
        verdict.setChange(TermChange.CHANGED);
        verdict.setGained(inferences.gained(old));
        verdict.setLost(inferences.lost(old));
        verdict.setDifferences(whole(statedHere(before, old, term), Differences.nothing(term)));
      }
      verdict.setFixedFindings(Verdicts.of(before, old, term).getFindings());
      deletions.report(verdict, old.getFile());
      verdicts.add(verdict);
    }
    return verdicts;
  }

  /** A term counts as the project's own while a judged file says anything of it. */
  private static boolean isImported(Manifest other, ManifestEntry own) {
    return Entries.find(other, own.getTerm())
        .filter(entry -> entry.getFingerprint() == null && entry.getKind() == own.getKind())
        .filter(entry -> Entries.isNamed(entry) || !entry.getParents().isEmpty())
        .isPresent();
  }

  /** The term without what an import says of it. Its details are those of the judged files. */
  private static ReviewedTerm statedHere(
      Manifest manifest, ManifestEntry entry, ReviewedTerm term) {
    List<Integer> here =
        IntStream.range(0, term.getAxioms().size())
            .filter(
                at ->
                    entry.getAxiomFiles().isEmpty()
                        || manifest.getFiles().contains(entry.getAxiomFiles().get(at)))
            .boxed()
            .toList();
    ReviewedTerm stated = Differences.nothing(term);
    stated.setAxioms(Lists.transform(here, term.getAxioms()::get));
    stated.setEnglish(Lists.transform(here, term.getEnglish()::get));
    stated.setDetails(term.getDetails());
    return stated;
  }

  /** All of a new or a removed term; nothing in a first revision, where every term is new. */
  private List<Difference> whole(ReviewedTerm old, ReviewedTerm now) {
    if (!before.getDetailed()) {
      return List.of();
    }
    // The verdict has the label, and the annotation that gives it need not repeat it.
    var label = new Difference(TermPart.LABEL, old.getLabel(), now.getLabel(), "");
    List<Difference> known = new ArrayList<>(Differences.between(old, now));
    known.add(label);
    return details.added(known, old, now).stream()
        .filter(each -> !each.equals(label))
        .filter(each -> each.getPart() != TermPart.DEPRECATION || now.getDeprecated())
        .toList();
  }

  private boolean isUntouched(ManifestEntry old, ManifestEntry entry) {
    return old.getFingerprint().equals(entry.getFingerprint())
        && sameRulings
        && unplaced(old.getFindings()).equals(unplaced(entry.getFindings()))
        && !inferences.mayHaveMoved(entry);
  }

  private static List<Finding> unplaced(List<Finding> placed) {
    List<Finding> findings = placed.stream().map(Entries::copy).toList();
    for (Finding finding : findings) {
      finding.setFile(null);
      finding.setLine(null);
    }
    return findings;
  }
}
