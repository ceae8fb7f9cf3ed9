package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Defect;
import java.util.List;

/** Looks for one kind of defect in a term. A check holds no state, so threads may share it. */
@FunctionalInterface
public interface Check {
  List<Defect> defects(Inspection inspection);
}
