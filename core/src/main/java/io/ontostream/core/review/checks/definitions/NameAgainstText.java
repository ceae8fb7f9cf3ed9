package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Inspection;
import java.util.List;

/** The text describes an axiom of the term, but for one name. */
public final class NameAgainstText extends DefinitionCheck {
  @Override
  public String id() {
    return "name_against_text";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    return pairing.wrongNames();
  }
}
