package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Defect;
import java.util.List;

/** A check that sees one term and its context, and runs again only when that record changes. */
public interface TermCheck extends Check {
  List<Defect> defects(Inspection inspection);
}
