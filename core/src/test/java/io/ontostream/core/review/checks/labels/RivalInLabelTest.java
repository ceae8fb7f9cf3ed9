package io.ontostream.core.review.checks.labels;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RivalInLabelTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | SubClassOf(:Steam :Fluid); SubClassOf(:Oil :Fluid); EquivalentClasses(:SteamPipe ObjectIntersectionOf(:Pipe ObjectSomeValuesFrom(:carries :Oil)))
          SUSPICION | SubClassOf(:Steam :Fluid); SubClassOf(:Oil :Fluid); SubClassOf(:SteamPipe ObjectSomeValuesFrom(:carries :Oil))
          SILENT | SubClassOf(:Steam :Fluid); SubClassOf(:Oil :Fluid); SubClassOf(:SteamPump ObjectSomeValuesFrom(:carries :Oil)); SubClassOf(:SteamPump ObjectSomeValuesFrom(:runsOn :Steam))
          SILENT | SubClassOf(:Steam :Fluid); SubClassOf(:Oil :Fluid); SubClassOf(:SteamPump ObjectSomeValuesFrom(:carries :Oil)); :SteamPump ~ Lifts oil.
          """)
  void needsTheRivalToBeUnusedAndTheValueUnspoken(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("rival_in_label", axioms)).isEqualTo(outcome);
  }
}
