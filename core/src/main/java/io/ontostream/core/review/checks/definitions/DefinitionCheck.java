package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/** A check that compares a term's texts with its axioms, where there is anything to compare. */
abstract class DefinitionCheck implements TermCheck {
  abstract List<Defect> defects(Inspection inspection, Pairing pairing);

  @Override
  public final List<Defect> defects(Inspection inspection) {
    return isRetired(inspection.term()) || UnreadDefinition.isUnread(inspection)
        ? List.of()
        : defects(inspection, inspection.shared(Pairing.class, Pairing::new)).stream()
            .map(
                defect ->
                    defect.suspicionUnless(
                        defect.severity() == Severity.NOTE
                            || !Prose.underlies(defect, inspection.term())))
            .toList();
  }

  /** A retired term keeps its text and is stripped of its axioms. */
  static boolean isRetired(Term term) {
    return term.vocabulary().isDeprecated(term.entity());
  }

  /** Leaves out each defect on an axiom that already has one of that severity or a graver one. */
  static List<Defect> unlessKnown(Inspection inspection, Severity least, Stream<Defect> defects) {
    Set<@Nullable OWLAxiom> known = new HashSet<>();
    inspection.earlierDefects().stream()
        .filter(earlier -> earlier.severity().compareTo(least) >= 0)
        .forEach(earlier -> known.add(earlier.axiom()));
    return defects.filter(defect -> known.add(defect.axiom())).toList();
  }
}
