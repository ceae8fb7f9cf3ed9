package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Inspection;
import java.util.List;

/** The text and an axiom have the same names, and another quantifier or junction. */
public final class OperatorAgainstText extends DefinitionCheck {
  @Override
  public String id() {
    return "operator_against_text";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    return pairing.misusedOperators();
  }
}
