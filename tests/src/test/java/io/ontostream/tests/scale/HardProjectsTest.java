package io.ontostream.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import com.google.common.math.Quantiles;
import io.ontostream.cli.Main;
import io.ontostream.node.Listener;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Hard;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Six projects send what HermiT cannot finish, or cannot even load, and a seventh works on. */
@Tag("long")
class HardProjectsTest {
  private static final Duration LONGEST = Duration.ofMinutes(20);

  @TempDir Path folder;

  @Test
  void smallCommitsAreReviewedThroughout() throws Exception {
    Listener listener = Listener.local();
    String server = "--server=" + listener.address();
    List<String> hard =
        IntStream.range(0, 6).mapToObj(number -> "--project=hard-" + number).toList();
    try (var up =
        Child.java(
            folder,
            2048,
            Main.class,
            "up",
            "--data",
            folder.resolve("data"),
            "--port",
            listener.port(),
            "--kafka-port=0")) {
      up.awaitOutput("Ontostream is up");
      commit(0, server);
      for (int number = 0; number < hard.size(); number++) {
        String axioms = number % 2 == 0 ? Hard.chains() : Hard.pigeonholes();
        Path file = Plant.save(folder, Plant.with(Plant.SOUND, axioms));
        assertThat(Run.of("publish", file, hard.get(number), server).status()).isZero();
      }

      Stopwatch all = Stopwatch.createStarted();
      List<Double> seconds = new ArrayList<>();
      while (hard.stream().anyMatch(project -> Run.of("verdicts", project, server).status() == 2)) {
        assertThat(all.elapsed()).as(up.output()).isLessThan(LONGEST);
        seconds.add(commit(seconds.size() + 1, server));
        Thread.sleep(2000);
      }

      System.out.printf(
          "%d small commits in %s took a median of %.1f s, and at most %.1f s.%n",
          seconds.size(), all, Quantiles.median().compute(seconds), Collections.max(seconds));
      assertThat(seconds).hasSizeGreaterThan(10);
      for (String project : hard) {
        Run review = Run.of("verdicts", project, "--format=json", server);
        assertThat(review.closingLine().get("status").asText()).isNotEqualTo("PASSED");
        assertThat(review.closingLine().get("problems").toString())
            .containsPattern("HermiT gave up: it (did not finish|ran out of memory)");
      }

      Run.of(
          "publish",
          Plant.save(
              folder, Plant.with(Plant.SOUND, Hard.pigeonholes() + "SubClassOf(:Loft :P0H0)")),
          hard.get(0),
          server);
      RunningSystem.eventually().until(() -> up.process().children().findAny().isPresent());
      List<ProcessHandle> reasoners = up.process().children().toList();
      up.process().destroyForcibly();
      RunningSystem.eventually()
          .until(() -> reasoners.stream().noneMatch(child -> child.info().command().isPresent()));
    }
  }

  /** Each needs HermiT, and changes what it is asked. */
  private double commit(int number, String server) throws Exception {
    String axioms =
        "SubClassOf(:Tank%1$d ObjectUnionOf(:Pump :Valve)) SubClassOf(:Pump :Machine) SubClassOf(:Valve :Machine) DisjointClasses(:Pump :Valve)"
            .formatted(number);
    Path file = Plant.save(folder, Plant.with(Plant.SOUND, axioms));
    Stopwatch time = Stopwatch.createStarted();
    Run review = Run.of("publish", file, "--project=small", "--wait", server);
    assertThat(review.status()).as(review.out() + review.err()).isZero();
    return time.elapsed().toMillis() / 1000.0;
  }
}
