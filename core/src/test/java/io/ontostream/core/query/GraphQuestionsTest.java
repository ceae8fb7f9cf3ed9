package io.ontostream.core.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.Result.Declined;
import io.ontostream.core.query.Result.Found;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Graphs;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Sparql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphQuestionsTest {
  private static final String PLANT =
      """
      :Pump a owl:Class . :Room a owl:Class . :Tank a owl:Class .
      :feeds a owl:ObjectProperty . :isFedBy owl:inverseOf :feeds . :hasLocation a owl:ObjectProperty .
      :capacity a owl:DatatypeProperty . :maker a owl:DatatypeProperty .
      :P-1 a :Pump ; :feeds :T-1 ; :hasLocation :Cellar ; :capacity "40 l" ; :maker "Acme" .
      :P-2 a :Pump ; :feeds :T-1, :T-2 ; :hasLocation :Roof ; :capacity "1,200 l" .
      :T-1 a :Tank ; :hasLocation :Roof . :T-2 a :Tank .
      :Cellar a :Room . :Roof a :Room .
      :spare1 a :Pump ; rdfs:label "spare" ; :capacity "5 l" .
      :spare2 a :Tank ; rdfs:label "spare" ; :capacity "90 l" .
      """;
  private static final GraphQuestions QUESTIONS = GraphQuestions.of(Graphs.of(PLANT));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          what feeds T-2                               | P-2
          what is t1 fed by                            | P-1, P-2
          how many pumps are there                     | 3
          where is the Acme pump                       | Cellar
          which pump feeds the most tanks              | P-2
          which pumps do not feed T-2                  | P-1, spare
          which pumps have a capacity over 100 l       | P-2
          what is the total capacity of the pumps      | 1245 l
          what is the capacity of the spare tank       | 90 l
          pumps along with the rooms they are in       | P-1 – Cellar, P-2 – Roof
          list the tanks and the pumps that feed them  | T-1 – P-1, T-1 – P-2, T-2 – P-2
          does P-1 feed T-2                            | not stated
          """)
  void answers(String question, String answer) {
    assertThat(((Found) QUESTIONS.ask(question)).answer()).isEqualTo(answer);
  }

  @Test
  void showsAQueryThatGivesItsValuesAndTheFactsBehindThem() {
    Found found = (Found) QUESTIONS.ask("Which tanks does the pump in the cellar feed?");

    assertThat(found.values()).containsExactly(Nodes.iri(Graphs.NS + "T-1"));
    assertThat(Sparql.run(QUESTIONS.graph().possible(), found.query()).rows())
        .containsExactly(found.values());
    assertThat(found.reading()).contains("Tanks", "Pumps", "Cellar");
    assertThat(found.facts().stream().map(Axioms::write))
        .contains("ObjectPropertyAssertion(<%sfeeds> <%1$sP-1> <%1$sT-1>)".formatted(Graphs.NS));
  }

  @Test
  void namesTheWordThatItCannotAccountFor() {
    assertThat(((Declined) QUESTIONS.ask("which noisy pumps feed T-1")).words())
        .containsExactly("noisy");
  }

  @Test
  void saysBothReadingsAndChoosesNeither() {
    Declined declined = (Declined) QUESTIONS.ask("what is the capacity of spare");

    assertThat(declined.reason()).contains("(Pump): 5 l", "(Tank): 90 l");
    assertThat(declined.settled()).isTrue();
  }

  @Test
  void leavesAMissingFigureToTheManualsButNotAMissingLink() {
    assertThat(((Declined) QUESTIONS.ask("what is the maker of P-2")).settled()).isFalse();
    assertThat(((Declined) QUESTIONS.ask("what feeds P-2")).settled()).isTrue();
  }

  @Test
  void takesItForTheUnitThatIsGiven() {
    assertThat(((Found) QUESTIONS.ask("what does it feed", "P-1")).answer()).isEqualTo("T-1");
  }

  @Test
  void whatMustHaveSeveralThingsIsNotMetByOneOfThem() {
    GraphQuestions parts =
        GraphQuestions.of(
            Graphs.of(
                """
                :P-1 a :Pump ; :hasPart :s1, :m1 .
                :P-2 a :Pump ; :hasPart :s2, :g1 .
                :s1 a :Seal . :s2 a :Seal . :m1 a :Motor . :g1 a :Gauge .
                """));

    assertThat(((Found) parts.ask("which pumps have a seal and a motor")).answer())
        .isEqualTo("P-1");
    assertThat(parts.ask("which pumps have a motor and a gauge")).isInstanceOf(Declined.class);
    assertThat(parts.ask("which pumps have a seal, a motor and a gauge"))
        .isInstanceOf(Declined.class);
    assertThat(((Found) parts.ask("which pumps have a motor or a gauge")).answer())
        .isEqualTo("P-1, P-2");
  }

  @Test
  void saysWhereOneCanDoWhatAPropertyIsNamedAfter() {
    GraphQuestions firmware =
        GraphQuestions.of(
            Graphs.of(":Flowmaster a :Firmware ; :downloadLocation \"https://a.example/f\" ."));

    assertThat(firmware.ask("where can I download Flowmaster"))
        .hasFieldOrPropertyWithValue("answer", "https://a.example/f");
  }

  @Test
  void aCommitOfOneIndividualRemakesOnlyItsEntry() {
    Graph later = QUESTIONS.graph().next(Graphs.terms(PLANT.replace("Acme", "Borel")));

    assertThat(later.since(QUESTIONS.graph()).come())
        .extracting(Graph.Entry::node)
        .containsExactly(Nodes.iri(Graphs.NS + "P-1"));
  }

  @Test
  void answersFromAGraphThatDeclaresNothing() {
    GraphQuestions bare =
        GraphQuestions.of(Graphs.of(PLANT.substring(PLANT.indexOf(":P-1 a :Pump"))));

    assertThat(((Found) bare.ask("which tanks does P-2 feed")).answer()).isEqualTo("T-1, T-2");
    assertThat(((Found) bare.ask("where is the Acme pump")).answer()).isEqualTo("Cellar");
    assertThat(((Found) bare.ask("how many pumps are there")).answer()).isEqualTo("3");
  }

  @Test
  void aLaterRevisionKnowsItsNewNamesAndForgetsTheOld() {
    GraphQuestions later =
        QUESTIONS.next(QUESTIONS.graph().next(Graphs.terms(PLANT.replace("Acme", "Borel"))));

    assertThat(((Found) later.ask("where is the Borel pump")).answer()).isEqualTo("Cellar");
    assertThat(((Declined) later.ask("where is the Acme pump")).words()).containsExactly("acme");
  }
}
