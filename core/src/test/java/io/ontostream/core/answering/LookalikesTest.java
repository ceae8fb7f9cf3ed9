package io.ontostream.core.answering;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Figures and steps that only seem to be the limit of a reading, or the answer to a question. */
class LookalikesTest {
  private static final Snapshot SITE =
      Plant.site(
          "ClassAssertion(:Evaporator :E-1) DataPropertyAssertion(:manual :E-1 \"e.md\")",
          Map.of(
              "e.md",
              """
              # Operator's book

              The barrier pressure must be at least 2 bar above the shell pressure.

              The maximum vacuum is 85 kPa.

              The minimum flow is 40 l/min.

              The maximum belt speed is 70 m/min.

              The cooling water flow should be between 4 and 6 l/min.

              The gas detector has a low alarm at 20 ppm and a high alarm at 200 ppm.

              The gearbox temperature alarm is 70 °C and the trip is 90 °C.

              Below 5 °C, use thin glycol.

              On an overload alarm, reduce the motor load below 90 %.

              The maximum batch weight is 50 kg for juice and 40 kg for syrup.

              Sugar beets must not exceed 30 kg per batch.

              ## Alarm limits

              | Measurement | Low alarm | High alarm |
              |---|---|---|
              | pH | 4.8 | 6.5 |

              ## Weather

              Close the hatch when the wind speed exceeds 10 m/s. Lower the mast when the wind speed exceeds 17 m/s.

              ## Switching to standby

              1. Close valve A.
              2. Open valve B.

              ## Battery

              A full charge takes 5 hours.

              ## Settings

              | Parameter | Normal | Alarm |
              |---|---|---|
              | Oil pressure (low) | 4.5 bar | 3 bar |

              ## Faults

              | Symptom | Cause | Remedy |
              |---|---|---|
              | Flow too low | Scaled tubes | Descale the tubes |
              """));

  private static Answer event(String reading) {
    return SITE.answer(
        Query.newBuilder().setId("e").setEvent(new PlantEvent("E-1", reading, "")).build());
  }

  @ParameterizedTest
  @ValueSource(strings = {"barrier pressure 3 bar", "shell pressure 1 bar", "vacuum -90 kPa"})
  void comparesNothingWithAMarginOrAcrossASign(String reading) {
    assertThat(event(reading).getStatus()).isEqualTo(AnswerStatus.DECLINED);
  }

  @Test
  void givesNoAllClearBetweenTwoGasAlarms() {
    assertThat(event("gas 50 ppm").getStatus()).isEqualTo(AnswerStatus.DECLINED);
    assertThat(event("gas 250 ppm").getAnswer()).contains("above the manual's limit of 200 ppm");
  }

  @Test
  void goesByTheAlarmAndTheTripButNotByTheNormalFigure() {
    assertThat(event("oil pressure 4 bar").getAnswer()).contains("within");
    assertThat(event("gearbox temperature 95 °C").getAnswer()).contains("limit of 90 °C");
  }

  @Test
  void takesNoOtherTimeForHowLongAThingLasts() {
    assertThat(SITE.answer(Queries.of("q", "How long does the E-1 battery last?")).getStatus())
        .isEqualTo(AnswerStatus.DECLINED);
  }

  @Test
  void givesNoAllClearByACaseOrByAnOrder() {
    assertThat(event("glycol temperature 80 °C").getStatus()).isEqualTo(AnswerStatus.DECLINED);
    assertThat(event("motor load 120 %").getText()).doesNotContain("within");
    assertThat(event("flow 900 l/min").getAnswer()).contains("No upper limit was found");
  }

  @Test
  void givesNoStepsForTheOtherWay() {
    assertThat(SITE.answer(Queries.of("q", "How do I switch E-1 to standby?")).getAnswer())
        .contains("valve A");
    assertThat(SITE.answer(Queries.of("q", "How do I switch E-1 from standby?")).getStatus())
        .isEqualTo(AnswerStatus.DECLINED);
  }

  @Test
  void goesByTheCaseThatFollowsTheFigure() {
    assertThat(event("batch weight 45 kg juice").getAnswer()).contains("within");
    assertThat(event("batch weight 45 kg syrup").getAnswer()).contains("limit of 40 kg");
  }

  @Test
  void keepsToTheSectionThatATextHeadsWithTheModel() {
    Snapshot site =
        Plant.site(
            "ClassAssertion(:Kiln :K-1) DataPropertyAssertion(:model :K-1 \"KX20\")",
            Map.of(
                "kilns.txt",
                """
                KILNS KX10 AND KX20

                1. KX10 GAS KILN

                The maximum load is 90 kg.

                2. KX20 OIL KILN

                The maximum load is 40 kg.
                """));

    assertThat(site.answer(Queries.of("q", "What is the maximum load of K-1?")).getAnswer())
        .isEqualTo("40 kg");
  }

  @Test
  void takesNoMinuteForAMinimum() {
    assertThat(event("belt speed 90 m/min").getAnswer()).contains("above");
    assertThat(event("belt speed 50 m/min").getAnswer()).contains("within");
    assertThat(SITE.answer(Queries.of("q", "What is the maximum belt speed of E-1?")).getAnswer())
        .isEqualTo("70 m/min");
  }

  @Test
  void takesWhatIsMeasuredForNoCode() {
    assertThat(event("pH 4.5").getAnswer()).contains("below the manual's limit of 4.8");
  }

  @Test
  void givesTheOrderForEachFigureThatIsPassed() {
    assertThat(event("wind speed 20 m/s").getAnswer()).contains("hatch", "mast");
  }

  @Test
  void givesARemedyOnlyForTheQuantityThatItNames() {
    assertThat(event("flow 30 l/min").getAnswer()).contains("below", "Descale");
    assertThat(event("cooling water flow 2 l/min").getAnswer())
        .contains("below")
        .doesNotContain("Descale");
  }
}
