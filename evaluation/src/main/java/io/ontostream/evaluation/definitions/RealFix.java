package io.ontostream.evaluation.definitions;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** A line of index.jsonl: a mistake that maintainers fixed, with the file before and after. */
public record RealFix(
    @JsonProperty(required = true) String extract,
    @JsonProperty(value = "term_iri", required = true) String term,
    @JsonProperty(required = true) String kind,
    @JsonProperty("visible_from_definition") boolean visible) {

  public String name() {
    return extract.substring(extract.lastIndexOf('/') + 1);
  }

  /**
   * Whether the term has a warning or an error before the fix that is gone after it. One that only
   * moved to the rewritten axiom, and so has a new id and the same code, is not gone.
   */
  public boolean isCaught(Path folder, Function<ProjectFiles, Report> check) {
    List<Finding> before = alarms(folder.resolve(name()).resolve("before.ttl"), check);
    List<Finding> after = alarms(folder.resolve(name()).resolve("after.ttl"), check);
    return before.stream().anyMatch(alarm -> alike(after, alarm) < alike(before, alarm));
  }

  private static long alike(List<Finding> alarms, Finding model) {
    return alarms.stream()
        .filter(alarm -> alarm.getCodes().get(0).equals(model.getCodes().get(0)))
        .count();
  }

  private List<Finding> alarms(Path file, Function<ProjectFiles, Report> check) {
    Report report = check.apply(ProjectFiles.read(file));
    if (report.getReview().getStatus() == Status.UNUSABLE) {
      throw new UnusableInputException(report.getReview().getProblems());
    }
    return report.getVerdicts().stream()
        .filter(verdict -> verdict.getTerm().equals(term))
        .flatMap(verdict -> verdict.getFindings().stream())
        .filter(finding -> finding.getSeverity() != Severity.NOTE)
        .toList();
  }
}
