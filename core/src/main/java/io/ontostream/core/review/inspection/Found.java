package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Defect;

/** A defect, and the id of the check that found it. */
public record Found(String check, Defect defect) {}
