package io.ontostream.tests.deployment;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.ontostream.core.generation.Mode;
import io.ontostream.embedded.DataFolder;
import io.ontostream.events.ModelTask;
import io.ontostream.node.Listener;
import io.ontostream.node.Node;
import io.ontostream.node.Role;
import io.ontostream.repositories.RepositoriesFile;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.tests.models.MockModel;
import io.ontostream.tests.models.Pool;
import io.ontostream.tests.models.Pumps;
import io.ontostream.topology.runtime.Services;
import io.ontostream.worker.ModelSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Grafana dashboard and the alert rules against a real {@code /metrics}. */
class MonitoringTest {
  /** A word with an underscore that is no function. */
  private static final Pattern METRIC = Pattern.compile("\\b[a-z]+(_[a-z]+)+\\b(?! ?\\()");

  /** A word in a grouping, or before a selector's equals sign. */
  private static final Pattern LABEL =
      Pattern.compile("(?<=by \\([a-z, ]{0,80})\\b[a-z]+|\\w+(?==\")");

  private static final Set<String> ADDED_BY_PROMETHEUS = Set.of("job", "instance");

  private static final Services FOLLOWER = new Services();
  private static Listener follower;
  private static MockModel model;
  private static RunningSystem system;
  private static String atStart;

  @BeforeAll
  static void reviewACommitWithAModelThatFailsOnce(@TempDir Path data, @TempDir Path folder)
      throws Exception {
    model = new MockModel();
    model.follows(
        call ->
            model.calls().size() == 1 ? new MockModel.Response(503, "busy") : Pumps.readsGerman());
    var settings =
        Pool.settings(model.url(), "mock", Map.of(ModelTask.QUESTIONS, Mode.OFF), 5, 1, 120);
    system = new RunningSystem(data, Listener.local(), settings);
    atStart = system.http("GET", "/metrics", "").body();
    Plant.save(folder, Pumps.UNREAD);
    Programs.commit(folder);
    follow(folder, data.resolve("follower"));
    eventually()
        .pollInterval(Duration.ofMillis(500))
        .until(() -> system.verdicts("watched").out().contains("\"models\":[\"mock\"]"));
  }

  private static void follow(Path repository, Path data) throws IOException, InterruptedException {
    follower = Listener.local();
    var site =
        new Node.Site(
            FOLLOWER.add(new DataFolder(data)),
            follower,
            "",
            "",
            List.of(RepositoriesFile.shortForm("watched=" + repository)));
    new Node(system.cluster(), site, ModelSettings.NONE, FOLLOWER)
        .start(Set.of(Role.REPOSITORIES), List.of());
  }

  @AfterAll
  static void stop() {
    FOLLOWER.close();
    system.close();
    model.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ops/grafana/dashboard.json", "ops/prometheus/alerts.yml"})
  void everyQueryNamesMetricsAndLabelsThatAreServed(String file) throws IOException {
    List<String> queries = new YAMLMapper().readTree(new File(file)).findValuesAsText("expr");
    String served = scrape();

    assertThat(queries)
        .isNotEmpty()
        .allSatisfy(query -> assertThat(unknownNames(query, served)).isEmpty());
  }

  @Test
  void aMisspeltMetricOrLabelWouldBeNoticed() {
    String query = "sum by (role, lane) (ontostream_ready{x=\"y\"} + rate(ontostream_redy[5m]))";

    assertThat(unknownNames(query, scrape())).containsExactly("ontostream_redy", "lane", "x");
  }

  @Test
  void theFirstDeadLetterReviewAndAnswerShowAsAnIncrease() {
    assertThat(atStart)
        .contains(
            "ontostream_ready{role=\"tally\"} 1",
            "ontostream_dead_letters_total{processor=\"extractor\"} 0",
            "ontostream_review_seconds_count{status=\"FAILED\"} 0",
            "ontostream_answer_seconds_bucket{status=\"ANSWERED\",le=\"5.0\"} 0");
  }

  private static List<String> unknownNames(String query, String served) {
    List<String> metrics = METRIC.matcher(query).results().map(MatchResult::group).toList();
    List<String> samples =
        served.lines().filter(line -> metrics.contains(line.replaceFirst("[{ ].*", ""))).toList();
    return Stream.concat(
            metrics.stream().filter(name -> !anyMatch(samples, name + "[{ ].*")),
            LABEL
                .matcher(query)
                .results()
                .map(MatchResult::group)
                .filter(name -> !ADDED_BY_PROMETHEUS.contains(name))
                .filter(name -> !anyMatch(samples, ".*[{,]" + name + "=.*")))
        .toList();
  }

  private static boolean anyMatch(List<String> samples, String regex) {
    return samples.stream().anyMatch(Pattern.compile(regex).asMatchPredicate());
  }

  private static String scrape() {
    return system.http("GET", "/metrics", "").body()
        + system.http("GET", follower.address() + "/metrics", "").body();
  }
}
