package io.ontostream.core.review.checks.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenPatternTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SUSPICION | SubClassOf(:Pump :Machine); SubClassOf(:GearPump :Pump); :GearPump ~ Has gears.; SubClassOf(:JetPump :Pump); :JetPump ~ Has jets.; SubClassOf(:VanePump :Pump); :VanePump ~ Has vanes.; SubClassOf(:Stopcock :Pump); :Stopcock ~ Shuts off a pipe.
          SILENT | SubClassOf(:Pump :Machine); SubClassOf(:GearPump :Pump); :GearPump ~ Has gears.; SubClassOf(:JetPump :Pump); :JetPump ~ Has jets.; SubClassOf(:VanePump :Pump); :VanePump ~ Has vanes.; SubClassOf(:Ram :Pump); :Ram ~ Pumps water by its own fall.
          SILENT | SubClassOf(:Stopcock :Pump); :Stopcock ~ Shuts off a pipe.
          """)
  void needsAPatternAndATermThatBreaksIt(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("broken_pattern", axioms)).isEqualTo(outcome);
  }
}
