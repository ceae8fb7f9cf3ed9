package io.ontostream.core.review;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Finding;
import io.ontostream.events.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An ontology on one line: axioms in functional syntax between semicolons. {@code :A = pump} is a
 * class with a label, and {@code :A ~ Moves water.} gives a definition.
 */
public final class SmallOntology {
  private SmallOntology() {}

  public static ProjectFiles files(String axioms) {
    String body =
        axioms
            .replace(';', '\n')
            .lines()
            .map(SmallOntology::axiom)
            .collect(Collectors.joining("\n"));
    return ProjectFiles.ofText(
        "o.ofn", "Prefix(:=<%s>)\nOntology(\n%s\n)".formatted(Fixtures.NAMESPACE, body));
  }

  /**
   * What one check finds in the whole ontology, or in the commit that makes it of an earlier one.
   */
  public static List<Finding> findings(String check, String axioms, @Nullable String earlier) {
    return Checker.check(files(axioms), earlier == null ? null : files(earlier), step -> {})
        .getVerdicts()
        .stream()
        .map(Verdict::getFindings)
        .flatMap(List::stream)
        .filter(finding -> finding.getCheck().equals(check))
        .toList();
  }

  /** The gravest severity that a check gives, "SUSPICION" for such a note, or "SILENT". */
  public static String outcome(String check, String axioms) {
    return findings(check, axioms, null).stream()
        .max(Comparator.comparing(Finding::getSeverity))
        .map(finding -> finding.getSuspicion() ? "SUSPICION" : finding.getSeverity().name())
        .orElse("SILENT");
  }

  private static String axiom(String line) {
    return line.strip()
        .replaceFirst(
            "^(:\\w+) = (.*)", "Declaration(Class($1)) AnnotationAssertion(rdfs:label $1 \"$2\")")
        .replaceFirst("^(:\\w+) ~ (.*)", "AnnotationAssertion(rdfs:comment $1 \"$2\")");
  }
}
