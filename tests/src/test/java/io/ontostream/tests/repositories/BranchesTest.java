package io.ontostream.tests.repositories;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static io.ontostream.tests.repositories.Following.SYSTEM;
import static io.ontostream.tests.repositories.Following.registration;
import static io.ontostream.tests.repositories.Origin.plant;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ontostream.cli.output.Json;
import io.ontostream.events.Revision;
import io.ontostream.events.Status;
import io.ontostream.repositories.Registration;
import io.ontostream.repositories.RepositoriesFile;
import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BranchesTest {
  @TempDir Path folder;

  @Test
  void aPushAppearsOnAnOpenDashboardWithNoReload() throws Exception {
    Browser browser = Browser.shared();
    try (var origin = new Origin(folder, "main");
        var following =
            new Following(folder, RepositoriesFile.shortForm("pushed=" + origin.bare))) {
      origin.push(origin.commit("Describe the pump", Plant.SOUND), "main");
      eventually().until(() -> !following.revisions().isEmpty());
      browser.open(SYSTEM.address(), "/projects/pushed").awaitText("Describe the pump");
      browser.driver().executeScript("window.sameDocument = true");

      String commit = origin.push(origin.commit("Loosen the seal", Plant.FAULTY), "main");

      browser.awaitText("Loosen the seal", commit.substring(0, 8), "1 new");
      assertThat(browser.driver().executeScript("return window.sameDocument")).isEqualTo(true);
    }
  }

  @Test
  void theDefaultBranchIsTheMainLineThroughForcePushes() throws Exception {
    try (var origin = new Origin(folder, "trunk");
        var following =
            new Following(folder, registration(folder, "trunk", "url: origin.git, path: src"))) {
      String first = origin.push(origin.commit("First", Plant.SOUND), "trunk");
      following.reviewed("main", first);

      String second = origin.commit("Second", Plant.FAULTY);
      origin.commit("Say hello", "README.md", "Hello.");
      String third =
          origin.push(origin.commit("Third", plant("Declaration(Class(:Tank))")), "trunk");
      following.reviewed("main", third);
      following.reviewed("main", origin.push(first, "trunk"));
      following.reviewed("branch:main", origin.push(second, "main"));

      assertThat(following.revisions("main"))
          .extracting(Revision::getSource)
          .containsExactly(first, third, second, first);
      assertThat(SYSTEM.verdicts("trunk").labels())
          .isEqualTo(Run.of("check", Plant.save(folder, Plant.SOUND), "--format=json").labels());
      assertThat(SYSTEM.verdicts("trunk").out()).contains(Origin.FILE);
    }
  }

  @Test
  void aBranchIsComparedWithItsMergeBaseHoweverOldThatIs() throws Exception {
    try (var origin = new Origin(folder, "main")) {
      String base = origin.commit("An old fault", Plant.FAULTY);
      String main =
          origin.push(origin.commit("Mend it", plant("Declaration(Class(:Tank))")), "main");
      origin.push(base, "merged-long-ago");
      origin.at(base);
      try (var following =
          new Following(folder, registration(folder, "branches", "url: origin.git"))) {
        // More pushes than a branch retains.
        for (int push = 0; push < 4; push++) {
          String axiom = "AnnotationAssertion(rdfs:comment :Valve \"Valve %d.\")".formatted(push);
          String head = origin.push(origin.commit("Edit", Plant.with(Plant.FAULTY, axiom)), "work");
          Revision revision = following.reviewed("work", head);

          assertThat(following.affected(revision))
              .map(String::toLowerCase)
              .containsExactly("valve");
          assertThat(revision.getReview().getCounts().getNewFindings()).isZero();
        }
        String mergeBase = "--ref=base:" + base.substring(0, 12);
        following.awaitRefs("main", "work");
        assertThat(Following.SYSTEM.verdicts("branches", mergeBase).lines()).isNotEmpty();
        assertThat(following.revisions("main"))
            .extracting(Revision::getSource)
            .containsExactly(main);

        origin.delete("work");
        origin.push(origin.at(main).commit("Rebased", Plant.FAULTY), "work/again");
        following.awaitRefs("main", "work/again");
        eventually().until(() -> Following.SYSTEM.verdicts("branches", mergeBase).status() == 2);
      }
    }
  }

  @Test
  void aRestartLosesNoPushAndRepeatsNone() throws Exception {
    try (var origin = new Origin(folder, "main")) {
      Registration registration =
          registration(folder, "restarted", "url: origin.git, path: " + Origin.FILE);
      String first = origin.push(origin.commit("First", Plant.SOUND), "main");
      try (var following = new Following(folder, registration)) {
        following.reviewed("main", first);
      }
      Path clone = folder.resolve("data/repositories/restarted.git");
      leaveAsAKillWould(clone);
      String second = origin.push(origin.commit("While it was down", Plant.FAULTY), "main");

      try (var following = new Following(folder, registration)) {
        following.reviewed("main", second);
        assertThat(following.revisions())
            .extracting(Revision::getSource)
            .containsExactly(second, first);
      }
    }
  }

  @Test
  void aWorkingCopysCheckedOutBranchIsNotItsMainLine() throws Exception {
    try (var origin = new Origin(folder, "master")) {
      String master = origin.commit("No ontology yet", "README.md", "Hello.");
      String draft = origin.onBranch("draft").commit("Draft", Plant.SOUND);
      var registration = RepositoriesFile.shortForm("copy=" + origin.work + "#" + Origin.FILE);
      try (var following = new Following(folder, registration)) {
        Revision main = following.reviewed("main", master);

        assertThat(main.getReview().getStatus()).isEqualTo(Status.UNUSABLE);
        assertThat(main.getMessage()).contains(Origin.FILE + ": The commit has no such file");
        assertThat(following.reviewed("draft", draft).getReview().getStatus())
            .isEqualTo(Status.PASSED);
      }
    }
  }

  /** Kafka had taken the commit, the journal had not heard, and Git held a lock. */
  private static void leaveAsAKillWould(Path clone) throws Exception {
    var journal = (ObjectNode) Json.MAPPER.readTree(clone.resolve("ontostream.json").toFile());
    journal.putArray("unsent").add(journal.at("/heads/main"));
    journal.putArray("unreviewed");
    Files.writeString(clone.resolve("ontostream.json"), journal.toString());
    Files.createFile(clone.resolve("refs/fetched/refs/heads/main.lock"));
  }
}
