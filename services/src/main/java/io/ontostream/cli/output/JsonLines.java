package io.ontostream.cli.output;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ontostream.events.Finding;
import io.ontostream.events.Problem;
import io.ontostream.events.Review;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import java.io.PrintWriter;

/** One line for each term, then a closing line. */
record JsonLines(PrintWriter out) implements ReportFormat {
  @Override
  public void write(Reviewed reviewed, Status status) {
    for (Verdict verdict : reviewed.report().getVerdicts()) {
      print(term(reviewed, verdict));
    }
    Review review = reviewed.report().getReview();
    ObjectNode closing =
        Json.MAPPER.createObjectNode().put("path", reviewed.path()).put("status", status.name());
    if (review.getRevision() > 0) {
      closing.put("revision", review.getRevision());
    }
    ArrayNode problems = closing.putArray("problems");
    for (Problem problem : review.getProblems()) {
      ObjectNode node = withLevel(problem, problem.getSeverity());
      if (reviewed.scope() == Reviewed.Scope.CHANGES) {
        node.put("new", review.getNewProblems().contains(problem));
      }
      problems.add(node);
    }
    print(closing);
  }

  private void print(ObjectNode line) {
    out.print(Json.line(line) + "\n");
  }

  private static ObjectNode term(Reviewed reviewed, Verdict verdict) {
    boolean changes = reviewed.scope() == Reviewed.Scope.CHANGES;
    ObjectNode line =
        Json.MAPPER
            .createObjectNode()
            .put("path", reviewed.path())
            .put("term", verdict.getTerm())
            .put("kind", verdict.getKind().name())
            .put("label", verdict.getLabel())
            .put("definition", verdict.getDefinition())
            .putPOJO("axioms", verdict.getAxioms())
            .put("file", verdict.getFile())
            .put("line", verdict.getLine());
    ArrayNode findings = line.putArray("findings");
    for (Finding finding : verdict.getFindings()) {
      ObjectNode node = withLevel(finding, finding.getSeverity());
      findings.add(changes ? node.put("new", reviewed.isNew(verdict, finding)) : node);
    }
    line.putPOJO("questions", verdict.getQuestions()).put("undecided", verdict.getUndecided());
    line.putPOJO("models", verdict.getModels());
    if (changes) {
      line.put("change", verdict.getChange().name())
          .putPOJO("differences", verdict.getDifferences())
          .putPOJO("gained", verdict.getGained())
          .putPOJO("lost", verdict.getLost());
      ArrayNode fixed = line.putArray("fixedFindings");
      verdict
          .getFixedFindings()
          .forEach(finding -> fixed.add(withLevel(finding, finding.getSeverity())));
    }
    return line;
  }

  /** The command line writes severities in lower case, as its options take them. */
  private static ObjectNode withLevel(Object record, Severity severity) {
    ObjectNode node = Json.MAPPER.valueToTree(record);
    return node.put("severity", Diagnostic.level(severity));
  }
}
