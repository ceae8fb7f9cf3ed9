package io.ontostream.core.review.checks.patterns;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BroadEquivalenceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SUSPICION | Declaration(Class(:Copper)); EquivalentClasses(:CopperSteamPipe ObjectIntersectionOf(:Pipe ObjectSomeValuesFrom(:carries :Steam)))
          SUSPICION | EquivalentClasses(:Riser ObjectIntersectionOf(:Pipe ObjectSomeValuesFrom(:carries :Steam))); SubClassOf(:Drain :Pipe); SubClassOf(:Drain ObjectSomeValuesFrom(:carries :Steam))
          SILENT | Declaration(Class(:Copper)); EquivalentClasses(:SteamPipe ObjectIntersectionOf(:Pipe ObjectSomeValuesFrom(:carries :Steam))); SubClassOf(:Drain :Pipe); SubClassOf(:Drain ObjectSomeValuesFrom(:carries :Steam))
          """)
  void findsALackingDifferentiaOrACapturedSibling(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("broad_equivalence", axioms)).isEqualTo(outcome);
  }
}
