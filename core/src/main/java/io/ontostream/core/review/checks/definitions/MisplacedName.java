package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Inspection;
import java.util.List;

/** The order of the definition's words puts a name elsewhere than an axiom does. */
public final class MisplacedName extends DefinitionCheck {
  @Override
  public String id() {
    return "misplaced_name";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    return Slip.defects(inspection, pairing, new PlaceSlips(inspection, pairing.sentence())::in);
  }
}
