package io.ontostream.core.answering;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A site with tagged units, two of whose pumps have different manuals. */
class UnitQuestionsTest {
  private static final String ONTOLOGY =
      """
      ClassAssertion(:Pump :P-101)
      ClassAssertion(:Pump :P-201)
      ClassAssertion(:Pump :P-301)
      ClassAssertion(:Boiler :B-1)
      ClassAssertion(:Filter :F-1)
      ClassAssertion(:Drive :VFD-1)
      DataPropertyAssertion(:model :P-101 "ES-80")
      DataPropertyAssertion(:manual :P-201 "inline.md")
      DataPropertyAssertion(:model :P-301 "VT-200")
      """;

  private static final Map<String, String> MANUALS =
      Map.of(
          "es80-b.md",
          "# ES-80 pump\n\nRevision B\n\nTighten the casing bolts to 80 Nm. The minimum flow is 18 m³/h.",
          "es80-c.md",
          """
          # ES-80 pump

          Revision C

          Tighten the casing bolts to 95 Nm. The minimum flow is 18 m³/h.

          ## Limits

          | Reading | Normal | Alarm | Trip | Action |
          |---|---|---|---|---|
          | Bearing temperature | 55 °C | 80 °C | 90 °C | Realign the coupling |

          ## Starting

          Warning: never run the pump dry.

          1. Open the suction valve.
          2. Switch on the motor.
          """,
          "inline.md",
          "# In-line pump\n\nTighten the casing bolts to 30 Nm.",
          "house.md",
          """
          # Boiler house

          ## Boiler

          The design pressure of the boiler is 16 bar, and it normally runs at 12 bar.

          ## Filter

          The differential pressure is high when the cartridge is clogged.
          """,
          "drive.md",
          """
          # Drive

          | Fault | Meaning | Remedy |
          |---|---|---|
          | F0002 | Overvoltage | Lengthen the ramp |
          | F0003 | Undervoltage | Check the fuses |
          """);

  private static final Snapshot SITE = Plant.site(ONTOLOGY, MANUALS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          What pressure does the boiler normally run at? | 12 bar                 | 16 bar
          casing bolt torque for P-201                   | 30 Nm                  | 95
          casing bolt torque p201                        | 30 Nm                  | 95
          es80 casing bolt torque                        | 95 Nm                  | 80 Nm
          drive showing f-0002 what do I do              | Lengthen the ramp      | fuses
          How do I start P-101?                          | never run the pump dry | Nm
          How do I start P-101?                          | 2. Switch on the motor | Nm
          """)
  void answersFromTheUnitsOwnManual(String question, String right, String wrong) {
    assertThat(ask(question).getAnswer()).contains(right).doesNotContain(wrong);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          What is the maximum flow through a pump?   | maximum
          What is the design pressure of the filter? | filter
          Why is the differential pressure low?      | low
          What does fault F0005 mean?                | F0005
          bearing temperature of P-101 right now     | live
          which pump has a suction valve             | which unit
          casing bolt torque for P-999               | P-999
          casing bolt torque for P-301               | no manual for P-301
          impeller bolt torque for P-201             | impeller
          casing bolt torque for the pump            | P-201 (inline.md)
          """)
  void declinesANearMissAndSaysWhy(String question, String reason) {
    Answer answer = ask(question);

    assertThat(answer.getStatus()).isEqualTo(AnswerStatus.DECLINED);
    assertThat(answer.getText()).contains(reason);
  }

  @Test
  void takesTheUnitFromTheQueryUnlessTheQuestionHasATag() {
    Query.Builder atP201 = Query.newBuilder().setId("q").setEquipment("P-201");

    Answer there = SITE.answer(atP201.setQuestion("casing bolt torque").build());

    assertThat(there.getAnswer()).isEqualTo("30 Nm");
    assertThat(there.getUnits()).containsExactly("P-201");
    assertThat(SITE.answer(atP201.setQuestion("casing bolt torque P-101").build()).getAnswer())
        .isEqualTo("95 Nm");
  }

  @Test
  void showsAModelTheUnitsFactsAndOnlyItsOwnManual() {
    Evidence evidence = SITE.evidence(Queries.of("q", "nut torque, P-101"), "").orElseThrow();

    assertThat(evidence.units().get("P-101").toString()).contains("ES-80");
    assertThat(evidence.sections().toString())
        .contains("ES-80 pump", "95 Nm")
        .doesNotContain("30 Nm", "80 Nm");
  }

  @Test
  void saysThatTheLaterRevisionHolds() {
    Answer answer = ask("casing bolt torque P-101");

    assertThat(answer.getText()).contains("revision C, which replaces revision B");
    assertThat(answer.getSources()).extracting(Source::getEdition).containsOnly("revision C");
  }

  @ParameterizedTest
  @CsvSource({
    "84 °C, above the manual's limit of 80 °C",
    "200 °F, above the manual's limit of 90 °C"
  })
  void comparesAnEventWithTheLimitThatItCrossed(String reading, String comparison) {
    assertThat(event(reading).getAnswer()).contains(comparison, "Realign the coupling");
  }

  @Test
  void advisesNothingForAReadingWithinItsLimits() {
    assertThat(event("60 °C").getAnswer()).contains("within").doesNotContain("Realign");
  }

  @ParameterizedTest
  @CsvSource({"es80-c.md, 95 Nm, DECLINED", "inline.md, 30 Nm, ANSWERED"})
  void gatesAModelsFigureByWhoseManualItIsFrom(String manual, String figure, AnswerStatus status) {
    Source source =
        Source.newBuilder()
            .setDocument(manual)
            .setQuote("Tighten the casing bolts to " + figure + ".")
            .build();
    Draft draft =
        new Draft(AnswerOrigin.MODEL, "", figure, "", List.of(), List.of(source), List.of());

    assertThat(SITE.gate(Queries.of("q", "casing bolt torque for P-201"), draft).getStatus())
        .isEqualTo(status);
  }

  private static Answer event(String reading) {
    return SITE.answer(
        Query.newBuilder()
            .setId("e")
            .setEvent(new PlantEvent("P-101", "bearing temperature " + reading, ""))
            .build());
  }

  private static Answer ask(String question) {
    return SITE.answer(Queries.of("q", question));
  }
}
