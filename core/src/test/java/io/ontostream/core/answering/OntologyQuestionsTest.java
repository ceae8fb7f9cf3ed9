package io.ontostream.core.answering;

import static io.ontostream.core.answering.Plant.NS;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OntologyQuestionsTest {
  private static final Snapshot PLANT =
      Plant.snapshot(
          """
          SubClassOf(:Pump :Machine)
          SubClassOf(:Motor :Machine)
          SubClassOf(:CentrifugalPump :Pump)
          SubClassOf(:GearPump :Pump)
          SubClassOf(:PressureReliefValve :Valve)
          EquivalentClasses(:PRV :PressureReliefValve)
          DisjointClasses(:Machine :Valve)
          SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
          SubClassOf(:CentrifugalPump ObjectSomeValuesFrom(:hasPart :Impeller))
          SubClassOf(:Pump ObjectSomeValuesFrom(:isDrivenBy :Motor))
          EquivalentClasses(:SealedThing ObjectSomeValuesFrom(:hasPart :Seal))
          AnnotationAssertion(skos:definition :Pump "A machine that moves a liquid.")
          AnnotationAssertion(rdfs:label :Gauge "gauge")
          AnnotationAssertion(rdfs:label :OldGauge "gauge")
          AnnotationAssertion(owl:deprecated :OldGauge "true"^^xsd:boolean)
          Declaration(Class(:Gauge))
          Declaration(Class(:OldGauge))
          """,
          "");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          What is a pump?                                  | A machine that moves a liquid
          pump - whats it for                              | A machine that moves a liquid
          what do they mean by pump                        | A machine that moves a liquid
          what do you call a thing that moves liquid       | Pump
          what is a gauge                                  | not stated
          what does PRV stand for                          | PressureReliefValve
          Which kinds of pump are there?                   | CentrifugalPump, GearPump
          gear pump falls under what category              | Pump
          is a gear pump a machine                         | yes
          is a centrifgal pump a sealed thing              | yes
          Is a PRV a pump?                                 | no
          Is a pump a motor?                               | not stated
          Is a pump a gear pump?                           | not stated
          Which parts does a centrifugal pump have?        | Impeller, Seal
          what is an impeller part of                      | CentrifugalPump
          does a gear pump have a seal                     | yes
          does a gear pump have an impeller                | not stated
          what is a pump driven by                         | Motor
          what does a motor drive                          | CentrifugalPump, GearPump, Pump
          """)
  void answersFromTheAxioms(String question, String answer) {
    assertThat(ask(question).getAnswer()).isEqualTo(answer);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "What is a sprocket?",
        "What is the price of a pump?",
        "what kind of pump should we buy",
        "is the pump near the valve",
        "is a pump not a machine"
      })
  void declinesWhatTheAxiomsDoNotSettle(String question) {
    assertThat(ask(question).getStatus()).isEqualTo(AnswerStatus.DECLINED);
  }

  @Test
  void provesANoWithTheDisjointness() {
    Answer answer = ask("Is a gear pump a valve?");

    assertThat(answer.getAxioms())
        .hasSize(3)
        .contains("DisjointClasses(<%sMachine> <%1$sValve>)".formatted(NS));
    assertThat(answer.getText()).startsWith("no [plant: GearPump] [plant: Valve]");
    assertThat(answer.getRevision()).isEqualTo(7);
  }

  @Test
  void citesTheLiveTermWhereARetiredOneHasTheSameLabel() {
    assertThat(ask("what is a gauge").getTerms()).containsExactly(NS + "Gauge");
  }

  private static Answer ask(String question) {
    return PLANT.answer(Queries.of("q", question));
  }
}
