package io.ontostream.evaluation.robot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.TreeMultiset;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.ReportProfile;
import io.ontostream.core.revision.Extractor;
import io.ontostream.events.Finding;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Counts the error and warning rows of ROBOT's report, on own terms, that a finding repeats. */
@Command(
    name = "robot",
    description = "Compares the findings with ROBOT's report, which ops/robot/report writes.")
public final class EvalRobotCommand implements Runnable {
  /**
   * @param mode "profile" with ROBOT's levels in a profile.txt, and "default" with no settings
   * @param extra findings of ROBOT's error and warning rules that match no row
   */
  record Score(String path, String mode, int rows, int matched, int extra) {}

  private record Placed(String term, Finding finding) {}

  @Parameters(index = "0", paramLabel = "PATH", description = "An ontology's file or folder.")
  Path path = Path.of("");

  @Parameters(index = "1", paramLabel = "ROWS", description = "ROBOT's report on it, as TSV.")
  Path report = Path.of("");

  @Option(names = "--differences", description = "List each row and finding that has no match.")
  boolean listed;

  @Mixin FormatOption output = new FormatOption();

  @Override
  public void run() {
    List<RobotRow> rows = RobotRow.read(TextFiles.read(report));
    ProjectFiles files = ProjectFiles.read(path);
    compare("default", files, rows);
    SortedMap<String, byte[]> profiled = new TreeMap<>(files.files());
    String profile =
        ReportProfile.USUAL.rules().keySet().stream()
            .map(rule -> "WARN\t" + rule)
            .collect(joining("\n"));
    profiled.put("profile.txt", profile.getBytes(UTF_8));
    compare("profile", new ProjectFiles(profiled, files.roots()), rows);
  }

  private void compare(String mode, ProjectFiles files, List<RobotRow> all) {
    Manifest manifest = Extractor.extract(files, step -> {}).manifest();
    if (!manifest.getUsable()) {
      throw new UnusableInputException(manifest.getProblems());
    }
    Set<String> own = new HashSet<>();
    ListMultimap<String, Placed> findings = ArrayListMultimap.create();
    for (ManifestEntry entry : manifest.getEntries()) {
      if (entry.getFingerprint() != null) {
        own.add(entry.getTerm());
        entry.getFindings().stream()
            .filter(
                finding ->
                    ReportProfile.USUAL.rules().getOrDefault(finding.getCheck(), Severity.NOTE)
                        != Severity.NOTE)
            .forEach(
                finding -> findings.put(finding.getCheck(), new Placed(entry.getTerm(), finding)));
      }
    }
    List<RobotRow> rows =
        all.stream()
            .filter(row -> !row.level().equals("INFO") && own.contains(row.subject()))
            .toList();
    List<RobotRow> missed =
        rows.stream()
            .filter(
                row ->
                    findings.get(row.rule()).stream()
                        .noneMatch(each -> row.isMatchedBy(each.term, each.finding)))
            .toList();
    List<Placed> extra =
        findings.values().stream()
            .filter(each -> all.stream().noneMatch(row -> row.isMatchedBy(each.term, each.finding)))
            .toList();
    var score =
        new Score(path.toString(), mode, rows.size(), rows.size() - missed.size(), extra.size());
    List<String> details = new ArrayList<>();
    details.add("rows " + TreeMultiset.create(Lists.transform(rows, RobotRow::rule)));
    details.add("missed " + TreeMultiset.create(Lists.transform(missed, RobotRow::rule)));
    details.add(
        "extra " + TreeMultiset.create(Lists.transform(extra, each -> each.finding.getCheck())));
    if (listed) {
      missed.forEach(
          row -> details.add("- %s %s %s".formatted(row.rule(), row.subject(), row.value())));
      extra.forEach(
          each ->
              details.add(
                  "+ %s %s %s"
                      .formatted(each.finding.getCheck(), each.term, each.finding.getMessage())));
    }
    output.print(
        score,
        "%s, %s: %d of %d rows, and %d more findings"
            .formatted(path, mode, score.matched, score.rows, score.extra),
        details);
  }
}
