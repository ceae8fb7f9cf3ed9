package io.ontostream.core.review.checks.housekeeping;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.OntologyHeader;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.HouseRules.Habit;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;
import java.util.List;

/**
 * The ontology does not say what it is called, what it is about, or who may use it.
 *
 * @param properties any of which will do
 */
record MissingHeader(String what, List<String> properties) implements RevisionCheck {
  private static final String TERMS = "http://purl.org/dc/terms/";
  private static final String ELEMENTS = "http://purl.org/dc/elements/1.1/";

  static final List<MissingHeader> ALL =
      List.of(
          new MissingHeader("title", List.of(TERMS + "title", ELEMENTS + "title")),
          new MissingHeader(
              "description", List.of(TERMS + "description", ELEMENTS + "description")),
          new MissingHeader("license", List.of(TERMS + "license")));

  @Override
  public String id() {
    return "missing_ontology_" + what;
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    boolean asked = revision.rules().asksFor(id()) || revision.rules().has(Habit.DEFINITIONS);
    for (OntologyHeader header : revision.ontology().headers()) {
      if (asked
          && header.top()
          && header.annotations().stream()
              .noneMatch(said -> properties.contains(said.getProperty().toStringID()))) {
        // A problem is known by its message, and stays an old one when its file is renamed.
        String name =
            header.iris().isEmpty() ? "in " + header.file() : "<" + header.iris().get(0) + ">";
        String message = "The ontology %s has no dcterms:%s.".formatted(name, what);
        reporter.problem(
            Code.HOUSEKEEPING,
            Severity.NOTE,
            message,
            new Position(header.file(), header.line(), header.line()));
      }
    }
  }
}
