package io.ontostream.core.review.checks.references;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelfReferenceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | EquivalentClasses(:Pump ObjectIntersectionOf(:Pump ObjectSomeValuesFrom(:has :Seal)))
          WARNING | EquivalentClasses(:Rotor ObjectIntersectionOf(:Shaft ObjectSomeValuesFrom(:partOf :Rotor)))
          SILENT | EquivalentClasses(:Chain ObjectIntersectionOf(:Link ObjectAllValuesFrom(:next :Chain)))
          SILENT | SubClassOf(:Person ObjectSomeValuesFrom(:hasParent :Person))
          """)
  void tellsACircleFromARecursiveDefinition(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("self_reference", axioms)).isEqualTo(outcome);
  }
}
