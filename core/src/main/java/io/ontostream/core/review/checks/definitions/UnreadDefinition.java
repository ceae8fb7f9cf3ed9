package io.ontostream.core.review.checks.definitions;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Severity;
import java.util.List;

/** A definition that the reader cannot take, so that silence about it would look like a pass. */
public final class UnreadDefinition implements TermCheck {
  @Override
  public String id() {
    return Code.UNREAD_DEFINITION.checkId();
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Term term = inspection.term();
    return isUnread(inspection) && !DefinitionCheck.isRetired(term)
        ? List.of(defect(requireNonNull(term.definition())))
        : List.of();
  }

  static boolean isUnread(Inspection inspection) {
    Definition definition = inspection.term().definition();
    return definition != null
        && inspection.claims().isEmpty()
        && !DefinitionReader.canRead(definition);
  }

  private static Defect defect(Definition definition) {
    String reason;
    if (definition.text().length() > Tokenizer.LONGEST_TEXT) {
      reason = "is longer than " + Tokenizer.LONGEST_TEXT + " characters";
    } else if (definition.language().isEmpty()) {
      reason = "does not seem to be in English";
    } else {
      reason = "is tagged “" + definition.language() + "”, not English";
    }
    String message = "The definition " + reason + ", so it was not compared with the axioms.";
    return new Defect(List.of(Code.UNREAD_DEFINITION), Severity.NOTE, 0, null, message, null, null);
  }
}
