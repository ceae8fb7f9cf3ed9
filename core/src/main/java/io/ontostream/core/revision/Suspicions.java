package io.ontostream.core.revision;

import com.google.common.base.Strings;
import io.ontostream.core.finding.Code;
import io.ontostream.core.review.checks.patterns.BrokenPattern;
import io.ontostream.events.Finding;
import io.ontostream.events.Manifest;
import io.ontostream.events.Severity;
import io.ontostream.events.TermPart;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes warnings of the notes that a commit brings on what it edits. Maintainers have lived with
 * the oddities of a settled term, but the same oddity in a fresh edit is often a slip.
 */
final class Suspicions {
  private Suspicions() {}

  static void raiseInNewTerm(Manifest manifest, Verdict verdict) {
    raise(manifest, verdict, finding -> finding.getSuspicion() && !isOnAnUnmentionedValue(finding));
  }

  /** The verdict must have its differences from the earlier one. */
  static void raiseInEditedTerm(Manifest manifest, Verdict verdict, Verdict earlier) {
    boolean reworded = edits(verdict, TermPart.LABEL) || edits(verdict, TermPart.DEFINITION);
    boolean axiomEdited = edits(verdict, TermPart.AXIOM);
    boolean axiomLost = !reworded && verdict.getAxioms().size() < earlier.getAxioms().size();
    raise(
        manifest,
        verdict,
        finding -> {
          if (earlier.getFindings().stream().anyMatch(old -> isSame(old, finding))) {
            return false;
          } else if (finding.getCodes().contains(Code.MISSING_AXIOM.name())) {
            // The text still says what the lost axiom did.
            return axiomLost || (finding.getSuspicion() && (reworded || axiomEdited));
          }
          if (isOnAnUnmentionedValue(finding)
              && verdict.getAxioms().containsAll(earlier.getAxioms())) {
            return false;
          }
          // New words may leave out any old axiom, which is no sign against that axiom.
          boolean onSilence = finding.getQuote() == null && finding.getAxiom() != null;
          return finding.getSuspicion()
              && ((onSilence ? edits(verdict, TermPart.LABEL) : reworded)
                  || (axiomEdited && Entries.indexOf(finding.getAxiom(), earlier.getAxioms()) < 0));
        });
  }

  /** Only where the texts stand as they were, and nothing else has been raised. */
  static void raiseDrifts(Manifest manifest, Verdict verdict, Drift drift) {
    if (edits(verdict, TermPart.LABEL)
        || edits(verdict, TermPart.DEFINITION)
        || verdict.getFindings().stream().anyMatch(Suspicions::isRaised)) {
      return;
    }
    raise(manifest, verdict, finding -> drift.of(finding).isPresent());
    for (Finding finding : verdict.getFindings()) {
      if (isRaised(finding)) {
        finding.setMessage(drift.of(finding).orElseThrow());
        finding.setRepair(null);
      }
    }
  }

  static boolean isRaised(Finding finding) {
    return finding.getSuspicion() && finding.getSeverity() != Severity.NOTE;
  }

  /** A further value need not be in the text. One that takes another's place is the slip. */
  private static boolean isOnAnUnmentionedValue(Finding finding) {
    String axiom = Strings.nullToEmpty(finding.getAxiom());
    return finding.getCheck().equals(BrokenPattern.ID)
        && axiom.startsWith("SubClassOf")
        && axiom.contains("ValuesFrom(");
  }

  private static boolean edits(Verdict verdict, TermPart part) {
    return verdict.getDifferences().stream().anyMatch(difference -> difference.getPart() == part);
  }

  /** An edit of another part of an axiom gives its old finding a new id. */
  private static boolean isSame(Finding old, Finding now) {
    return old.getMessage().equals(now.getMessage())
        || (old.getCheck().equals(now.getCheck())
            && old.getQuote() != null
            && old.getQuote().equals(now.getQuote())
            && old.getSuspicion())
        || (old.getId().equals(now.getId())
            && old.getCheck().equals(now.getCheck())
            && !now.getSuspicion());
  }

  private static void raise(Manifest manifest, Verdict verdict, Predicate<Finding> brought) {
    List<Finding> findings = new ArrayList<>();
    for (Finding finding : verdict.getFindings()) {
      Finding copy = Entries.copy(finding);
      if (finding.getSeverity() == Severity.NOTE
          && finding.getModel() == null
          && !Rulings.rulesOn(manifest.getRulings(), verdict.getTerm(), finding)
          && brought.test(finding)) {
        copy.setSeverity(Severity.WARNING);
        copy.setSuspicion(true);
      }
      findings.add(copy);
    }
    findings.sort(Comparator.comparing(one -> one.getSeverity() == Severity.NOTE));
    verdict.setFindings(findings);
  }
}
