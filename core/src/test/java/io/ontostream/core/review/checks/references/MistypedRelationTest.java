package io.ontostream.core.review.checks.references;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistypedRelationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | Declaration(ObjectProperty(:contains)); :contains ~ Has inside it.; Declaration(ObjectProperty(:contians)); SubClassOf(:Pump ObjectSomeValuesFrom(:contians :Seal))
          SILENT | Declaration(ObjectProperty(:contains)); :contains ~ Has inside it.; Declaration(ObjectProperty(:contained)); SubClassOf(:Pump ObjectSomeValuesFrom(:contained :Seal))
          """)
  void tellsASlipFromAnotherFormOfTheVerb(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("mistyped_relation", axioms)).isEqualTo(outcome);
  }
}
