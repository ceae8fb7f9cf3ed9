package io.ontostream.core.review.checks.labels;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitionAgainstLabelTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | :A = inlet pipe; :A ~ The outlet pipe of a tank.
          WARNING | :V = valve; :G = gate valve; :B = ball valve; SubClassOf(:G :V); SubClassOf(:B :V); :G ~ A ball valve is a valve that shuts quickly.
          SILENT | :A = inlet pipe; :A ~ The inlet that faces the outlet pipe.
          SILENT | :A = inlet pipe; :A ~ The opposite of the outlet pipe.
          SILENT | :A = secondary filter; :A ~ A filter that is fitted after the primary filter.
          SILENT | :V = valve; :G = manual valve; :B = motor valve; SubClassOf(:G :V); SubClassOf(:B :V); :B ~ A valve that has a motor.; :G ~ A valve that lacks a motor.
          SILENT | :A = end position; :A ~ Where a part comes to rest, from its initial position.
          """)
  void findsATextThatIsAboutAnotherThing(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("definition_against_label", axioms)).isEqualTo(outcome);
  }
}
