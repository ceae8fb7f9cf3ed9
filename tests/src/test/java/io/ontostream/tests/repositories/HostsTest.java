package io.ontostream.tests.repositories;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static io.ontostream.tests.repositories.MockHost.BOT;
import static io.ontostream.tests.repositories.Origin.plant;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Review;
import io.ontostream.events.Revision;
import io.ontostream.repositories.hosts.Host.Kind;
import io.ontostream.tests.harness.Plant;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostsTest {
  private static final String IMPOSSIBLE =
      "SubClassOf(:Valve :Pump) SubClassOf(:Valve :Seal) DisjointClasses(:Pump :Seal)";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"GITHUB, failure", "GITLAB, failed"})
  void aPullRequestGetsStatusesAndOneUpdatedComment(Kind kind, String failure) throws Exception {
    String project = "on-" + kind;
    String planted = "<!-- ontostream " + project + " --> Someone else's words.";
    try (var origin = new Origin(folder, "main");
        var host = new MockHost(kind, origin.bare)) {
      String base = origin.push(origin.commit("First", Plant.SOUND), "main");
      String broken = origin.push(origin.commit("Break", plant(IMPOSSIBLE)), "work");
      host.open(7, "work", "main", false);
      // More than a page, so that our own comment is on the second.
      IntStream.range(0, 101).forEach(i -> host.add(new MockHost.Comment(7, 2, planted)));
      try (var following = follow(project, kind, host)) {
        awaitState(host, broken, failure);
        assertThat(awaitComment(host, 7, broken)).contains("UNSATISFIABLE", Origin.FILE, base);
        assertThat(host.statuses.get(broken).get(0).path("state").asText())
            .isIn("pending", "running");
        assertThat(host.status(broken, "target_url"))
            .isEqualTo("https://reviews.example/#/projects/" + project + "/revisions/2");

        String prose = origin.push(origin.commit("Explain", "README.md", "Why."), "work");
        following.prompt();
        awaitState(host, prose, failure);
      }

      String mended = origin.push(origin.commit("Mend", plant("SubClassOf(:Valve :Seal)")), "work");
      try (var following = follow(project, kind, host)) {
        awaitState(host, mended, "success");
        assertThat(awaitComment(host, 7, mended))
            .contains("passed")
            .doesNotContain("UNSATISFIABLE");
        assertThat(host.comments(7, BOT)).hasSize(1);
        assertThat(host.comments(7, 2)).containsOnly(planted);

        String fork = origin.at(base).commit("From a fork", Plant.FAULTY);
        origin.push(fork, host.headRef(8));
        host.open(8, "main", "main", true);
        following.awaitRefs("main", "work", "pull:8");
        assertThat(awaitComment(host, 8, fork)).contains("MISUSED_OPERATOR");

        host.closePull(8);
        following.awaitRefs("main", "work");
        assertThat(following.revisions("main")).hasSize(1);
      }
    }
  }

  @Test
  void onGitLabAStatusJoinsTheRequestsOwnPipeline() throws Exception {
    try (var origin = new Origin(folder, "main");
        var host = new MockHost(Kind.GITLAB, origin.bare)) {
      String base = origin.push(origin.commit("First", Plant.SOUND), "main");
      host.protectedRefs.add("main");
      host.heads.put(1, origin.push(origin.commit("Break", plant(IMPOSSIBLE)), "work"));
      host.open(1, "work", "main", false);
      MockHost.Pipeline own = host.startPipeline(1, 1, false);
      host.heads.put(
          2, origin.push(origin.at(base).commit("Fork", plant(IMPOSSIBLE + " ")), host.headRef(2)));
      host.open(2, "patch", "main", true);
      String settings =
          "url: '%s/acme/plant', path: src, host: gitlab, token-env: TOKEN"
              .formatted(host.address());

      try (var following =
          new Following(folder, Following.registration(folder, "pipelines", settings))) {
        eventually().until(() -> host.gate(1) + host.gate(2), "failedfailed"::equals);
        assertThat(host.headPipelines.get(1)).isEqualTo(own);
        assertThat(host.headPipelines.get(2).project()).as("the fork").isEqualTo(2);
        assertThat(host.statuses).doesNotContainKey(base);

        // A maintainer runs the fork's request here, after its review has closed.
        MockHost.Pipeline late = host.startPipeline(2, 1, true);
        following.prompt();
        eventually().until(() -> host.gate(2), "failed"::equals);
        assertThat(host.headPipelines.get(2)).isEqualTo(late);
      }
    }
  }

  @Test
  void anOutageDelaysTheReportsAndALongOneIsCutToFit() throws Exception {
    String many =
        IntStream.range(0, 70)
            .mapToObj(
                i ->
                    "SubClassOf(:P%d owl:Nothing) AnnotationAssertion(rdfs:label :P%d \"%d %s\")"
                        .formatted(i, i, i, "größe ".repeat(100)))
            .collect(joining("\n"));
    try (var origin = new Origin(folder, "main");
        var host = new MockHost(Kind.GITHUB, origin.bare)) {
      String base = origin.push(origin.commit("First", Plant.SOUND), "main");
      String huge = origin.push(origin.commit("Many faults", plant(many)), "work");
      String prose = origin.push(origin.at(base).commit("Prose", "README.md", "Hello."), "prose");
      host.open(1, "prose", "main", false);
      host.open(2, "work", "main", false);
      host.limitRate();
      try (var following = follow("outage", Kind.GITHUB, host)) {
        following.reviewed("work", huge);
        assertThat(following.metrics())
            .containsPattern("repository_failures_total\\{project=\"outage\",step=\"list\"} [1-9]");

        following.reviewed("prose", prose);

        assertThat(awaitComment(host, 2, huge)).contains("did not fit");
        awaitState(host, huge, "failure");
        awaitState(host, prose, "success");
        assertThat(host.comments(1, BOT)).isEmpty();
        assertThat(host.refusals).as("calls within the pause").hasValue(1);
      }
    }
  }

  @Test
  void anUnusableMergeBaseExcusesNothing() throws Exception {
    try (var origin = new Origin(folder, "main");
        var host = new MockHost(Kind.GITHUB, origin.bare)) {
      String base = origin.push(origin.commit("Half a file", "Ontology(<http://a"), "main");
      String first = origin.push(origin.commit("Break", plant(IMPOSSIBLE)), "work");
      host.open(1, "work", "main", false);
      try (var following = follow("unusable-base", Kind.GITHUB, host)) {
        following.reviewed("work", first);
        String second = origin.push(origin.commit("Prose", "README.md", "Hello."), "work");
        following.prompt();

        assertThat(awaitComment(host, 1, second)).contains("UNSATISFIABLE", "as a whole");
        awaitState(host, second, "failure");
        awaitState(host, base, "error");
      }
    }
  }

  @Test
  void fetchesTheDefaultBranchOfTheRegisteredAddressAndFollowsNoRedirect() throws Exception {
    try (var origin = new Origin(folder, "trunk");
        var host = new MockHost(Kind.GITHUB, origin.bare)) {
      origin.push(origin.commit("Older", Plant.FAULTY), "master");
      String trunk = origin.push(origin.commit("Newer", Plant.SOUND), "trunk");
      String moved = "url: '%s/moved.git', token-env: TOKEN".formatted(host.address());
      try (var following = new Following(folder, Following.registration(folder, "moved", moved))) {
        eventually().until(following::metrics, text -> text.contains("step=\"fetch\"} 1"));
        assertThat(following.revisions()).isEmpty();
      }

      try (var following = follow("moved", Kind.GITHUB, host)) {
        assertThat(following.reviewed("main", trunk))
            .returns("Newer", Revision::getMessage)
            .extracting(Revision::getReview)
            .returns(trunk, Review::getSource)
            .returns("Maintainer", Review::getAuthor);
      }
    }
  }

  private Following follow(String project, Kind kind, MockHost host) throws Exception {
    String settings =
        "url: '%s', path: src, host: %s, token-env: TOKEN"
            .formatted(host.address() + SmartHttp.PATH, kind);
    return new Following(folder, Following.registration(folder, project, settings));
  }

  private static void awaitState(MockHost host, String commit, String state) {
    eventually().until(() -> host.status(commit, "state"), state::equals);
  }

  private static String awaitComment(MockHost host, int pull, String commit) {
    return eventually()
        .until(() -> String.join("", host.comments(pull, BOT)), text -> text.contains(commit));
  }
}
