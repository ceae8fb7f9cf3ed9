package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.review.inspection.Check;
import io.ontostream.core.review.inspection.Inspection;
import java.util.List;

/** Finds where a term's definition and its axioms part ways. */
public final class DefinitionCheck implements Check {
  @Override
  public List<Defect> defects(Inspection inspection) {
    Term term = inspection.term();
    Definition definition = term.definition();
    if (term.vocabulary().isDeprecated(term.entity())) {
      // A retired term keeps its text and is stripped of its axioms.
      return List.of();
    }
    if (definition != null
        && inspection.claims().isEmpty()
        && !DefinitionReader.canRead(definition)) {
      return List.of(new Mismatches(term).unread(definition));
    }
    return new Pairing(inspection).defects();
  }
}
