package io.ontostream.core.review.checks.restrictions;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.patch.Renderings;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.events.Correctness;
import io.ontostream.events.RestrictionVerdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A verdict rests on all that a sentence says, and on no more. */
class WholeSentenceTest {
  private static final Verifier FLEET =
      new Verifier(
          ProjectFiles.ofText(
              "fleet.ttl",
              Renderings.turtle(
                  Fixtures.axioms(
                      """
                      Declaration(Class(:Radar))
                      Declaration(Class(:Crane))
                      Declaration(Class(:Cabin))
                      SubClassOf(:Ferry :Ship)
                      SubClassOf(:Tanker :Ship)
                      SubClassOf(:Tug :Ship)
                      SubClassOf(:Barge :Ship)
                      SubClassOf(:Yacht :Ship)
                      SubClassOf(:Ship ObjectSomeValuesFrom(:hasPart :Anchor))
                      SubClassOf(:Ferry ObjectMinCardinality(4 :hasPart :Lifeboat))
                      SubClassOf(:Ferry ObjectSomeValuesFrom(:carries :Passenger))
                      SubClassOf(:Ferry DataSomeValuesFrom(:speed DatatypeRestriction(xsd:integer xsd:maxInclusive "30"^^xsd:integer)))
                      SubClassOf(:Tug ObjectExactCardinality(2 :hasPart :Engine))
                      SubClassOf(:Tug ObjectSomeValuesFrom(:tows :Barge))
                      SubClassOf(:Barge ObjectMaxCardinality(0 :hasPart :Engine))
                      SubClassOf(:Yacht ObjectMaxCardinality(3 :hasPart :Mast))
                      SubClassOf(:Tanker ObjectAllValuesFrom(:carries :Oil))
                      SubClassOf(:Captain ObjectExactCardinality(1 :commands :Ship))
                      SubClassOf(:Harbour ObjectMinCardinality(2 :hasPart :Berth))
                      SubClassOf(:Liner ObjectMinCardinality(2 :hasPart :Funnel))
                      SubClassOf(:Liner ObjectMaxCardinality(6 :hasPart :Funnel))
                      SubClassOf(:Berth :Facility)
                      SubClassOf(:DeepBerth :Berth)
                      ObjectPropertyRange(:offers :Facility)
                      SubClassOf(:Marina ObjectMinCardinality(3 :offers :Berth))
                      """))));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Every ship has an anchor, and so does every harbour.",
        "Every tug tows a barge, as does every yacht.",
        "Every ship has an anchor. The same goes for harbours.",
        "For safety reasons every ship must have an anchor, and the same goes for a radar.",
        "Every ferry carries a passenger, unlike a tug, which never does.",
        "A ferry has at least four lifeboats per cabin.",
        "A ferry has at least four lifeboats on each side.",
        "A ferry has at least four pairs of lifeboats.",
        "A ship has an anchor at each end.",
        "A tanker carries only crude oil.",
        "Every ship has an anchor, and harbours do too.",
        "Every ship has an anchor, like every harbour.",
        "Every ship has an anchor. So do lighthouses.",
        "Every ship has an anchor. Harbours likewise.",
        "Every ship has an anchor; ditto for cranes.",
        "Every ship has an anchor, and the same is true of buoys.",
        "Every ship has an anchor, and also a flag.",
        "Every ship has an anchor plus a flag.",
        "Every ship has an anchor, along with a compass.",
        "Every ship has an anchor, not to mention a radar.",
        "Every ship has an anchor. It must have a compass.",
        "Every ship has an anchor and flies a flag.",
        "No barge has an engine, and neither does a yacht.",
        "No barge has an engine, nor does any raft.",
        "Every tug tows a barge, whereas a ferry never does.",
        "Every tug tows a barge, but yachts do not.",
        "Every tug tows a barge, and the other way round.",
        "Every ferry has at least four lifeboats, as do all ships.",
        "Like a harbour, every ship has an anchor.",
        "Every ship has an anchor, which must be galvanised.",
        "A ferry has at least four lifeboats per deck.",
        "Per deck, a ferry has at least four lifeboats.",
        "For each cabin, a ferry has at least four lifeboats.",
        "On each side a ferry has at least four lifeboats.",
        "A ferry has at least four lifeboats a side.",
        "A ferry has at least four lifeboats for every hundred people.",
        "A ferry has at least four rows of lifeboats.",
        "A tug has exactly two sets of engines.",
        "A tug has two pairs of engines.",
        "Every ship has an anchor at both ends.",
        "Every ship has an anchor at the stern.",
        "Every ship has an anchor weighing a tonne.",
        "Every ship has an anchor for emergencies only.",
        "Every ship has a heavy anchor.",
        "Every ship has an anchor chain.",
        "A tanker carries only light oil.",
        "A tanker carries nothing but unrefined oil.",
        "A tanker carries only oil from Norway.",
        "A tanker carries only oil, specifically crude.",
        "Every ferry carries a paying passenger.",
        "Every ferry carries a passenger in each cabin.",
        "A tug has exactly two working engines.",
        "A tug has exactly two engines, both electric.",
        "A harbour has at least two free berths.",
        "A yacht has at most three masts when racing.",
        "Every ship has an anchor, and it must be steel.",
        "Every ship has an anchor and we also require a flag.",
        "Every ship has an anchor, and the anchor must be heavy.",
        "Every ship has an anchor, and there must be a flag.",
        "Every ship has an anchor, and so do other vessels.",
        "Every ship has an anchor. Buoys too.",
        "Every ship has an anchor. This applies to buoys.",
        "Every ship has an anchor, unless it is moored.",
        "Every ship has an anchor, a steel one.",
        "Every ship has an anchor (steel).",
        "Every ship has an anchor to port.",
        "A barge is all a tug tows.",
        "A liner has two to six funnels, but never four.",
        "A yacht has at most three masts, but not two.",
        "A tug has at most two parts.",
        "Every tug tows a barge, which is the only thing it tows.",
        "A tanker carries only oil, but not diesel.",
        "A marina offers at least three berths and no other facilities."
      })
  void passesNoSentenceThatSaysMoreThanTheAxioms(String intention) {
    assertThat(FLEET.verify(intention).getVerdict()).isNotEqualTo(Correctness.CORRECT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "No tug has more than two engines.",
        "A tug cannot have three engines.",
        "A tug has at most two engines.",
        "Every ferry has a lifeboat.",
        "A tug never has more than two engines.",
        "A tug has fewer than three engines.",
        "A tug must not have three or more engines.",
        "Tugs are limited to two engines.",
        "A captain commands at most one ship.",
        "Every tug has an engine.",
        "Every ship has an anchor, because it would drift otherwise.",
        "For safety reasons, every ship must have an anchor.",
        "Every ship must have an anchor at all times.",
        "Every ship has an anchor so that it can wait outside a harbour.",
        "A ferry needs at least four lifeboats to keep its passengers safe.",
        "In our model a tanker carries only oil.",
        "Every ship has an anchor on board, as the law requires."
      })
  void passesOverReasonsAndUnspokenBounds(String intention) {
    assertThat(FLEET.verify(intention).getVerdict()).isEqualTo(Correctness.CORRECT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A tug has at least two engines. | true
          A tug may have up to two engines. | true
          A tug has at most three engines. | true
          A ferry has at least two lifeboats. | true
          One engine is enough for a tug. | true
          A tug has at most two engines, and may have none. | false
          A tug may have three engines or more. | false
          A tug has at most one engine. | false
          """)
  void isUnsureOfARepairThatOnlyLoosensTheAxioms(String intention, boolean unsure) {
    RestrictionVerdict verdict = FLEET.verify(intention);

    assertThat(verdict.getVerdict()).isEqualTo(Correctness.INCORRECT);
    assertThat(verdict.getReaderUnsure()).isEqualTo(unsure);
  }

  @Test
  void isUnsureThatADefinitionWithAGenusWasNotMeant() {
    String axioms =
        "EquivalentClasses(:Tug ObjectIntersectionOf(:Ship ObjectSomeValuesFrom(:tows :Barge)))";

    RestrictionVerdict verdict =
        Verifier.verify("Every tug tows a barge.", Renderings.turtle(Fixtures.axioms(axioms)));

    assertThat(verdict.getMistakes()).containsExactly("EQUIVALENCE_OVERRESTRICTS");
    assertThat(verdict.getReaderUnsure()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A tug has both engines and anchors as parts.",
        "A ship may have radars as well as anchors as parts.",
        "The parts of a tug include both engines and anchors."
      })
  void closesNoListThatTheSentenceLeavesOpen(String intention) {
    assertThat(FLEET.verify(intention).getVerdict()).isNotEqualTo(Correctness.INCORRECT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Every tug tows an empty barge.",
        "Every tug tows a missing barge.",
        "Every tug abandons a barge.",
        "Every tug tows something other than a barge.",
        "Every tanker carries something which is not oil.",
        "The speed of a ferry may be under 5.",
        "A tug cannot be commanded by a single captain.",
        "Every ship is near an anchor.",
        "Every ship is inside an anchor.",
        "Only barges have no engines.",
        "No tug pushes a barge.",
        "A liner has at least four lifeboats per ferry.",
        "Every ship has an anchor and a helipad."
      })
  void offersNoRepairForWordsThatItCannotPlace(String intention) {
    assertThat(FLEET.verify(intention).getVerdict()).isEqualTo(Correctness.UNDECIDED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A yacht may have two masts. | CORRECT
          A yacht can have three masts. | CORRECT
          A yacht may have four masts. | INCORRECT
          A ferry may have three lifeboats. | INCORRECT
          A tug has up to two engines. | INCORRECT
          """)
  void judgesAPermittedCount(String intention, Correctness verdict) {
    assertThat(FLEET.verify(intention).getVerdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It's fine for a yacht to have four masts. | CORRECT
          It is okay for a tug to have three engines. | CORRECT
          It's fine for a ferry to have just five lifeboats. | INCORRECT
          It's fine for a yacht to have just one mast. | INCORRECT
          A ferry can have a speed of exactly 12. | INCORRECT
          A liner has strictly between 2 and 6 funnels. | CORRECT
          A liner has between 2 and 6 funnels, exclusive. | CORRECT
          """)
  void takesNoBoundThatTheWordsDoNotGive(String intention, Correctness wrong) {
    assertThat(FLEET.verify(intention).getVerdict()).isNotEqualTo(wrong);
  }

  @Test
  void readsANegativeBound() {
    assertThat(FLEET.verify("The speed of a ferry is at most -30.").getReadings())
        .containsExactly("Every ferry has an integer of at most -30 as a speed.");
  }

  @Test
  void takesNothingFromTheOnlyClassThatHasAPart() {
    RestrictionVerdict verdict = FLEET.verify("Only ships have anchors.");

    assertThat(verdict.getReadings()).containsExactly("Every anchor is a part of only ships.");
    assertThat(Findings.edit(verdict.getRepair()).remove()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "A ferry cannot have three lifeboats., UNDECIDED",
    "No ferry has three lifeboats., UNDECIDED",
    "A ferry cannot have five lifeboats., INCORRECT",
    "A ferry cannot have more than two lifeboats., INCORRECT",
    "A tug cannot have three engines., CORRECT"
  })
  void doesNotTakeOneDeniedNumberForACeilingAgainstTheAxioms(String text, Correctness verdict) {
    assertThat(FLEET.verify(text).getVerdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "No ship without an anchor as a part!, true",
    "No ship without a radar as a part., false",
    "No ship without an anchor as a spare part., false",
    "No ship without an anchor as a gift., false"
  })
  void readsTheRoleAtTheEndAsTheProperty(String text, boolean correct) {
    assertThat(FLEET.verify(text).getVerdict() == Correctness.CORRECT).isEqualTo(correct);
  }
}
