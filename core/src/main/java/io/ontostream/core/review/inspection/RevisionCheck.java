package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.events.Severity;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A check of a revision as a whole: its header, or what classification found. It runs once for
 * every revision, so it should not do real work for each term.
 */
public interface RevisionCheck extends Check {
  void inspect(ClassifiedOntology revision, Reporter reporter);

  /** Takes what a check finds. */
  interface Reporter {
    /** An imported term has no verdict, so what is wrong with it becomes a problem. */
    void defect(OWLEntity term, Defect defect);

    default void problem(
        Code code, Severity severity, String message, @Nullable Position position) {
      problem(code, severity, message, position, null);
    }

    /** The same about something that has an IRI, by which a project can suppress it. */
    void problem(
        Code code,
        Severity severity,
        String message,
        @Nullable Position position,
        @Nullable String subject);
  }
}
