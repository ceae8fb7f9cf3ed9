package io.ontostream.tests.crash;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.Quantiles;
import io.ontostream.events.Review;
import io.ontostream.events.Verdict;
import io.ontostream.schemas.Topics;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing acknowledged is lost or shown twice, whatever is killed and when. */
class CrashTest {
  private static final long SEED = Long.getLong("crash.seed", 1);
  private static final Pattern VICTIMS = Pattern.compile(System.getProperty("crash.victims", ""));
  private static final String ALL_ROLES = "extractor reviewer questioner tally answerer gateway";

  /** Longer than a session and a transaction last, so the paused process wakes as a zombie. */
  private static final Duration PAUSE = Duration.ofSeconds(13);

  private enum Fault {
    KILL,
    KILL_BROKER,
    LOSE_STATE,
    PAUSE,
    PAUSE_BROKER,
    REGISTRY_AWAY,
    ABANDON_UPLOAD
  }

  private final Random random = new Random(SEED);
  @TempDir Path folder;

  @Test
  void survivesAFewFaults() throws Exception {
    run(
        1,
        List.of(ALL_ROLES),
        List.of(Fault.ABANDON_UPLOAD, Fault.KILL, Fault.LOSE_STATE, Fault.KILL_BROKER));
  }

  @Test
  @Tag("long")
  @Tag("crash")
  void survivesManyFaults() throws Exception {
    run(
        Integer.getInteger("crash.brokers", 3),
        Splitter.on(',')
            .splitToList(
                System.getProperty(
                    "crash.roles",
                    ALL_ROLES.replace(' ', ',') + ",injector,worker,assistant,repositories")),
        Stream.generate(() -> any(List.of(Fault.values())))
            .limit(Integer.getInteger("crash.faults", 100))
            .toList());
  }

  private void run(int brokers, List<String> roleGroups, List<Fault> faults) throws Exception {

    try (var system = new Installation(folder, brokers, roleGroups);
        var subscriber = new Subscriber(system.cluster)) {
      var load = new Load(system, SEED);
      List<Double> recoveries = new ArrayList<>();
      try (load) {
        system.pushes.next();
        awaitFlow(system, load, subscriber);
        for (Fault fault : faults) {
          system.pushes.next();
          Thread.sleep(random.nextInt(3000));
          String victim = inject(fault, system, load);
          long healed = System.nanoTime();
          awaitFlow(system, load, subscriber);
          recoveries.add((System.nanoTime() - healed) / 1e9);
          System.out.printf(
              "%d. %s %s: %.1f s%n",
              recoveries.size(), fault, victim, Iterables.getLast(recoveries));
        }
      }
      eventually()
          .until(
              () ->
                  subscriber.hasReviewed(load.commits)
                      && subscriber.hasAnswered(load.questions)
                      && subscriber.generated.containsAll(load.jobs));
      Load.PROJECTS.forEach(project -> verify(project, system, load, subscriber.reviews));
      if (system.runs("repositories")) {
        system.pushes.verifyReviews(subscriber.reviews);
        if (system.runs("assistant")) {
          eventually().untilAsserted(() -> system.pushes.verifyAdvice(subscriber.advised));
        }
      }
      assertThat(subscriber.answered).doesNotHaveDuplicates();
      assertThat(system.cluster.latest(Topics.DEAD_LETTERS, any -> true, 10)).isEmpty();
      System.out.printf(
          "Seed %d: %d faults, %d commits, %d questions, %d jobs. Work flowed again after a median of %.1f s, at most %.1f s; %d times after more than 15 s.%n",
          SEED,
          faults.size(),
          load.commits.size(),
          load.questions.size(),
          load.jobs.size(),
          Quantiles.median().compute(recoveries),
          Collections.max(recoveries),
          recoveries.stream().filter(seconds -> seconds > 15).count());
    }
  }

  private String inject(Fault fault, Installation system, Load load) throws Exception {
    boolean broker = fault == Fault.KILL_BROKER || fault == Fault.PAUSE_BROKER;
    Member victim =
        any(
            broker
                ? system.brokers
                : system.nodes.stream()
                    .filter(node -> VICTIMS.matcher(node.toString()).find())
                    .toList());
    switch (fault) {
      case KILL, KILL_BROKER, LOSE_STATE -> {
        victim.close();
        // The journal of the repositories role is no copy, and its operator is told to keep it.
        boolean isACopy = !victim.toString().startsWith("repositories");
        if (fault == Fault.LOSE_STATE && isACopy && Files.exists(victim.data())) {
          MoreFiles.deleteRecursively(victim.data(), RecursiveDeleteOption.ALLOW_INSECURE);
        }
        victim.start();
      }
      case PAUSE, PAUSE_BROKER -> {
        victim.signal("STOP");
        Thread.sleep(PAUSE.toMillis());
        victim.signal("CONT");
      }
      case REGISTRY_AWAY -> {
        system.stopRegistry();
        victim.close();
        victim.start();
        Thread.sleep(4000);
        system.startRegistry();
      }
      case ABANDON_UPLOAD -> load.abandonUpload();
    }
    return victim.toString();
  }

  /**
   * Work flows when a commit and a question from after this call are done, with all before them,
   * and a job and the last push too.
   */
  private static void awaitFlow(Installation system, Load load, Subscriber subscriber) {
    int commits = load.commits.size() + 1;
    int questions = load.questions.size() + 1;
    int jobs = load.jobs.size();
    eventually()
        .pollInterval(Duration.ofMillis(100))
        .until(
            () -> {
              for (Member member : Iterables.concat(system.brokers, system.nodes)) {
                member.supervise();
              }
              return load.commits.size() >= commits
                  && load.questions.size() >= questions
                  && subscriber.hasReviewed(load.commits.stream().limit(commits).toList())
                  && subscriber.hasAnswered(load.questions.stream().limit(questions).toList())
                  && (!system.runs("repositories") || system.pushes.isReviewed(subscriber.reviews))
                  && (!system.runs("worker")
                      || load.jobs.stream().skip(jobs).anyMatch(subscriber.generated::contains));
            });
  }

  private void verify(String project, Installation system, Load load, List<Review> reviews) {
    List<Load.Commit> commits =
        load.commits.stream().filter(each -> each.project().equals(project)).toList();
    eventually()
        .untilAsserted(
            () ->
                assertThat(reviews)
                    .filteredOn(review -> review.getProject().equals(project))
                    .extracting(Review::getCommit)
                    .containsExactlyElementsOf(commits.stream().map(Load.Commit::id).toList()));
    List<Verdict> verdicts =
        system.cluster.latest(
            Topics.VERDICTS, each -> each.getProject().equals(project), Integer.MAX_VALUE);
    assertThat(verdicts)
        .extracting(verdict -> verdict.getRevision() + verdict.getTerm())
        .doesNotHaveDuplicates()
        .hasSize(
            reviews.stream()
                .filter(review -> review.getProject().equals(project))
                .mapToInt(review -> review.getCounts().getAffected())
                .sum());
    for (URI gateway : system.gateways) {
      eventually()
          .untilAsserted(
              () -> {
                Path file = Plant.save(folder, Iterables.getLast(commits).text());
                assertThat(
                        Run.of(
                                "verdicts",
                                "--project",
                                project,
                                "--format=json",
                                "--server",
                                gateway)
                            .content())
                    .isEqualTo(Run.of("check", file, "--format=json").content());
              });
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
