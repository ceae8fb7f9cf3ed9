package io.ontostream.core.review.checks.labels;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuplicateDefinitionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | :A = inlet; :B = drain; :A ~ The inlet for water.; :B ~ The inlet for water.
          NOTE | :A = inlet; :B = drain; :C = fan; :D = tank; :A ~ To do.; :B ~ To do.; :C ~ To do.; :D ~ To do.
          SILENT | :A = inlet; :B = intake; :A ~ The inlet for water.; :B ~ The inlet for water.; EquivalentClasses(:A :B)
          """)
  void warnsOfACopyAndNotOfAPlaceholder(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("duplicate_definition", axioms)).isEqualTo(outcome);
  }
}
