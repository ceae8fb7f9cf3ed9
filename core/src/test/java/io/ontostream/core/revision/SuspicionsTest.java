package io.ontostream.core.revision;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class SuspicionsTest {
  private static final String ODD =
      "SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart ObjectIntersectionOf(:Seal :Rotor)))";
  private static final String MORTAR =
      ":Mortar ~ A paste of sand and cement.; SubClassOf(:Mortar :Paste); SubClassOf(:Lime :Mineral); SubClassOf(:Portland :Cement); SubClassOf(:Mortar ObjectSomeValuesFrom(:hasPart :%s))";

  @Test
  void warnsInTheCommitThatBringsItAndInNoOther() {
    assertThat(severities("joined_values", ODD, null)).containsExactly(Severity.NOTE);
    assertThat(severities("joined_values", ODD, "SubClassOf(:Fan :Machine)"))
        .containsExactly(Severity.WARNING);
    assertThat(severities("joined_values", ODD, "SubClassOf(:Pump :Machine)"))
        .containsExactly(Severity.WARNING);
    assertThat(severities("joined_values", ODD + "; SubClassOf(:Pump :Machine)", ODD))
        .containsExactly(Severity.NOTE);
  }

  @Test
  void warnsOfAnEditThatTakesAnAxiomAwayFromTheText() {
    assertThat(severities("unmentioned_axiom", MORTAR.formatted("Tar"), MORTAR.formatted("Cement")))
        .containsExactly(Severity.WARNING);
    assertThat(severities("unmentioned_axiom", MORTAR.formatted("Tar"), MORTAR.formatted("Lime")))
        .containsExactly(Severity.NOTE);
    assertThat(
            severities(
                "unmentioned_axiom", MORTAR.formatted("Portland"), MORTAR.formatted("Cement")))
        .doesNotContain(Severity.WARNING);
  }

  @Test
  void letsAnEditNameAnotherClassThatTheTermWasUnder() {
    String violinist =
        ":Violinist ~ A musician who plays a violin.; EquivalentClasses(:Musician ObjectIntersectionOf(:Human ObjectSomeValuesFrom(:plays :Violin))); EquivalentClasses(:Violinist ObjectIntersectionOf(:%s ObjectSomeValuesFrom(:plays :Violin)))";

    assertThat(
            severities(
                "unmentioned_axiom", violinist.formatted("Human"), violinist.formatted("Musician")))
        .containsOnly(Severity.NOTE);
  }

  @Test
  void warnsOfALostAxiomThatTheTextStillClaims() {
    String bare =
        ":Kettle ~ A vessel that heats water.; SubClassOf(:Kettle :Vessel); Declaration(Class(:Water)); Declaration(ObjectProperty(:heats))";

    assertThat(severities("unstated_claim", bare, "SubClassOf(:Fan :Machine)"))
        .containsExactly(Severity.NOTE);
    assertThat(
            severities(
                "unstated_claim",
                bare,
                bare + "; SubClassOf(:Kettle ObjectSomeValuesFrom(:heats :Water))"))
        .containsExactly(Severity.WARNING);
  }

  private static List<Severity> severities(String check, String now, @Nullable String earlier) {
    return SmallOntology.findings(check, now, earlier).stream().map(Finding::getSeverity).toList();
  }
}
