package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.text.Token;
import java.util.List;
import java.util.stream.IntStream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataRestriction;

/** Meant as "its values are text", a range of "has text some string" says that they have text. */
public final class DataRestrictionAsRange extends DefinitionCheck {
  @Override
  public String id() {
    return "data_restriction_as_range";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    return pairing.unsaid().stream()
        .filter(
            stated ->
                inspection.term().definition() != null
                    && isUnspokenOf(stated.fact(), pairing.sentence()))
        .map(stated -> defect(pairing, stated.axiom()))
        .toList();
  }

  private static boolean isUnspokenOf(Fact fact, DefiningSentence sentence) {
    if (fact.relation() != Relation.RANGE || !(fact.target() instanceof OWLDataRestriction range)) {
      return false;
    }
    List<Token> label = sentence.label(range.getProperty().asOWLDataProperty());
    return IntStream.range(0, sentence.tokens().size())
        .noneMatch(at -> sentence.isKeyWord(at, label));
  }

  private static Defect defect(Pairing pairing, OWLAxiom range) {
    String message =
        "The range is a restriction that the text does not speak of: %s. Name the class of the values instead."
            .formatted(pairing.mismatches().words().clause(range));
    return Mismatches.omission(Code.RESTRICTION_IN_RANGE, range, message, null);
  }
}
