package io.ontostream.core.ontology.document;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.events.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;

/** What a parser dropped or had to guess, and the term in whose description it stands, if any. */
public record Remark(@Nullable IRI subject, String check, Defect defect, Position position) {
  /** The check that shares its work with a parser: only that sees an id open two stanzas. */
  public static final String DUPLICATE_ID = "duplicate_id";

  /** Of the check that is named after the defect's code. */
  public Remark(@Nullable IRI subject, Defect defect, Position position) {
    this(subject, defect.codes().get(0).checkId(), defect, position);
  }

  public static Remark of(
      @Nullable IRI subject, Code code, Severity severity, String message, Position position) {
    return new Remark(
        subject, new Defect(List.of(code), severity, 1, null, message, null, null), position);
  }
}
