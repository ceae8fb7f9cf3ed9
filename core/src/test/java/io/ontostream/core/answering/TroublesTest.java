package io.ontostream.core.answering;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Query;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports of a trouble, whose opposite has a row too. */
class TroublesTest {
  private static final Snapshot SITE =
      Plant.site(
          """
          ClassAssertion(:Coater :C-1)
          DataPropertyAssertion(:manual :C-1 "coater.md")
          """,
          Map.of(
              "coater.md",
              """
              # Lacquer coater

              ## Care

              Change the gear oil after the first 50 hours. After that, change it every 900 hours.

              The heater switches on at 27 °C and off at 32 °C.

              Tighten the roller nuts to 80 Nm. Never use an impact driver. On wide rollers, tighten to 65 Nm instead.

              ## Draining oil

              1. Stop the coater.
              2. Unscrew the plug.

              ## Cold start

              1. Preheat the oven.
              2. Start the belt.

              ## Sight glass

              Low solvent: If no solvent is visible in the glass, stop the belt.

              High solvent: If the glass is full, open the drain.

              ## Limits

              | Item | Rinse water | Coater water |
              |---|---|---|
              | Conductivity | max 40 µS/cm | max 900 µS/cm |

              | Item | Alarm |
              |---|---|
              | Maximum working pressure | 9 bar |
              | Maximum filter differential pressure | 1 bar |

              ## Hood

              Never open the hood while it runs. The hood weighs 12 kg.

              ## Day run

              | Stage | Time |
              |---|---|
              | Curing | 20 min |

              ## Night run

              | Stage | Time |
              |---|---|
              | Curing | 35 min |

              ## Troubles

              | Symptom | Remedy |
              |---|---|
              | Film too thick | Raise the blade. |
              | Film too thin | Lower the blade. |
              | Hood does not open | Free the latch. |
              | Hood does not close | Clear the rim. |
              | Oven temperature high | Open the damper. |
              | Oven temperature low | Replace the element. |
              | Oil level low | Add oil. |
              | Dust in suction line | Blow it out. |
              """));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          film is too thick                   | Raise the blade
          film is not thick enough            | Lower the blade
          film isn't thin enough what do I do | Raise the blade
          hood won't open                     | Free the latch
          hood stays closed                   | Free the latch
          hood stuck open                     | Clear the rim
          oven temperature not high enough    | Replace the element
          can't see any solvent in the glass  | stop the belt
          max conductivity of coater water    | 900 µS/cm
          working pressure is 6 bar           | within the manual's limit of 9 bar
          at what temperature does the heater switch on | 27 °C
          roller nut torque                   | 65 Nm
          gear oil change interval            | every 900 hours
          curing time                         | Night run: Curing
          """)
  void givesTheAdviceForWhatIsReported(String question, String advice) {
    assertThat(ask(question).getAnswer()).contains(advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "oil not warm enough",
        "high suction pressure what to do",
        "how do I drain lacquer",
        "how do I do a hot start",
        "at what temperature does the heater switch off"
      })
  void declinesWhatNoRowIsAbout(String question) {
    assertThat(ask(question).getStatus()).isEqualTo(AnswerStatus.DECLINED);
  }

  private static Answer ask(String question) {
    Query query = Queries.of("q", question);
    query.setEquipment("C-1");
    return SITE.answer(query);
  }
}
