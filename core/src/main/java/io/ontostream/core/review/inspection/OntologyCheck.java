package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Defect;
import java.util.List;

/**
 * A check of one own term that may look up anything else in the ontology. It runs again only when
 * the term changes, or something that it looked up. A reasoner tries its repairs before they are
 * offered.
 */
public interface OntologyCheck extends Check {
  List<Defect> defects(Description term, Lookup ontology);
}
