package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import io.ontostream.core.review.checks.words.Opposites;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;

/** The text has {@code quote} where an axiom has {@code wrong}; {@code right} is it, if known. */
record Slip(OWLEntity wrong, String quote, @Nullable OWLObject right) {
  /** The slips in a term's facts. What the grammar read explains a fault better, and wins. */
  static List<Defect> defects(
      Inspection inspection, Pairing pairing, Function<Fact, Optional<Slip>> slipIn) {
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : inspection.term().axioms()) {
      for (Fact fact : Facts.of(inspection.term().entity(), axiom)) {
        slipIn
            .apply(fact)
            .map(
                slip ->
                    pairing
                        .mismatches()
                        .wrongName(new Unsaid(fact, axiom), slip)
                        // Two numbers seldom count the same thing.
                        .suspicionUnless(!Opposites.isNumber(slip.quote())))
            .ifPresent(defects::add);
      }
    }
    return DefinitionCheck.unlessKnown(inspection, Severity.WARNING, defects.stream());
  }
}
