package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Defect;
import io.ontostream.events.Severity;
import java.util.Map;

/**
 * A defect, and the id of the check that found it.
 *
 * @param others the other checks that found it, each with its own severity
 */
public record Found(String check, Defect defect, Map<String, Severity> others) {

  public Found(String check, Defect defect) {
    this(check, defect, Map.of());
  }
}
