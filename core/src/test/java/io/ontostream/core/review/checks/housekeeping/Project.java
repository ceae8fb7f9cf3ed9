package io.ontostream.core.review.checks.housekeeping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.Gatherer;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.project.FileTree;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Report;
import io.ontostream.events.Status;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project made of texts, and what a review finds in it. */
public final class Project {
  static final String PREFIXES =
      """
      @prefix ex: <http://plant.example/o#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
      @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
      """;

  private final SortedMap<String, byte[]> files = new TreeMap<>();

  public Project with(String path, String text) {
    files.put(path, text.getBytes(UTF_8));
    return this;
  }

  /** Only the files that a commit would carry. */
  public ProjectFiles files() {
    return Gatherer.gather(FileTree.of(new TreeMap<>(files)), "", true).files();
  }

  public Report checked() {
    return Checker.check(files(), null, step -> {});
  }

  /** Each finding and problem of one check, as its severity, line and message. */
  public List<String> found(String check) {
    return found(checked(), check);
  }

  public static List<String> found(Report report, String check) {
    assertThat(report.getReview().getStatus())
        .as(report.getReview().toString())
        .isNotEqualTo(Status.UNUSABLE);
    return Stream.concat(
            report.getVerdicts().stream()
                .flatMap(verdict -> verdict.getFindings().stream())
                .filter(each -> each.getCheck().equals(check))
                .map(each -> each.getSeverity() + " " + each.getLine() + " " + each.getMessage()),
            report.getReview().getProblems().stream()
                .filter(each -> each.getCheck().equals(check))
                .map(each -> each.getSeverity() + " " + each.getLine() + " " + each.getMessage()))
        .toList();
  }

  /** Each term is its number and then its clauses, with a bar between them. */
  static String obo(String... terms) {
    return Arrays.stream(terms)
        .map(term -> term.split("\\|", 2))
        .map(
            parts ->
                "\n[Term]\nid: XO:%07d\n%s\n"
                    .formatted(
                        Integer.parseInt(parts[0]),
                        parts.length > 1 ? parts[1].replace('|', '\n') : ""))
        .collect(joining("", "format-version: 1.4\n", ""));
  }

  static String level(Report report, String check) {
    return found(report, check).stream()
        .map(found -> found.substring(0, found.indexOf(' ')))
        .findFirst()
        .orElse(null);
  }
}
