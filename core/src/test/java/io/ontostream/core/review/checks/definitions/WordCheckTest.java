package io.ontostream.core.review.checks.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.Fixtures;
import io.ontostream.core.review.Reviewer;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordCheckTest {
  /** The last text fits the same axioms, and must draw no warning. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Surge     | A pressure that is unusually low.           | low                 | SubClassOf(:Surge :IncreasedQuality) | A pressure that is unusually high.
          Strainer  | A filter on the outlet pipe.                | outlet              | SubClassOf(:Strainer ObjectSomeValuesFrom(:sitsOn :InletPipe)) | A filter on the inlet pipe, ahead of the outlet pipe.
          LeftDoor  | A door on the left of a cab.                | left                | SubClassOf(:LeftDoor ObjectSomeValuesFrom(:rightOf :Cab)) | A door on the right of a cab, seen from the left.
          Rotor     | A shaft that is driven by a motor.          | is driven by a motor | SubClassOf(:Rotor ObjectSomeValuesFrom(:drives :Motor)) | A shaft that drives a motor.
          Rotor     | A shaft that drives a motor.                | drives a motor      | SubClassOf(:Rotor ObjectSomeValuesFrom(:isDrivenBy :Motor)) | A shaft that is driven by a motor.
          Stage     | A unit that is part of a train.             | is part of a train  | SubClassOf(:Stage ObjectSomeValuesFrom(:hasPart :Train)) | A unit that has a part of a train.
          Relay     | A switch, tripped by a sensor.              | sensor              | SubClassOf(:Relay ObjectSomeValuesFrom(:trippedBy :Relay)); Declaration(Class(:Sensor)) | A switch, tripped by another relay near a sensor.
          serialCode | The serial code of a pump.                 | pump                | DataPropertyDomain(:serialCode :Invoice); Declaration(Class(:Pump)) | The serial code of an invoice.
          hasGasket | Gives the gasket that a flange is sealed with. | gasket           | ObjectPropertyRange(:hasGasket :Bolt); Declaration(Class(:Gasket)) | Gives the bolt that serves as a gasket.
          """)
  void warnsOfANameThatTheWordsArgueAgainst(
      String name, String text, String quote, String axioms, String fitting) {
    assertThat(warnings(name, text, axioms))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.getCodes()).startsWith("WRONG_TERM");
              assertThat(finding.getQuote()).contains(quote);
            });
    assertThat(warnings(name, fitting, axioms)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A branching, tree-like pipe.",
        "Tree: a pipe with branches.",
        "The one of a tree with most branches."
      })
  void takesNoGenusFromAnotherUseOfAName(String text) {
    String axioms = "SubClassOf(:Manifold :Pipe); Declaration(Class(:Tree))";

    assertThat(warnings("Manifold", text, axioms)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RTU       | See rooftop unit                      | EquivalentClasses(:RTU :RooftopUnit)
          Vibration | Accelerometer                         | SubClassOf(:Vibration :Reading); Declaration(Class(:Accelerometer))
          Soak      | A step of over 30 minutes.            | SubClassOf(:Soak :Step); Declaration(DataProperty(:minutes))
          Fleet     | Any member of the group of old ships. | SubClassOf(:Fleet :Asset); Declaration(Class(:Group))
          Brass     | Copper mixed with zinc.               | SubClassOf(:Brass :CopperAlloy); Declaration(Class(:Copper))
          Rating    | A number that grades a pump.          | SubClassOf(:Rating :PumpDatum); SubClassOf(:PumpDatum :Datum); SubClassOf(:Datum :Record); SubClassOf(:Number :Value); SubClassOf(:Value :Abstraction)
          LeftIntakeValve | A cock that admits air.         | SubClassOf(:LeftIntakeValve :IntakeValve); Declaration(Class(:Cock))
          """)
  void doesNotWarnOfWhatIsNoGenusOrCount(String name, String text, String axioms) {
    assertThat(warnings(name, text, axioms)).isEmpty();
  }

  @Test
  void allowsAnOppositeOfAnotherThing() {
    String text = "A brittleness that is relatively high.";

    assertThat(warnings("HighBrittleness", text, "SubClassOf(:HighBrittleness :LowStrength)"))
        .isEmpty();
    assertThat(warnings("HighBrittleness", text, "SubClassOf(:HighBrittleness :LowBrittleness)"))
        .hasSize(1);
  }

  @Test
  void turnsAReversedPropertyRound() {
    List<Finding> findings =
        warnings(
            "Rotor",
            "A shaft that is driven by a motor.",
            "SubClassOf(:Rotor ObjectSomeValuesFrom(:drives :Motor))");

    assertThat(findings.get(0).getRepair().getAdd())
        .map(Fixtures::brief)
        .containsExactly(
            "SubClassOf(:Rotor ObjectSomeValuesFrom(ObjectInverseOf(:drives) :Motor))");
  }

  @Test
  void findsALookAlikeDeepInAnAxiomWhereTheLabelSidesWithTheText() {
    String axioms =
        """
        SubClassOf(:%s ObjectSomeValuesFrom(:has ObjectSomeValuesFrom(:joins :WaterMain)))
        Declaration(Class(:SteamMain))
        """;
    String text = "It takes off from the steam main.";

    assertThat(warnings("SteamTap", text, axioms.formatted("SteamTap")))
        .map(Finding::getQuote)
        .containsExactly("steam main");
    assertThat(warnings("Tap", text, axioms.formatted("Tap"))).isEmpty();
  }

  @Test
  void notesADifferentiaThatTheClassIsNamedAfter() {
    String text = "A steam winch is a winch that runs on steam.";
    String axioms = "SubClassOf(:SteamWinch :Winch); Declaration(Class(:Steam))";

    assertThat(findings("SteamWinch", text, axioms))
        .singleElement()
        .returns("runs on steam", Finding::getQuote)
        .returns(Severity.NOTE, Finding::getSeverity);
    assertThat(
            findings(
                "SteamWinch",
                text,
                axioms + "; SubClassOf(:Winch ObjectSomeValuesFrom(:takes :Steam))"))
        .isEmpty();
    assertThat(findings("SteamWinch", "A winch that may run on steam.", axioms)).isEmpty();
  }

  /** The first text must draw no warning, and the second, which differs little, must. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Kettle | A vessel that heats water. | A vessel that heats at least one water. | SubClassOf(:Kettle :Vessel); Declaration(Class(:Water)); Declaration(ObjectProperty(:heats))
          Kettle | A vessel on a base that holds at least two coils. | A kind of vessel that holds at least two coils. | SubClassOf(:Kettle :Vessel); Declaration(Class(:Coil)); Declaration(ObjectProperty(:holds))
          Kettle | A vessel designed for use by at least one cook. | A vessel used by at least one cook. | SubClassOf(:Kettle :Vessel); SubClassOf(:Kettle ObjectAllValuesFrom(:usedBy :Cook))
          Sealing | A function that is fulfilled in at least one test. | A step that is fulfilled in at least one test. | SubClassOf(:Sealing ObjectAllValuesFrom(:fulfilledIn :Test))
          Pager | A pager is a number that rings. | A pager is a device that rings. | SubClassOf(:Pager :PhoneNumber); Declaration(Class(:Number)); Declaration(Class(:Device))
          Flow | A movement of oil. An oil is a fluid. | A movement of oil. It is disjoint with fluid. | SubClassOf(:Flow :Movement); Declaration(Class(:Fluid))
          Pump | A fan that quietly lifts cold brine towards distant upper basins. | A fan that lifts brine. | SubClassOf(:Pump :Machine); Declaration(Class(:Fan))
          Log | A report on a shift. | A report that covers a shift. | SubClassOf(:Log :Record); Declaration(Class(:Report))
          Pump | A rotor that lifts. | A fan that lifts. | SubClassOf(:Pump :Machine); SubClassOf(:Rotor :Machine); Declaration(Class(:Fan))
          holds | A relation between a pump and a seal. | Its range is seal. | ObjectPropertyDomain(:holds :Pump); Declaration(Class(:Seal))
          holds | A relation between a rig or pump and a seal. | A relation between a pump and a seal. | ObjectPropertyDomain(:holds :Tank); Declaration(Class(:Pump))
          holds | It needs functional clamps. | It is functional. | ObjectPropertyDomain(:holds :Tank)
          """)
  void keepsAWarningForWhatTheTextSurelySays(
      String name, String harmless, String faulty, String axioms) {
    assertThat(warnings(name, harmless, axioms)).isEmpty();
    assertThat(warnings(name, faulty, axioms)).isNotEmpty();
  }

  @Test
  void allowsAnOppositeThatTheLabelHasToo() {
    assertThat(
            warnings(
                "SlowFastIdle",
                "A fast idle that has been cut back.",
                "SubClassOf(:SlowFastIdle :SlowIdle)"))
        .isEmpty();
  }

  @Test
  void allowsALinkToTheOpposite() {
    assertThat(
            warnings(
                "HighFlow",
                "A flow that is relatively high.",
                "SubClassOf(:HighFlow ObjectSomeValuesFrom(:isOppositeOf :LowFlow))"))
        .isEmpty();
  }

  @Test
  void setsNoGenusAgainstTheClassThatAPatternBorrows() {
    String text = "A symptom in which a bearing runs hot.";
    String axioms =
        "SubClassOf(:HotBearing :Symptom); EquivalentClasses(:HotBearing ObjectIntersectionOf(%s ObjectSomeValuesFrom(:inheresIn :Bearing)))";

    assertThat(warnings("HotBearing", text, axioms.formatted("<http://qualities.example/o#Heat>")))
        .isEmpty();
    assertThat(warnings("HotBearing", text, axioms.formatted(":Heat"))).hasSize(1);
  }

  @Test
  void warnsOfALoneOnlyBesideASome() {
    String text = "A mill that takes the energy of air.";
    String only = "SubClassOf(:Windmill ObjectAllValuesFrom(:takes :KineticEnergy))";
    String both = only + "; SubClassOf(:Windmill ObjectSomeValuesFrom(:hasPart :Sail))";

    assertThat(warnings("Windmill", text, both))
        .singleElement()
        .satisfies(finding -> assertThat(finding.getCodes()).contains("TRIVIAL_UNIVERSAL"));
    assertThat(warnings("Windmill", text, only)).isEmpty();
    assertThat(warnings("Windmill", "A mill driven solely by the energy of moving air.", both))
        .isEmpty();
  }

  @Test
  void warnsOfADataRestrictionAsARangeThatTheTextDoesNotAskFor() {
    String range = "ObjectPropertyRange(:hasTag DataSomeValuesFrom(:serial xsd:string))";

    assertThat(warnings("hasTag", "Points to the plate on a machine.", range)).hasSize(1);
    assertThat(warnings("hasTag", "Its range is whatever has a serial.", range)).isEmpty();
  }

  @Test
  void readsTheEndsOfAPropertyFromItsVariables() {
    String swapped = "ObjectPropertyDomain(:feeds :Tank); ObjectPropertyRange(:feeds :Pump)";
    String text = "x feeds y iff x is a pump, y is a tank, and x fills y.";

    assertThat(warnings("feeds", text, swapped))
        .map(Finding::getQuote)
        .containsExactlyInAnyOrder("x is a pump", "y is a tank");
    assertThat(warnings("feeds", "x feeds y iff x is a tank and y is a pump.", swapped)).isEmpty();
    assertThat(warnings("feeds", "x feeds y iff x is a pump or drains into y.", swapped)).isEmpty();
  }

  @Test
  void readsABoundThatFollowsItsUnit() {
    String axioms =
        "SubClassOf(:Main DataSomeValuesFrom(:width DatatypeRestriction(xsd:integer xsd:minInclusive \"95\"^^xsd:integer)))";

    assertThat(warnings("Main", "A main has a width of 95 millimetres or more.", axioms)).isEmpty();
    assertThat(warnings("Main", "A main is a type-2 pipe or duct.", axioms)).isEmpty();
    assertThat(warnings("Main", "A main has a width of 95 millimetres or less.", axioms))
        .hasSize(1);
  }

  @Test
  void takesNoOpeningAdjectiveForAGenus() {
    String axioms = "SubClassOf(:Vented :State); Declaration(Class(:Open))";

    assertThat(warnings("Vented", "Open to the air.", axioms)).isEmpty();
    assertThat(warnings("Vented", "An open that lets air in.", axioms)).hasSize(1);
  }

  private static List<Finding> warnings(String name, String text, String axioms) {
    return findings(name, text, axioms).stream()
        .filter(finding -> finding.getSeverity() != Severity.NOTE)
        .toList();
  }

  private static List<Finding> findings(String name, String text, String axioms) {
    return new Reviewer()
        .review(Fixtures.term(name, text, axioms.replace(';', '\n'))).findings().stream()
            .filter(finding -> !UnmentionedAxiom.isRoutine(finding))
            .toList();
  }
}
