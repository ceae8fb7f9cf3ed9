package io.ontostream.core.review.checks.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoinedValuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SUSPICION | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart ObjectIntersectionOf(:Seal :SparePart)))
          SILENT | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart ObjectIntersectionOf(:Seal :SparePart))); SubClassOf(:Gasket :Seal); SubClassOf(:Gasket :SparePart)
          """)
  void allowsAValueThatSomeClassIsKnownToBe(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("joined_values", axioms)).isEqualTo(outcome);
  }
}
