package io.ontostream.tests.spine;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.client.Connection;
import io.ontostream.client.GatewayClient;
import io.ontostream.tests.harness.Hard;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What cannot be reviewed ends undecided, with its cause, while other work goes on. */
class HardTermsTest {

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
  void reasoningInAnotherProcessGivesWhatCheckDoes() throws IOException {
    String axioms =
        Hard.hierarchy(20)
            + """
            SubClassOf(:Loft ObjectUnionOf(:Valve :Pump))
            SubClassOf(:Valve ObjectSomeValuesFrom(:r0 :Seal))
            SubClassOf(:Pump ObjectSomeValuesFrom(:r1 :Seal))
            SubClassOf(:Loft ObjectAllValuesFrom(:r20 ObjectComplementOf(:Seal)))
            """;
    Path file = Plant.save(folder, Plant.with(Plant.SOUND, axioms));

    Run review = system.publish(file, "elsewhere");

    assertThat(review.term("Loft").at("/findings/0/codes/0").asText()).isEqualTo("UNSATISFIABLE");
    assertThat(ProcessHandle.current().children())
        .anyMatch(
            child -> child.info().commandLine().orElse("").contains("-XX:+ExitOnOutOfMemoryError"));
    assertThat(system.verdicts("elsewhere").content())
        .isEqualTo(Run.of("check", file, "--format=json").content());
  }
}
