package io.ontostream.tests.deployment;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.collect.Streams;
import io.ontostream.cli.output.Json;
import io.ontostream.repositories.hosts.Host;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.repositories.MockHost;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of each recipe under ops/ci in a Git repository, as its CI system would. */
@Tag("long")
class RecipesTest {
  /** Keeps the fault of {@link Plant#FAULTY}, and adds none. */
  private static final String HARMLESS = Plant.with(Plant.FAULTY, "Declaration(Class(:Boiler))");

  private final Map<String, String> environment = new HashMap<>();
  @TempDir Path repository;
  @TempDir Path runner;

  @BeforeEach
  void commitASoundOntologyAndThenAFault(@TempDir Path host) throws Exception {
    Installation installation = Installation.in(host.resolve("ontostream-1"));
    environment.put("JAVA_OPTS", Installation.JAVA_OPTS);
    environment.put("PATH", installation.home() + ":" + System.getenv("PATH"));
    environment.put("ONTOSTREAM_ARCHIVE", host.resolve("archive.tar.gz").toUri().toString());
    environment.put("ONTOLOGY", "ontology");
    succeed("tar -C '%1$s' -czf '%1$s/archive.tar.gz' ontostream-1".formatted(host));
    Files.createDirectory(repository.resolve("ontology"));
    commit(Plant.SOUND);
    commit(Plant.FAULTY);
  }

  @Test
  void gitHubFailsANewFindingAndUploadsAnOldOne() throws Exception {
    environment.put("RUNNER_TEMP", runner.toString());
    environment.put("GITHUB_PATH", runner.resolve("path").toString());
    environment.put("GITHUB_STEP_SUMMARY", runner.resolve("summary").toString());
    succeed(step("install"));
    environment.put(
        "PATH", Files.readString(runner.resolve("path")).strip() + ":" + System.getenv("PATH"));

    assertThat(shell(step("gate")).status()).isEqualTo(1);
    assertThat(runner.resolve("review.md")).content().contains("MISUSED_OPERATOR");

    commit(HARMLESS);
    succeed("git clone --depth=2 \"file://$PWD\" \"$RUNNER_TEMP/shallow\"");
    succeed("cd \"$RUNNER_TEMP/shallow\"\n" + step("gate") + step("sarif"));
    JsonNode sarif = Json.MAPPER.readTree(runner.resolve("review.sarif").toFile());
    assertThat(sarif.findValuesAsText("ruleId")).contains("operator_against_text");
    assertThat(sarif.findValuesAsText("uri")).contains("ontology/plant.ofn");
  }

  @Test
  void gitHubRewritesItsOwnCommentAndNoOther() throws Exception {
    try (var host = new MockHost(Host.Kind.GITHUB, repository)) {
      environment.putAll(
          Map.of(
              "RUNNER_TEMP",
              runner.toString(),
              "GITHUB_API_URL",
              host.address() + "/api/v3",
              "GITHUB_REPOSITORY",
              "acme/plant",
              "GH_TOKEN",
              MockHost.TOKEN,
              "NUMBER",
              "7"));
      String mark = "<!-- ontostream check ontology -->\n";
      IntStream.range(0, 101).forEach(i -> host.add(new MockHost.Comment(7, 2, mark)));

      Files.writeString(runner.resolve("review.md"), "First");
      succeed(step("comment"));
      host.add(new MockHost.Comment(7, MockHost.BOT, "Another workflow's"));
      Files.writeString(runner.resolve("review.md"), "\"Second\" $HOME");
      succeed(step("comment"));

      assertThat(host.comments(7, MockHost.BOT))
          .containsExactly(mark + "\"Second\" $HOME", "Another workflow's");
      assertThat(host.comments(7, 2)).containsOnly(mark);
    }
  }

  @Test
  void gitLabFailsOnlyWhatIsNewSinceTheMergeBase() throws Exception {
    String script =
        Streams.stream(recipe("gitlab-ci.yml").at("/ontology/script"))
            .map(JsonNode::asText)
            .collect(joining("\n"));
    environment.put("TMPDIR", runner.toString());
    commit(HARMLESS);

    environment.put("CI_MERGE_REQUEST_DIFF_BASE_SHA", succeed("git rev-parse HEAD~2"));
    assertThat(shell(script).status()).isEqualTo(1);
    assertThat(repository.resolve("ontology-review.md")).content().contains("MISUSED_OPERATOR");

    environment.put("CI_MERGE_REQUEST_TARGET_BRANCH_SHA", succeed("git rev-parse HEAD~1"));
    succeed(script);
  }

  @Test
  void preCommitStopsAFaultButNotAnEditBesideAnOldOne() throws Exception {
    JsonNode hook = recipe("pre-commit-config.yaml").at("/repos/0/hooks/0");
    assertThat("ontology/plant.ofn").containsPattern(hook.get("files").asText());

    Plant.save(repository.resolve("ontology"), HARMLESS);
    succeed(hook.get("entry").asText());

    succeed("git reset HEAD~1");
    assertThat(shell(hook.get("entry").asText()).status()).isEqualTo(1);
  }

  @Test
  void theKitsTestTargetFailsANewFinding() throws Exception {
    String make =
        "make -C ontology -f '%s' test SRC=plant.ofn TMPDIR=tmp ONTOSTREAM_SINCE="
            .formatted(Path.of("ops/ci/ontostream.mk").toAbsolutePath());

    Run run = shell(make + "HEAD~1");

    assertThat(run.status()).isNotZero();
    assertThat(run.out()).contains("MISUSED_OPERATOR");
    succeed(make + "HEAD");
  }

  private static JsonNode recipe(String name) throws IOException {
    return new YAMLMapper().readTree(new File("ops/ci", name));
  }

  private static String step(String id) throws IOException {
    return Streams.stream(recipe("github-actions.yml").at("/jobs/review/steps"))
        .filter(step -> step.path("id").asText().equals(id))
        .findAny()
        .orElseThrow()
        .get("run")
        .asText();
  }

  private void commit(String ontology) throws Exception {
    Plant.save(repository.resolve("ontology"), ontology);
    Programs.commit(repository);
  }

  private String succeed(String script) throws Exception {
    return Programs.output(bash(script));
  }

  private Run shell(String script) throws Exception {
    return Programs.run(bash(script));
  }

  private ProcessBuilder bash(String script) {
    var command = new ProcessBuilder("bash", "-eo", "pipefail", "-c", script);
    command.environment().putAll(environment);
    return command.directory(repository.toFile());
  }
}
