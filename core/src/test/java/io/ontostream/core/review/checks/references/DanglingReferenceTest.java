package io.ontostream.core.review.checks.references;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DanglingReferenceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | :PL_0001 = pump; :PL_0002 = fan; :PL_0003 = tank; :PL_0004 = pipe; SubClassOf(:PL_0001 :PL_00002)
          WARNING | :PL_0001 = pump; :PL_0002 = fan; :PL_0003 = tank; :PL_0004 = pipe; SubClassOf(:PL_0001 :PL_00077)
          WARNING | :Machine = machine; :Pump = pump; SubClassOf(:Pump :Machnie)
          SILENT | :PL_0001 = pump; :PL_0002 = fan; :PL_0003 = tank; :PL_0004 = pipe; SubClassOf(:PL_0001 <http://other.example/BFO_0000040>)
          SILENT | :Pump = pump; SubClassOf(:Pump :Machine)
          """)
  void tellsAMistypedIdFromAnotherOntologysTerm(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("dangling_reference", axioms)).isEqualTo(outcome);
  }
}
