package io.ontostream.cli.output;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import io.ontostream.events.Finding;
import io.ontostream.events.Problem;
import io.ontostream.events.Review;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import java.io.PrintWriter;
import java.util.List;

/** One line for each term, then a closing line. */
record JsonLines(PrintWriter out) implements ReportFormat {
  /** So many lines are made at a time, on every core. */
  private static final int BATCH = 1000;

  @Override
  public void write(Reviewed reviewed, Status status) {
    for (List<Verdict> batch : Lists.partition(reviewed.report().getVerdicts(), BATCH)) {
      batch.parallelStream()
          .map(verdict -> Json.line(term(reviewed, verdict)))
          .toList()
          .forEach(this::print);
    }
    Review review = reviewed.report().getReview();
    ObjectNode closing =
        Json.MAPPER.createObjectNode().put("path", reviewed.path()).put("status", status.name());
    if (review.getRevision() > 0) {
      closing.put("revision", review.getRevision());
    }
    closing.putPOJO("files", review.getFiles());
    ArrayNode problems = closing.putArray("problems");
    for (Problem problem : review.getProblems()) {
      ObjectNode node = withLevel(problem, problem.getSeverity());
      if (reviewed.scope() == Reviewed.Scope.CHANGES) {
        node.put("new", review.getNewProblems().contains(problem));
      }
      problems.add(node);
    }
    if (reviewed.scope() == Reviewed.Scope.CHANGES) {
      ArrayNode fixed = closing.putArray("fixedProblems");
      reviewed.fixedProblems().forEach(each -> fixed.add(withLevel(each, each.getSeverity())));
      closing.putPOJO("headers", review.getHeaders());
      closing.putPOJO("unjudgedChanges", reviewed.unjudgedChanges());
    }
    print(Json.line(closing));
  }

  private void print(String line) {
    out.print(line);
    out.print('\n');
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
          .putPOJO("lost", verdict.getLost())
          .put("cause", verdict.getCause());
      ArrayNode fixed = line.putArray("fixedFindings");
      verdict
          .getFixedFindings()
          .forEach(finding -> fixed.add(withLevel(finding, finding.getSeverity())));
      ArrayNode unevaluated = line.putArray("unevaluatedFindings");
      verdict
          .getUnevaluatedFindings()
          .forEach(finding -> unevaluated.add(withLevel(finding, finding.getSeverity())));
    }
    return line;
  }

  /** The command line writes severities in lower case, as its options take them. */
  private static ObjectNode withLevel(Object record, Severity severity) {
    ObjectNode node = Json.MAPPER.valueToTree(record);
    return node.put("severity", Diagnostic.level(severity));
  }
}
