package io.ontostream.core.review.checks.labels;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OppositeOfLabelTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | :A = high oil pressure; :B = low pressure; :C = low oil pressure; SubClassOf(:A :C)
          WARNING | :A = worn type 1 seal; :B = type 2 seal; SubClassOf(:A :B)
          SUSPICION | :A = low oil flow; :B = high oil wear rate; SubClassOf(:A :B)
          SILENT | :A = inlet valve; :B = outlet valve; SubClassOf(:A ObjectSomeValuesFrom(:feeds :B))
          SILENT | :A = male to female adapter; :B = female adapter; SubClassOf(:A :B)
          """)
  void tellsAContradictionFromALinkToTheCounterpart(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("opposite_of_label", axioms)).isEqualTo(outcome);
  }
}
