package io.ontostream.core.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Page;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.review.inspection.Check;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Report;
import io.ontostream.events.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each check to its page, and the checks' version to their results. */
class ChecksTest {
  private static final Path RECORD =
      Path.of("core/src/main/resources/io/ontostream/core/review/recorded-results.txt");
  private static final String HEADING =
      """
      # A hash of what each check finds in the test corpus. Checks.VERSION is a hash of this file.
      # Never edit it: run ChecksTest with RECORD=1 in the environment.
      """;

  /** Those that a review runs with no language model. */
  static Stream<String> ids() {
    return Checks.all().stream().map(Check::id).filter(id -> !id.startsWith("model_"));
  }

  @Test
  void givesEachCheckAnIdOfItsOwnAndAPage() {
    assertThat(Checks.all())
        .extracting(Check::id)
        .doesNotHaveDuplicates()
        .allMatch(
            id ->
                id.matches("[a-z]+(_[a-z]+)*")
                    && Page.of(id).orElseThrow().name().equalsIgnoreCase(id));
  }

  @ParameterizedTest
  @MethodSource("ids")
  void findsTheWrongExampleOfItsPageAndPassesTheRightOne(String id) {
    Page page = Page.of(id).orElseThrow();

    assertThat(results(PageExample.wrong(page).checked()).keySet()).contains(id);
    Report right = PageExample.right(page).checked();
    assertThat(results(right).keySet()).doesNotContain(id);
    assertThat(right.getReview().getStatus()).isEqualTo(Status.PASSED);
    assertThat(right.getReview().getCounts().getWarnings()).as(right.toString()).isZero();
  }

  /** Stored verdicts are kept for as long as the version is, however the checks have changed. */
  @Test
  void givesTheResultsThatItsVersionStandsFor() throws IOException {
    ListMultimap<String, String> all = MultimapBuilder.treeKeys().arrayListValues().build();
    for (Report report : corpus().toList()) {
      all.putAll(results(report));
      report
          .getVerdicts()
          .forEach(verdict -> all.put("(questions)", verdict.getQuestions().toString()));
    }
    assertThat(Checks.all())
        .extracting(Check::id)
        .containsAll(Sets.difference(all.keySet(), Set.of("(questions)")));
    // The blank lines let changes to two checks merge.
    StringBuilder record = new StringBuilder(HEADING);
    all.asMap()
        .forEach(
            (check, found) ->
                record.append(
                    "\n%s %s\n"
                        .formatted(
                            check,
                            Hashing.farmHashFingerprint64().hashString(found.toString(), UTF_8))));
    Path file = root().resolve(RECORD);
    if (System.getenv("RECORD") != null) {
      Files.writeString(file, record);
    }

    assertThat(record.toString().lines())
        .as(
            "The results have changed. If that is meant, run this test with RECORD=1 and commit %s",
            RECORD)
        .containsExactlyElementsOf(Files.readAllLines(file));
  }

  private static Stream<Report> corpus() throws IOException {
    List<Report> reports = new ArrayList<>();
    Stream.concat(ids(), Arrays.stream(Code.values()).map(Code::checkId))
        .distinct()
        .sorted()
        .map(name -> Page.of(name).orElseThrow())
        .flatMap(page -> Stream.of(PageExample.wrong(page), PageExample.right(page)))
        .forEach(example -> reports.add(example.checked()));
    try (Stream<Path> files = Files.list(root().resolve("core/src/test/resources/corpus"))) {
      for (Path file : files.sorted().toList()) {
        var project = ProjectFiles.ofText(file.getFileName().toString(), Files.readString(file));
        reports.add(Checker.check(project, null, step -> {}));
      }
    }
    return reports.stream();
  }

  private static ListMultimap<String, String> results(Report report) {
    ListMultimap<String, String> byCheck = ArrayListMultimap.create();
    report
        .getReview()
        .getProblems()
        .forEach(problem -> byCheck.put(problem.getCheck(), problem.toString()));
    report.getVerdicts().stream()
        .flatMap(verdict -> verdict.getFindings().stream())
        .forEach(finding -> byCheck.put(finding.getCheck(), finding.toString()));
    return byCheck;
  }

  /** The repository, whether tests run in it or in the module's folder. */
  private static Path root() {
    return Path.of(Files.exists(RECORD) ? "." : "..");
  }
}
