package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Defect;

/**
 * A defect, and the id of the check that found it.
 *
 * @param variant what tells it from the check's other defects of that term and axiom; mostly empty
 */
public record Found(String check, Defect defect, String variant) {
  public Found(String check, Defect defect) {
    this(check, defect, "");
  }
}
