package io.ontostream.core.review.checks.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParentOfAnotherKindTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | :A = wall of room; SubClassOf(:A :Room); SubClassOf(:A :Surface); SubClassOf(:Surface :Boundary); SubClassOf(:Room :Space)
          SUSPICION | :A = wall of room; SubClassOf(:A :Room)
          SILENT | :A = scullery; :A ~ A kind of room for washing.; SubClassOf(:A :Room)
          """)
  void tellsAPartFromAKind(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("parent_of_another_kind", axioms)).isEqualTo(outcome);
  }
}
