package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.Plant.FAULTY;
import static io.ontostream.tests.harness.Plant.SOUND;
import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.events.Review;
import io.ontostream.events.TermEvent;
import io.ontostream.events.Verdict;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.review.TermRecords;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

class CommitsTest {
  private final RunningSystem system = RunningSystem.shared();
  @TempDir Path folder;
  private String project;

  @BeforeEach
  void nameTheProject(TestInfo test) {
    project = test.getTestMethod().orElseThrow().getName();
  }

  @Test
  void printsEveryTermFirstThenOnlyWhatChanged() throws IOException {
    assertThat(publish(SOUND).labels()).containsExactly("Pump", "Seal", "Valve", "hasPart");

    Run faulty = publish(FAULTY, "--fail-on=warning");

    assertThat(faulty.status()).isEqualTo(1);
    assertThat(faulty.labels()).contains("Pump").doesNotContain("Valve");
    JsonNode finding = faulty.term("Pump").at("/findings/0");
    assertThat(finding.at("/codes/0").asText()).isEqualTo("MISUSED_OPERATOR");
    assertThat(finding.at("/line").asInt()).isEqualTo(9);
    assertThat(finding.at("/repair/add/0").asText()).contains("ObjectSomeValuesFrom");
    assertThat(faulty.term("Pump").at("/questions/0/answer").asText()).isEqualTo("NOT_STATED");

    Run identical = publish(FAULTY, "--fail-on=warning");

    assertThat(identical.status()).isZero();
    assertThat(identical.lines()).hasSize(1);
    assertThat(identical.closingLine().get("revision").asInt()).isEqualTo(3);
  }

  @Test
  void givesSubscribersEachVerdictAndReviewOnce() throws IOException {
    publish(SOUND);
    publish(FAULTY);

    List<Verdict> pumps =
        system.read(
            Topics.VERDICTS, v -> v.getProject().equals(project) && v.getLabel().equals("Pump"));

    assertThat(pumps).extracting(Verdict::getRevision).containsExactly(1L, 2L);
    assertThat(pumps.get(1).getRef()).isEqualTo("main");
    assertThat(pumps.get(1).getFindings().get(0).getLine()).isEqualTo(9);
    assertThat(system.read(Topics.REVIEWS, review -> review.getProject().equals(project)))
        .extracting(Review::getRevision)
        .containsExactly(1L, 2L);
  }

  @Test
  void movesLinesWithoutReviewingAnythingAgain() throws IOException {
    publish(FAULTY);
    int reviewed = termsReviewed();

    assertThat(publish("# A note.\n" + FAULTY).labels()).isEmpty();

    assertThat(system.verdicts(project).term("Pump").at("/findings/0/line").asInt()).isEqualTo(10);
    assertThat(termsReviewed()).isEqualTo(reviewed);
  }

  @Test
  void reusesTheWorkOfRevertsAndBranches() throws IOException {
    publish(SOUND);
    publish(FAULTY);
    int reviewed = termsReviewed();

    assertThat(publish(SOUND).labels()).contains("Pump");
    Run branch = publish(FAULTY, "--ref=feature/seals");

    assertThat(termsReviewed()).isEqualTo(reviewed);
    assertThat(branch.closingLine().get("revision").asInt()).isEqualTo(1);
    assertThat(branch.labels()).as("compared with main").containsExactly("Pump");
    assertThat(system.verdicts(project, "--ref=feature/seals").term("Pump").get("findings"))
        .isNotEmpty();
    assertThat(system.verdicts(project).term("Pump").get("findings")).isEmpty();
  }

  @Test
  void keepsTheLastUsableTermsThroughManyCommitsThatDoNotParse() throws IOException {
    publish(FAULTY);
    for (int commit = 0; commit < 17; commit++) {
      assertThat(publish(FAULTY.replace("SubClassOf", "SubClasOf")).status()).isEqualTo(2);
    }

    Run state = system.verdicts(project);

    assertThat(state.closingLine().get("status").asText()).isEqualTo("UNUSABLE");
    assertThat(state.closingLine().at("/problems/0/line").asInt()).isEqualTo(9);
    assertThat(state.term("Pump").get("findings")).isNotEmpty();
    assertThat(publish(FAULTY).labels()).isEmpty();
  }

  @Test
  void triesAnUndecidedTermAgainAtTheNextCommit() throws Exception {
    publish(SOUND);
    TermEvent pump =
        system
            .read(
                Topics.TERMS,
                term ->
                    term.getProject().equals(project)
                        && term.getContent().getTerm().endsWith("#Pump"))
            .get(0);
    pump.setUndecided("The reasoner ran out of time.");
    system.send(
        TermRecords.of(system.cluster().catalogue(), Topics.FINDINGS, pump)
            .record(system.cluster().catalogue()));
    eventually().until(() -> system.verdicts(project).status() == 3);

    assertThat(publish(SOUND).status()).isZero();

    assertThat(system.verdicts(project).status()).isZero();
  }

  @Test
  void carriesAFileOfSeveralChunks() throws IOException {
    byte[] noise = new byte[1_500_000];
    new Random(1).nextBytes(noise);
    String comment = Base64.getMimeEncoder().encodeToString(noise);

    Run published = publish("# " + comment.replace("\n", "\n# ") + "\n" + FAULTY);

    assertThat(published.term("Pump").at("/findings/0/line").asInt()).isGreaterThan(20_000);
  }

  @Test
  void deletesMainThoughABranchWasComparedWithIt() throws IOException {
    publish(SOUND);
    publish(FAULTY, "--ref=work");

    system.run("delete", "--project", project, "--ref=main");

    eventually().until(() -> system.verdicts(project).status() == 2);
    assertThat(publish(SOUND, "--ref=work").labels()).containsExactly("Pump");
  }

  @Test
  void deletesABranchAndThenTheWholeProject() throws IOException {
    publish(SOUND, "--documents=examples/manuals");
    publish(FAULTY, "--ref=old");

    assertThat(system.run("delete", "--project", project, "--ref=old").status()).isZero();
    eventually().until(() -> system.verdicts(project, "--ref=old").status() == 2);
    assertThat(system.verdicts(project).status()).isZero();

    assertThat(system.run("delete", "--project", project).status()).isZero();
    eventually().until(() -> system.verdicts(project).status() == 2);
    eventually()
        .until(() -> system.keys(Topics.LEDGER, project).equals(List.of(project + "/deleted/")));
    eventually().until(() -> system.keys(Topics.KNOWLEDGE, project).isEmpty());

    Run anew = publish(SOUND);
    assertThat(anew.closingLine().get("revision").asInt()).isEqualTo(1);
    assertThat(anew.labels()).hasSize(4);
  }

  @Test
  void keepsABoundedStateOverManyCommits() throws IOException {
    for (int commit = 1; commit <= 48; commit++) {
      publish(Plant.with(SOUND, "Declaration(Class(:Tank%d))".formatted(commit)));
    }

    // The four steady terms, and a tank for each of ten revisions and for the oldest one's base.
    eventually()
        .untilAsserted(
            () ->
                assertThat(system.keys(Topics.LEDGER, project))
                    .filteredOn(key -> key.contains("/result/"))
                    .hasSize(15));
  }

  private Run publish(String ontology, Object... options) throws IOException {
    return system.publish(Plant.save(folder, ontology), project, options);
  }

  private int termsReviewed() {
    return system.read(Topics.TERMS, term -> term.getProject().equals(project)).size();
  }
}
