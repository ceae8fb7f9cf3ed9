package io.ontostream.core.answering;

import static io.ontostream.core.answering.Plant.NS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Comment;
import io.ontostream.events.Gap;
import io.ontostream.events.GapKind;
import io.ontostream.events.GapQuestion;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManualQuestionsTest {
  static final Snapshot PLANT =
      Plant.snapshot(
          """
          SubClassOf(:Pump :Equipment)
          SubClassOf(:Boiler :Equipment)
          SubClassOf(:Filter :Equipment)
          SubClassOf(:Deaerator :Equipment)
          AnnotationAssertion(skos:altLabel :Deaerator "DA")
          """,
          """
          # Boiler
          The design pressure of the boiler is 16 bar (232 psi). Test the safety valves every six months.
          Do not add cold water to an overheated boiler.

          # Deaerator
          The deaerator holds the water at 105 °C.

          # Filter
          The filter's differential pressure is high because the cartridge is clogged.
          Replace the cartridge when the differential pressure reaches 0.8 bar.
          Warning: close both isolating valves first.

          # Pump
          The flow through the pump must not exceed 40 m³/h.

          | Reading | Normal | Trip |
          |---|---|---|
          | Bearing temperature | 55 °C | 90 °C |
          | Suction pressure | 1.4 bar | 0.6 bar |

          ## Starting the pump
          1. Open the suction valve.
          2. Vent the casing.
          3. Switch on the motor.
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          What is the design pressure of the boiler?         | 16 bar (232 psi)                       | Boiler
          how often do we test the boiler safety valves      | every six months                       | Boiler
          how hot is the water in the DA                     | 105 °C                                 | Deaerator
          What is the maximum flow through the pump?         | 40 m³/h                                | Pump
          At what bearing temperature does the pump trip?    | 90 °C                                  | Pump
          """)
  void answersWithTheFewWordsThatMatter(String question, String expected, String term) {
    Answer answer = ask(question);

    assertThat(answer.getAnswer()).isEqualTo(expected);
    assertThat(answer.getTerms()).containsExactly(NS + term);
    assertThat(answer.getText()).contains("[plant: " + term + "]", "(manual.md, " + term);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          why is the filter's differential pressure high? | The filter's differential pressure is high because
          how much flow goes through the pump             | The flow through the pump must not exceed 40 m³/h.
          can i add cold water to an overheated boiler    | Do not add cold water to an overheated boiler.
          """)
  void givesWholeSentencesWhereNoFigureCanStandAlone(String question, String start) {
    assertThat(ask(question).getAnswer()).startsWith(start);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "What is the design temperature of the filter?",
        "how often do we grease the pump",
        "what torque for the pump bolts",
        "who won the cup",
        " ?! "
      })
  void declinesANearMiss(String question) {
    Answer answer = ask(question);

    assertThat(answer.getStatus()).isEqualTo(AnswerStatus.DECLINED);
    assertThat(answer.getAnswer()).isEmpty();
    assertThat(answer.getSources()).isEmpty();
  }

  @Test
  void saysWhatWasNearest() {
    Answer answer = ask("what torque for the pump bolts");

    assertThat(answer.getNearestTerms()).containsExactly(NS + "Pump");
    assertThat(answer.getText()).contains(answer.getNearest().getQuote());
  }

  @Test
  void refusesAnOverlongQuestion() {
    assertThat(ask("pump ".repeat(5000)).getText()).contains("1,000 characters");
  }

  @Test
  void givesAProcedureAsItsSteps() {
    assertThat(ask("how do I start the pump").getAnswer())
        .isEqualTo(
            "Starting the pump: 1. Open the suction valve. 2. Vent the casing. 3. Switch on the motor.");
  }

  @Test
  void keepsTheWarningThatFollows() {
    assertThat(ask("when do I replace the filter cartridge").getText())
        .contains("Warning: close both isolating valves first.");
  }

  @Test
  void sumsUpWhatTheManualsSayOfAnEvent() {
    Answer known = event("filter F-201", "differential pressure 0.9 bar", "0.8 bar");

    assertThat(known.getAnswer()).contains("cartridge is clogged", "Replace the cartridge");
    assertThat(known.getTerms()).containsExactly(NS + "Filter");
    assertThat(event("filter F-201", "vibration 9 mm/s", "4 mm/s").getStatus())
        .isEqualTo(AnswerStatus.DECLINED);
  }

  @Test
  void stopsCitingWhatWasRemoved() {
    Query query = Queries.of("q", "What is the design pressure of the boiler?");

    Answer withoutTerm =
        Plant.snapshot(
                "SubClassOf(:Pump :Equipment)", "The design pressure of the boiler is 18 bar.")
            .answer(query);

    assertThat(withoutTerm.getTerms()).isEmpty();
    assertThat(withoutTerm.getSources())
        .extracting(Source::getQuote)
        .containsExactly("The design pressure of the boiler is 18 bar.");
  }

  @Test
  void reportsDeclinedAndUnhelpfulAnswersAsGaps() {
    List<Answer> answers =
        List.of(
            ask("what torque for the pump bolts"),
            ask("how often do we grease the pump"),
            ask("what is a sprocket"),
            ask("how hot is the water in the DA"),
            ask("What is the design pressure of the boiler?"));
    List<GapQuestion> questions = new ArrayList<>();
    answers
        .subList(0, 3)
        .forEach(answer -> questions.add(Gaps.question(answer, List.of(1L), List.of(), null)));
    questions.add(
        Gaps.question(
            null, List.of(), List.of(new Comment(false, "out of date", 1L, answers.get(3))), null));
    questions.add(
        Gaps.question(
            null, List.of(), List.of(new Comment(true, "thanks", 1L, answers.get(4))), null));

    assertThat(Gaps.report(questions))
        .extracting(Gap::getKind, Gap::getTerm, Gap::getCount, Gap::getComments)
        .containsExactly(
            tuple(GapKind.MANUALS, NS + "Pump", 2, List.of()),
            tuple(GapKind.ONTOLOGY, null, 1, List.of()),
            tuple(GapKind.MANUALS, NS + "Deaerator", 1, List.of("out of date")));
  }

  private static Answer ask(String question) {
    return PLANT.answer(Queries.of(question, question));
  }

  private static Answer event(String equipment, String reading, String limit) {
    return PLANT.answer(
        Query.newBuilder().setId("e").setEvent(new PlantEvent(equipment, reading, limit)).build());
  }
}
