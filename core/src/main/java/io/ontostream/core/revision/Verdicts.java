package io.ontostream.core.revision;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.events.Detail;
import io.ontostream.events.Difference;
import io.ontostream.events.Finding;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Severity;
import io.ontostream.events.TermChange;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Joins a manifest's entry to its reviewed term. */
public final class Verdicts {
  private Verdicts() {}

  /** The term as a revision has it, with nothing before it: each of its findings is new. */
  public static Verdict of(Manifest manifest, ManifestEntry entry, ReviewedTerm term) {
    List<Finding> findings = findings(manifest, entry, term);
    Verdict verdict = blank(entry, TermChange.UNCHANGED);
    verdict.setDefinition(term.getDefinition());
    verdict.setAxioms(term.getAxioms());
    verdict.setFile(entry.getFile());
    verdict.setLine(entry.getLine());
    verdict.setFindings(findings);
    verdict.setQuestions(term.getQuestions());
    verdict.setModels(term.getModels());
    verdict.setLabels(labels(manifest, entry, term));
    verdict.setUndecided(entry.getUndecided() == null ? term.getUndecided() : entry.getUndecided());
    verdict.setNewFindings(findings.stream().map(Finding::getId).toList());
    return verdict;
  }

  /** Details in the revision's labels, each as the edit that would add it. */
  public static List<Difference> worded(Manifest manifest, List<Detail> details) {
    return new DetailDifferences(manifest, manifest).between(List.of(), details);
  }

  static Verdict blank(ManifestEntry entry, TermChange change) {
    Verdict verdict = new Verdict();
    verdict.setProject("");
    verdict.setRef("");
    verdict.setTerm(entry.getTerm());
    verdict.setKind(entry.getKind());
    verdict.setLabel(entry.getLabel());
    verdict.setChange(change);
    verdict.setAxioms(List.of());
    verdict.setFindings(List.of());
    verdict.setQuestions(List.of());
    verdict.setDifferences(List.of());
    verdict.setGained(List.of());
    verdict.setLost(List.of());
    verdict.setNewFindings(List.of());
    verdict.setFixedFindings(List.of());
    verdict.setUnevaluatedFindings(List.of());
    verdict.setModels(List.of());
    verdict.setLabels(Map.of());
    return verdict;
  }

  /**
   * What the whole ontology shows comes before the term's own review, and what it only suspects
   * after. Where both speak of one defect, the graver finding stands. Matters of style come last.
   */
  private static List<Finding> findings(Manifest manifest, ManifestEntry entry, ReviewedTerm term) {
    List<Finding> findings = new ArrayList<>(entry.getFindings());
    for (Finding own : term.getFindings()) {
      int known =
          Iterables.indexOf(entry.getFindings(), other -> other.getId().equals(own.getId()));
      if (known < 0) {
        findings.add(Entries.placed(own, entry, term));
      } else if (own.getSeverity().compareTo(findings.get(known).getSeverity()) > 0) {
        findings.set(known, joined(Entries.placed(own, entry, term), findings.get(known)));
      } else {
        findings.set(known, joined(findings.get(known), own));
      }
    }
    findings.sort(
        Comparator.comparing(Verdicts::isOfStyle)
            .thenComparing(
                one ->
                    one.getSuspicion()
                        && Iterables.any(
                            entry.getFindings(),
                            whole ->
                                whole.getId().equals(one.getId())
                                    && whole.getCheck().equals(one.getCheck()))));
    Set<String> ids = new HashSet<>();
    return findings.stream()
        .filter(finding -> ids.add(finding.getId()))
        .flatMap(finding -> Rulings.apply(manifest.getRulings(), entry.getTerm(), finding).stream())
        .toList();
  }

  private static Finding joined(Finding standing, Finding other) {
    Map<String, Severity> others = new TreeMap<>(Rulings.checksOf(other));
    others.putAll(standing.getOtherChecks());
    others.remove(standing.getCheck());
    Finding joined = Entries.copy(standing);
    joined.setOtherChecks(others);
    return joined;
  }

  private static boolean isOfStyle(Finding finding) {
    return finding.getSeverity() == Severity.NOTE
        && !finding.getSuspicion()
        && finding.getCodes().contains(Code.HOUSEKEEPING.name());
  }

  /**
   * A repair that needed the whole ontology may name terms that the term's own review never met.
   */
  private static Map<String, String> labels(
      Manifest manifest, ManifestEntry entry, ReviewedTerm term) {
    Map<String, String> labels = new TreeMap<>(term.getLabels());
    ReviewedTerms.inRepairs(entry.getFindings())
        .flatMap(entity -> Entries.find(manifest, entity.getIRI().toString()).stream())
        .forEach(named -> labels.put(named.getTerm(), named.getLabel()));
    return labels;
  }
}
