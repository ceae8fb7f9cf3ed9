package io.ontostream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.ontostream.cli.output.Markdown;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String PUMP = "http://plant.example/o#Pump";
  private static final String SOUND =
      """
      Prefix: : <http://plant.example/o#>
      Ontology: <http://plant.example/o>
      ObjectProperty: p1 Annotations: rdfs:label "has part"
      Class: c1 Annotations: rdfs:label "seal"
      Class: Vessel DisjointWith: Pump
      Class: Sealed EquivalentTo: p1 some c1
      Class: Pump
        Annotations: rdfs:label "pump", rdfs:comment "A pump has at least one seal as a part."
        SubClassOf: p1 some c1
      """;
  private static final String MISUSED = SOUND.replace("SubClassOf: p1 some", "SubClassOf: p1 only");
  private static final String EMPTY_CLASS = "Class: Tank SubClassOf: Vessel, Pump\n";

  @TempDir Path folder;

  @Test
  void showsTheSourceLineAndTheRepairInLabels() throws IOException {
    Run run = Run.of("check", write("plant.omn", MISUSED));

    assertThat(run.out())
        .containsSubsequence(
            "warning[MISUSED_OPERATOR",
            "plant.omn:9",
            "SubClassOf: p1 only c1",
            "repair:",
            "+ pump SubClassOf",
            "'has part' some seal",
            "PASSED");
    assertThat(run.status()).isZero();
  }

  @Test
  void printsALineForEachTermAndAClosingLine() throws IOException {
    Path file = write("plant.omn", MISUSED);

    Run run = Run.of("check", file, "--format", "json", "--term", PUMP, "--fail-on", "warning");

    assertThat(run.json())
        .hasSize(2)
        .allMatch(line -> line.get("path").asText().equals(file.toString()));
    JsonNode finding = run.json().get(0).at("/findings/0");
    assertThat(
            Stream.of("/codes/0", "/severity", "/file", "/line")
                .map(field -> finding.at(field).asText()))
        .containsExactly("MISUSED_OPERATOR", "warning", "plant.omn", "9");
    assertThat(run.json().get(1).get("status").asText()).isEqualTo("FAILED");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void unusableBeatsFailedBeatsIncompleteAndStopsNoOtherPath() throws IOException {
    Path failed = write("failed.omn", SOUND + EMPTY_CLASS);
    Path incomplete =
        write(
            "incomplete.omn",
            SOUND.replace("ObjectProperty:", "Import: <urn:absent>\nObjectProperty:"));

    Run all = Run.of("check", folder.resolve("absent.ttl"), failed, incomplete, "--format", "json");

    assertThat(
            all.json().stream()
                .filter(line -> line.has("status"))
                .map(line -> line.get("status").asText()))
        .containsExactly("UNUSABLE", "FAILED", "INCOMPLETE");
    assertThat(all.status()).isEqualTo(2);
    assertThat(Run.of("check", incomplete, failed).status()).isEqualTo(1);
    assertThat(Run.of("check", incomplete).status()).isEqualTo(3);
  }

  @Test
  void sinceAFileTellsWhatChangedAndCountsOnlyNewFindings() throws IOException {
    Path before = write("before.omn", SOUND + EMPTY_CLASS);
    Path after = write("after.omn", MISUSED + EMPTY_CLASS);

    Run run = Run.of("check", after, "--since", before);

    assertThat(run.out())
        .containsSubsequence(
            "changed pump",
            "- ",
            "at least one seal",
            "+ ",
            "only seals",
            "lost: ",
            "1 new warning");
    assertThat(run.status()).isZero();
    assertThat(Run.of("check", after, "--since", before, "--fail-on", "warning").status())
        .isEqualTo(1);
    assertThat(Run.of("check", after, "--since", after, "--format", "json").json()).hasSize(1);
  }

  @Test
  void sinceAGitRevisionReadsThatCommit() throws IOException, GitAPIException {
    try (Git git = Git.init().setDirectory(folder.toFile()).call()) {
      write("src/plant.omn", SOUND);
      git.add().addFilepattern(".").call();
      git.commit().setMessage("Add the plant").setSign(false).call();
    }
    Path changed = write("src/plant.omn", SOUND + EMPTY_CLASS);
    Path added = write("other.omn", SOUND);

    for (Path path : List.of(changed, changed.getParent())) {
      Run run = Run.of("check", path, "--since", "HEAD", "--format", "json");
      assertThat(
              run.json().stream()
                  .filter(line -> line.path("change").asText().equals("ADDED"))
                  .map(line -> line.get("label").asText()))
          .containsExactly("Tank");
      assertThat(run.status()).isEqualTo(1);
    }
    assertThat(Run.of("check", added, "--since", "HEAD").out()).contains("added pump");
    assertThat(Run.of("check", changed, "--since", "no-such-branch").status()).isEqualTo(2);
    assertThat(Run.of("check", changed, "--format", "sarif").json().get(0).findValuesAsText("uri"))
        .containsOnly("src/plant.omn");
  }

  @Test
  void namesTheFilesThatAChangeEditsAndNoReviewJudges() throws IOException, GitAPIException {
    try (Git git = Git.init().setDirectory(folder.toFile()).call()) {
      write("plant.omn", SOUND);
      write("plant-full.omn", SOUND);
      write("releases/plant.omn", SOUND);
      git.add().addFilepattern(".").call();
      git.commit().setMessage("Add the plant").setSign(false).call();
    }
    write("plant-full.omn", SOUND + EMPTY_CLASS);
    write("ontostream.yaml", "inject: false");
    write("notes.txt", "Not an ontology.");

    for (String format : List.of("text", "markdown")) {
      assertThat(Run.of("check", folder, "--since", "HEAD", "--format", format).out())
          .contains("Changed, but not judged: ontostream.yaml, plant-full.omn.");
    }
    assertThat(
            Run.of("check", folder, "--since", "HEAD", "--format", "json")
                .json()
                .get(0)
                .get("unjudgedChanges"))
        .hasSize(2);
  }

  @Test
  void sarifFitsItsSchemaAndPointsAtTheAxiom() throws IOException {
    Run run =
        Run.of(
            "check",
            write("my plant.omn", MISUSED),
            write("broken.ttl", ":a"),
            "--format",
            "sarif");

    JsonNode log = Iterables.getOnlyElement(run.json());
    try (InputStream schema = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      assertThat(
              JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                  .getSchema(schema)
                  .validate(log))
          .isEmpty();
    }
    assertThat(log.at("/runs/0/results/0/ruleId").asText()).isEqualTo("syntax_error");
    JsonNode place = log.at("/runs/0/results/1/locations/0/physicalLocation");
    assertThat(place.at("/artifactLocation/uri").asText()).isEqualTo("my%20plant.omn");
    assertThat(place.at("/region/startLine").asInt()).isEqualTo(9);
    assertThat(log.at("/runs/0/tool/driver/rules/0/help/markdown").asText()).contains("## Wrong");
  }

  @Test
  void labelsStayTextInEveryFormat() throws IOException {
    Path file =
        write(
            "plant.omn",
            SOUND
                + "Class: Tank Annotations: rdfs:label \"\033[2J\u009b <img> [a](b) {0} @team\" SubClassOf: Vessel, Pump");

    for (String format : List.of("text", "json", "sarif", "markdown")) {
      assertThat(Run.of("check", file, "--format", format).out())
          .contains("team")
          .doesNotContain("\033", "\u009b");
    }
    assertThat(
            Run.of("check", file, "--format", "markdown").out().replaceAll("(?s)```diff.*?```", ""))
        .doesNotContain("<img>", "[a](b)", "@team");
    assertThat(
            Run.of("check", file, "--format", "sarif")
                .json()
                .get(0)
                .at("/runs/0/results/0/message/text")
                .asText())
        .contains("\\[a\\](b) {{0}}");
    for (Run run :
        List.of(
            Run.of("questions", file),
            Run.of("fix", file),
            Run.of("ask", "--ontology", file, "Which kinds of vessel are there?"),
            Run.of("verify", file, "--intention", "Every tank is a seal."),
            Run.of("check", folder.resolve("\033[2J.ttl")))) {
      assertThat(run.out() + run.err()).isNotEmpty().doesNotContain("\033", "\u009b");
    }
  }

  @Test
  void aPatchIsExactInAPipeAndHarmlessOnAScreen() throws IOException {
    Path file = write("plant.omn", MISUSED.replace("Class: Pump", "Class: Pump # \033[2J"));

    assertThat(Run.of("fix", file).out()).contains("# \033[2J\n");
    System.setProperty("picocli.ansi", "true");
    try {
      assertThat(Run.of("fix", file).out()).contains("# \\u001B[2J\n");
    } finally {
      System.clearProperty("picocli.ansi");
    }
  }

  @Test
  void longReportsAreFoldedOrCutButCounted() throws IOException {
    String typos =
        IntStream.range(0, 45)
            .mapToObj(n -> "<a:c" + n + "> rdfs:subclassOf <a:" + "ü".repeat(1000) + "> .\n")
            .collect(Collectors.joining());
    Path file = write("typos.ttl", typos);

    assertThat(Run.of("check", file).out()).contains("Not shown: 5 NOT_UNDERSTOOD warnings");
    assertThat(Run.of("check", file, "--all").out()).doesNotContain("Not shown");
    String comment = Run.of("check", file, "--format", "markdown").out();
    assertThat(comment).contains("45 warnings", "more did not fit");
    assertThat(comment.getBytes(UTF_8).length).isLessThanOrEqualTo(Markdown.COMMENT_LIMIT);
  }

  @Test
  void anUnknownTermIsRefusedBeforeAnythingPasses() throws IOException {
    Path before = write("before/plant.omn", SOUND);
    Path file = write("now/plant.omn", MISUSED);
    String typo = PUMP + "p";
    for (Run run :
        List.of(
            Run.of("check", file, "--term", typo),
            Run.of("check", file, "--term", PUMP, "--term", typo),
            Run.of("check", file, "--since", before, "--term", typo))) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains(typo).hasLineCount(1);
      assertThat(run.out()).isEmpty();
    }
  }

  @Test
  void aTermMayBeUnchangedDeletedOrInOnePathOnly() throws IOException {
    Path sound = write("sound/plant.omn", SOUND);
    Path larger = write("larger/plant.omn", SOUND + "Class: Valve\n");
    String valve = "http://plant.example/o#Valve";
    for (Run run :
        List.of(
            Run.of("check", larger, "--since", sound, "--term", PUMP),
            Run.of("check", sound, "--since", larger, "--term", valve),
            Run.of("check", sound, larger, "--term", valve))) {
      assertThat(run.out()).contains("PASSED");
      assertThat(run.status()).isZero();
    }
    Run unreadable = Run.of("check", write("broken.ttl", "@prefix"), "--term", PUMP);
    assertThat(unreadable.out()).contains("UNUSABLE");
  }

  @Test
  void misuseGetsOneLine() throws IOException {
    Path file = write("plant.omn", SOUND);
    for (Run run :
        List.of(
            Run.of("chek"),
            Run.of("check"),
            Run.of("check", file, "--format", "xml"),
            Run.of("check", file, "--term", "Pump"))) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).startsWith("ontostream: ").hasLineCount(1);
    }
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
