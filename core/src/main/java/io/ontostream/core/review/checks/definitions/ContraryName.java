package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Inspection;
import java.util.List;

/** The definition has the opposite of a name in an axiom, or its look-alike. */
public final class ContraryName extends DefinitionCheck {
  @Override
  public String id() {
    return "contrary_name";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    return Slip.defects(inspection, pairing, new NameSlips(inspection, pairing.sentence())::in);
  }
}
