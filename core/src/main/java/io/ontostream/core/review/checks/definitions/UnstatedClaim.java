package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Inspection;
import java.util.List;

/** The text claims what the ontology does not entail. */
public final class UnstatedClaim extends DefinitionCheck {
  @Override
  public String id() {
    return "unstated_claim";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    return pairing.missing();
  }
}
