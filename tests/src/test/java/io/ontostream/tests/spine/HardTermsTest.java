package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What cannot be reviewed ends undecided, with its cause, while other work goes on. */
class HardTermsTest {
  private static final int PIGEONS = 16;

  private final RunningSystem system = RunningSystem.shared();
  @TempDir Path folder;

  @Test
  void anOversizedTermIsUndecidedAndItsNeighboursAreReviewed() throws IOException {
    String definition =
        "AnnotationAssertion(skos:definition :Valve \"%s\")".formatted("A valve. ".repeat(500_000));

    Run review =
        system.publish(Plant.save(folder, Plant.with(Plant.FAULTY, definition)), "oversized");

    assertThat(review.status()).as(review.out()).isEqualTo(3);
    assertThat(review.term("Valve").get("undecided").asText()).contains("the limit is 200 kB");
    assertThat(review.term("Pump").at("/findings/0/codes/0").asText())
        .isEqualTo("MISUSED_OPERATOR");
    var client = new GatewayClient(new Connection(system.address(), null), "oversized");
    assertThat(client.ask("What is a pump?").getText()).contains("at least one seal");
  }

  @Test
  @Tag("long")
  void reasoningThatNeverEndsIsUndecidedAndHoldsUpNoOtherProject() throws IOException {
    Path hard =
        Plant.save(
            Files.createDirectory(folder.resolve("hard")), Plant.with(Plant.SOUND, pigeonholes()));
    assertThat(system.run("publish", hard, "--project=endless").status()).isZero();

    for (String neighbour : List.of("north", "south", "east", "west")) {
      assertThat(system.publish(Plant.save(folder, Plant.SOUND), "beside-" + neighbour).status())
          .isZero();
    }
    assertThat(system.verdicts("endless").err()).contains("no reviewed revision");

    Run review =
        eventually()
            .atMost(Duration.ofMinutes(10))
            .pollInterval(Duration.ofSeconds(1))
            .until(() -> system.verdicts("endless"), run -> run.status() != 2);
    assertThat(review.closingLine().get("status").asText()).isEqualTo("INCOMPLETE");
    assertThat(review.closingLine().get("problems").toString())
        .contains("HermiT gave up: it did not finish");
  }

  /** More pigeons than holes: every proof by cases that they do not fit is exponentially long. */
  private static String pigeonholes() {
    var axioms = new StringBuilder();
    for (int pigeon = 0; pigeon < PIGEONS; pigeon++) {
      String choices = names(":P" + pigeon + "H%d", PIGEONS - 1);
      axioms.append("SubClassOf(:Loft ObjectUnionOf(%s))\n".formatted(choices));
    }
    for (int hole = 0; hole < PIGEONS - 1; hole++) {
      axioms.append("DisjointClasses(%s)\n".formatted(names(":P%dH" + hole, PIGEONS)));
    }
    return axioms.toString();
  }

  private static String names(String pattern, int count) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).collect(Collectors.joining(" "));
  }
}
