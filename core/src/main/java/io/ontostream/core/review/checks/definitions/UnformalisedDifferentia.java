package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.events.Severity;
import java.util.List;

/** The text and the label set a class apart by another class, of which no axiom speaks. */
public final class UnformalisedDifferentia extends DefinitionCheck {
  @Override
  public String id() {
    return "unformalised_differentia";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    if (inspection.earlierDefects().stream().anyMatch(one -> one.severity() != Severity.NOTE)) {
      return List.of();
    }
    return new Differentia(inspection, pairing.sentence())
        .unformalised().stream().map(clause -> defect(pairing, clause)).toList();
  }

  private static Defect defect(Pairing pairing, Differentia.Clause clause) {
    String quote = pairing.sentence().quote(clause.from(), clause.value().to());
    String message =
        "The text sets the class apart by “%s”, but no axiom relates it to “%s”. Add a restriction that does."
            .formatted(quote, pairing.mismatches().words().name(clause.value().entity()));
    return Mismatches.omission(Code.MISSING_AXIOM, null, message, quote).asNote();
  }
}
