package io.ontostream.core.answering;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Questions to which the likeliest sentence, or a piece of it, would be a wrong answer. */
class NearMissesTest {
  private static final String ONTOLOGY =
      """
      SubClassOf(:BatchMixer :Mixer)
      SubClassOf(:InlineMixer :Mixer)
      ClassAssertion(:BatchMixer :M-1)
      ClassAssertion(:InlineMixer :M-2)
      ClassAssertion(:Autoclave :A-1)
      AnnotationAssertion(rdfs:seeAlso :M-1 "one.md")
      AnnotationAssertion(rdfs:seeAlso :M-2 <file:///manuals/two.md>)
      DataPropertyAssertion(:manual :A-1 "three.md")
      """;

  private static final Map<String, String> MANUALS =
      Map.of(
          "one.md",
          """
          # Operator's book

          ## Data

          The gearbox oil capacity is 6 l.

          Tighten the blade screws to 40 Nm. For stainless blades, use 32 Nm.

          Tighten the lid clamps to 25 Nm.

          The maximum speed is 90 rpm. Below a product temperature of 10 °C, the maximum speed is 45 rpm.

          The maximum load is 200 kg below 30 °C.

          The foot bearing takes 20 g of grease. The neck bearing is sealed.

          ## Cleaning the bowl

          1. Stop the mixer.
          2. Rinse the bowl.

          ## Faults

          To stop foaming, lower the blade.

          | Code | Meaning | Remedy |
          |---|---|---|
          | E08-E12 | Encoder fault | Refit the encoder |

          ## Corrections

          The lid clamps take 18 Nm.
          """,
          "two.md",
          """
          # Service book

          The gearbox oil capacity is 2 l.

          ## Controls

          To stop the mixer, press the red button.

          ## Replacing the air filter

          1. Release the clips.
          2. Fit a new element.

          ## Removing the rotor

          WARNING: The rotor takes ten minutes to halt. Do not open the hood before then.

          1. Lift the hood.
          2. Hoist the rotor.
          3. Take out the spindle (80 kg).

          ## Gas leaks

          At 25 ppm of ammonia, start the fan. Above 200 ppm of ammonia, leave the room.

          ## Troubles

          | Symptom | Cause | Remedy |
          |---|---|---|
          | Clutch does not release | No air | Open the air cock |
          | Drum will not turn | Dirty threads | Grease the threads |
          | No flow | Inlet valve stuck closed | Renew the solenoid |
          | Oil in the air line | Blocked drain | Clear the drain |
          | Water in the gearbox | Worn lip seal | Renew the lip seal |

          ## Opening the chute

          1. Undo the catch.
          2. Swing the chute out.

          ## Chute does not open

          Descale the hinge.

          ## Alarms

          | Alarm | Description | Setpoint | Unit | Priority | Delay |
          |---|---|---|---|---|---|
          | A1 | Hopper temperature high | 9 | °C | 2 | 3 |
          | A2 | Level high | 85 | % | 1 | 3 |

          | Screw | Torque |
          |---|---|
          | Coupling screws | 45 Nm\\* |

          \\* 30 Nm with ceramic pistons.

          Until 2019 the sump was drained every 30 days.

          Rinse pressure must be at least 3 bar and must not exceed 6 bar.

          Tension new chains to 520 N, and used chains to 400 N.

          Use SAE 15W-40 in the pump drive. Below -15 °C use SAE 5W-40.

          The maximum jacket pressure is 25 bar. During cleaning the jacket pressure must not exceed 3 bar.

          Idle current ........ 4 A
          Stall current ....... 19 A

          ## Cake too wet

          Lengthen the spin.

          ## Limits

          The maximum working pressure is 10 bar.

          The jacket test pressure is 13 bar. The run-down time is 8 minutes.

          Replace the coolant filter every 500 hours. The longest time between flushes is 9 hours.

          The shaft is 900 mm long. The cooler fan starts at 45 °C and stops at 38 °C.

          The slurry density must not exceed 1750 kg/m3. The air flow must be at least 40 m3/h.

          The grit load must not exceed 900 ppk.

          Never mix bleach with vinegar. If lye gets in the eyes, rinse them.

          | Parameter | Alarm | Action |
          |---|---|---|
          | Strainer differential pressure | 0.8 bar | Flush the strainer |
          """,
          "three.md",
          """
          # Handbook

          ## Vessel

          The design pressure is 5 bar, and it normally operates at 3 bar. The safety valve opens at 4 bar.

          The jacket thermostat trips at 150 °C and resets at 130 °C.

          The seal air pressure must be at least 6 bar.

          The conductivity is checked daily. Inspect the door gasket every week.

          The drain temperature alarm is 60 °C and the drain temperature trip is 75 °C.

          ## Supplies

          Size the buffer vessel for 30 minutes of rinse water.

          In eco mode, reduce the chamber temperature by 3 °C.

          The standby heater must carry 60 % of the design load.

          Within 2 m of the door, shelves must be of steel.

          Keep the feed water clear, as paragraph 4 says, with at most 5 % of returns.

          ## Operation

          If the water level drops, close the steam valve. Overheated elements must be replaced.

          Before unlocking the door, vent the chamber.

          Excessive foam in a cycle comes from soap.

          Screw the exhaust pipe to a 28 mm socket.

          Calibrate the probes each year.

          ## Resin

          Add resin when the M lamp lights.

          1. Open the cap.
          2. Pour slowly, so that none is spilt.
          """);

  private static final Snapshot SITE = Plant.site(ONTOLOGY, MANUALS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          At what pressure does A-1 operate?         |     | 3 bar             | 5 bar
          gearbox oil capacity of the inline mixer   | M-1 | 2 l               | 6 l
          gearbox oil capacity of the other mixer    | M-2 | 6 l               | 2 l
          How do I stop M-2?                         |     | red button        | gearbox
          How do I clean the bowl of M-1?            |     | Cleaning the bowl: 1. Stop | foaming
          blade screw torque for M-1                 |     | 40 Nm. For stain  | 25 Nm
          lid clamp torque for M-1                   |     | take 18 Nm        | 40 Nm
          maximum load of M-1 at 20 °C               |     | 200 kg            | rpm
          How much rinse water for the A-1 buffer?   |     | 30 minutes        | 3 °C
          By how much does eco mode reduce the chamber temperature? | A-1 | 3 °C | 150 °C
          How much load must the A-1 heater carry?   |     | 60 %              | 5 %
          jacket test pressure of M-2                |     | 13 bar            | 10 bar
          At what temperature does M-2 stop?         |     | cooler fan        | 150 °C
          M-2 run-down time                          |     | 8 minutes         | 9 hours
          How often do I replace the coolant filter? | M-2 | 500 hours         | 9 hours
          M-2 tension of used chains                 |     | 400 N             | 520 N
          What do I use in the pump drive of M-2?    |     | 5W-40             | 2 l
          M-2 stall current                          |     | 19 A              | 4 A
          chute wont open                            | M-2 | Descale           | catch
          What is the high level alarm?              | M-2 | 85 %              | 9 °C
          torque of the coupling screws              | M-2 | ceramic           | 25 Nm
          M-1 shows E09                              |     | Refit the encoder | foaming
          What does the M lamp mean?                 | A-1 | Add resin         | slowly
          """)
  void answers(String question, @Nullable String equipment, String right, String wrong) {
    Query query = Queries.of("q", question);
    query.setEquipment(Strings.nullToEmpty(equipment));

    assertThat(SITE.answer(query).getAnswer()).contains(right).doesNotContain(wrong);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "How much grease for the M-1 neck bearing?",
        "How do I stop M-1?",
        "What do I do if the water level of A-1 is too high?",
        "What do I do after locking the door of A-1?",
        "maximum load of M-1 at 50 °C",
        "minimum working pressure of A-1",
        "When does the door gasket of A-1 deflate?",
        "How tall may the shelves at the A-1 door be?",
        "What is the pH of the feed water of A-1?",
        "What is the fastest cycle of A-1?",
        "How long is the exhaust pipe of A-1?",
        "Who calibrates the probes of A-1?",
        "How do I change the oil filter of M-2?",
        "M-2 inlet valve stuck open",
        "M-7 shows E09",
        "How do I change the air of M-2?",
        "M-2 rotor does not open",
        "How do I put the rotor back in M-2?",
        "M-2 has water in the air line",
        "M-1 shows E13",
        "normal jacket pressure of M-2",
        "M-2 run-up time",
        "M-2 clutch does not hold",
        "M-2 drum turns by itself",
        "How thick is the shaft of M-2?",
        "How often do I replace the coolant of M-2?",
        "How long does a flush of M-2 take?",
        "M-2 bleach in the eyes, what do I do?",
        "M-2 gearbox in the water",
        "M-2 rotor weight",
        "When should the sump filter of M-2 be replaced?",
        "The chute of M-2 is stuck open",
        "How often is the sump of M-2 drained?",
        "M-2 hopper oil level alarm",
        "M-2 cake too dry, what do I do?",
        "M-2 cake not wet enough, what do I do?"
      })
  void declines(String question) {
    assertThat(SITE.answer(Queries.of("q", question)).getStatus()).isEqualTo(AnswerStatus.DECLINED);
  }

  @Test
  void givesNoActionThatIsForAnotherLimit() {
    var reading = new PlantEvent("M-2", "working pressure 11 bar", "");

    assertThat(SITE.answer(Query.newBuilder().setId("e").setEvent(reading).build()).getAnswer())
        .contains("above the manual's limit of 10 bar")
        .doesNotContain("strainer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ammonia 100 ppm", "grit load 2 ppq"})
  void givesNoAllClearPastAFigureThatCallsForActionOrInAnUnknownUnit(String read) {
    var reading = new PlantEvent("M-2", read, "");

    assertThat(SITE.answer(Query.newBuilder().setId("e").setEvent(reading).build()).getStatus())
        .isEqualTo(AnswerStatus.DECLINED);
  }

  @Test
  void takesNoStuffForAUnitThoughItsNameHasADigit() {
    Snapshot site =
        Plant.site(
            "ClassAssertion(:Substance :Liquid_CO2)",
            Map.of("gas.md", "Liquid CO2 is stored at 20 bar."));

    Answer answer = site.answer(Queries.of("q", "At what pressure is liquid CO2 stored?"));

    assertThat(answer.getAnswer()).contains("20 bar");
    assertThat(answer.getUnits()).isEmpty();
  }

  @Test
  void neverCutsTheTripFigureOutForAQuestionOnTheReset() {
    Answer answer =
        SITE.answer(Queries.of("q", "At what temperature does the A-1 jacket thermostat reset?"));

    assertThat(answer.getAnswer()).contains("130 °C");
    assertThat(answer.getText()).doesNotContain("does not use", "does not say");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          M-2 | slurry density 1.8 t/m3 | above the manual's limit of 1750 kg/m3
          M-2 | air flow 30 m3/h        | below the manual's limit of 40 m3/h
          M-2 | hopper temperature 7 °C | within the manual's limit of 9 °C
          M-2 | rinse pressure 7 bar    | above the manual's limit of 6 bar
          M-2 | jacket pressure 9 bar during cleaning | above the manual's limit of 3 bar
          M-2 | level 88 %              | above the manual's limit of 85 %
          M-1 | speed 60 rpm            | within the manual's limit of 90 rpm
          M-1 | speed 60 rpm            | the maximum speed is 45 rpm
          A-1 | drain temperature 80 °C | above the manual's limit of 75 °C
          A-1 | drain temperature 40 °C | within the manual's limit of 60 °C
          A-1 | vessel pressure 4.5 bar | above the manual's limit of 4 bar
          """)
  void comparesAReadingWithTheLimitThatHoldsForIt(String unit, String reading, String said) {
    Query event = Query.newBuilder().setId("e").setEvent(new PlantEvent(unit, reading, "")).build();

    assertThat(SITE.answer(event).getAnswer()).contains(said);
  }
}
