package io.ontostream.core.review.checks.housekeeping;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.events.Finding;
import java.util.List;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;

/** A commit removes a term, so whatever uses its id elsewhere now leads nowhere. */
public final class DeletedTerm {
  public static final String ID = "deleted_term";

  private DeletedTerm() {}

  /** The ids that a term has taken over, which are therefore not deleted. */
  public static List<String> formerIds(Description term) {
    return IdRules.alternatives(term).stream().map(IRI::toString).toList();
  }

  /** A number is given out to last, while readable names come and go as an ontology takes shape. */
  public static Finding finding(OWLEntity term) {
    Defect defect =
        Rule.slip(
            null,
            "<%s> was deleted, but others may use its id. Keep it, set owl:deprecated, and name its replacement."
                .formatted(term.getIRI()));
    return Findings.of(
        term, new Found(ID, OpaqueId.of(term).isPresent() ? defect : defect.asNote()));
  }
}
