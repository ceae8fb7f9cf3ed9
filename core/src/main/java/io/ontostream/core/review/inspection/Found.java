package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Defect;
import io.ontostream.events.Severity;
import java.util.Map;

/**
 * A defect, and the id of the check that found it.
 *
 * @param variant what tells it from the check's other defects of that term and axiom; mostly empty
 * @param others the other checks that found it, each with its own severity
 */
public record Found(String check, Defect defect, String variant, Map<String, Severity> others) {
  public Found(String check, Defect defect, String variant) {
    this(check, defect, variant, Map.of());
  }

  public Found(String check, Defect defect) {
    this(check, defect, "");
  }
}
