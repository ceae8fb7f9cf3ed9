package io.ontostream.core.query;

import static io.ontostream.core.query.ShortAnswers.answer;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.query.Result.Declined;
import io.ontostream.core.query.graph.Graphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Questions that differ by a word or by their order, and so must not get each other's answers. */
class NearMissesTest {
  private static final GraphQuestions FLEET =
      GraphQuestions.of(
          Graphs.of(
              """
              :Ship a owl:Class . :Company a owl:Class . :Captain a owl:Class . :Engine a owl:Class .
              :Cargo a owl:Class . :Sail a owl:Class . :Port a owl:Class . :Cabin a owl:Class .
              :owns a owl:ObjectProperty . :commands a owl:ObjectProperty . :hasCaptain owl:inverseOf :commands .
              :carries a owl:ObjectProperty . :hasEngine a owl:ObjectProperty . :hasSail a owl:ObjectProperty .
              :hasCabin a owl:ObjectProperty . :visits a owl:ObjectProperty . :tows a owl:ObjectProperty .
              :insuredBy a owl:ObjectProperty . :hasParent a owl:ObjectProperty . :partOf a owl:ObjectProperty .
              :competesWith a owl:ObjectProperty, owl:SymmetricProperty .
              :length a owl:DatatypeProperty . :age a owl:DatatypeProperty . :yearBuilt a owl:DatatypeProperty .
              :isActive a owl:DatatypeProperty .
              :Tanker rdfs:subClassOf :Ship,
                [ a owl:Restriction ; owl:onProperty :hasEngine ; owl:minQualifiedCardinality 2 ; owl:onClass :Engine ],
                [ a owl:Restriction ; owl:onProperty :hasSail ; owl:maxCardinality 0 ] .
              :Ferry rdfs:subClassOf :Ship,
                [ a owl:Restriction ; owl:onProperty :hasEngine ; owl:someValuesFrom :Engine ],
                [ a owl:Restriction ; owl:onProperty :hasCabin ; owl:qualifiedCardinality 4 ; owl:onClass :Cabin ] .
              :Barge rdfs:subClassOf :Ship, [ a owl:Class ; owl:complementOf
                [ a owl:Restriction ; owl:onProperty :hasEngine ; owl:someValuesFrom :Engine ] ] .
              :Yacht rdfs:subClassOf :Ship, [ a owl:Restriction ; owl:onProperty :hasSail ; owl:someValuesFrom :Sail ] .
              :Nordline a :Company ; :owns :Aurora, :Borealis ; :competesWith :Sudmar .
              :Sudmar a :Company ; :owns :Calypso ; :hasParent :Globex ; :partOf :Globex . :Globex a :Company .
              :Aurora a :Tanker ; :carries :Oil ; :length 240 ; :yearBuilt 1998 ; :isActive true ;
                :hasEngine :E1, :E2 ; :visits :Bergen, :Cadiz ; :insuredBy :Globex ; :tows :Dunlin .
              :Borealis a :Tanker ; :carries :Oil, :Grain ; :length 180 ; :yearBuilt 2010 ; :isActive false ;
                :hasEngine :E3, :E4, :E5 ; :visits :Bergen .
              :Calypso a :Ferry ; :carries :Grain ; :length 90 ; :yearBuilt 2005 ; :visits :Cadiz .
              :Tug rdfs:subClassOf :Ship . :Titan a :Tug ; :isActive false ; :carries :Coal .
              :Dunlin a :Barge ; :carries :Coal .
              :Oil a :Cargo . :Grain a :Cargo . :Coal a :Cargo . :Bergen a :Port . :Cadiz a :Port .
              :E1 a :Engine . :E2 a :Engine . :E3 a :Engine . :E4 a :Engine . :E5 a :Engine .
              :Ingrid a :Captain ; :commands :Aurora ; :age 41 . :Marco a :Captain ; :commands :Borealis ; :age 63 .
              """));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Does Nordline own Aurora? | yes
          Does Aurora own Nordline? | not stated
          Is Aurora owned by Nordline? | yes
          Is Nordline owned by Aurora? | not stated
          Who owns Aurora? | Nordline
          Who owns Nordline? | -
          What does Aurora own? | -
          What is owned by Nordline? | Aurora, Borealis
          What is owned by Aurora? | -
          Who is Aurora owned by? | Nordline
          Who is Nordline owned by? | -
          Which companies does Aurora own? | -
          Does Aurora belong to Nordline? | yes
          Does Nordline belong to Aurora? | not stated
          Does Ingrid own Aurora? | not stated
          Does Nordline own Ingrid? | not stated
          Does Aurora command Ingrid? | not stated
          Is Aurora commanded by Ingrid? | yes
          Is Ingrid the captain of Aurora? | yes
          Does Sudmar compete with Nordline? | yes
          Does Nordline compete with Sudmar? | yes
          Does Aurora pull Dunlin? | yes
          Does Dunlin pull Aurora? | -
          Which ships carry only oil? | -
          Does Borealis only carry oil? | -
          Which ships carry just oil? | -
          Which ships carry nothing but oil? | -
          Which companies own Aurora but not Borealis? | -
          Which companies own Aurora but not Calypso? | Nordline
          Which ships carry oil but neither grain nor coal? | Aurora
          Who does Nordline belong to? | -
          Does Globex own Sudmar? | not stated
          Which ship has the greatest age? | -
          Which ships carry oil? | Aurora, Borealis
          Which ships carry oil but not grain? | Aurora
          Which ships carry grain and not oil? | Calypso
          Which ships carry oil, but not grain? | Aurora
          Which ships carry oil but do not visit Cadiz? | Borealis
          Which ships carry neither oil nor grain? | Dunlin, Titan
          Which ships neither carry oil nor visit Cadiz? | Dunlin, Titan
          Which ships are neither tankers nor ferries? | Dunlin, Titan
          Which ships carry cargo other than oil? | Borealis, Calypso, Dunlin, Titan
          Does Borealis carry oil and grain? | yes
          Does Aurora carry oil and grain? | not stated
          What is the length of Aurora? | 240
          What is the width of Aurora? | -
          Which ships have a width over 100? | -
          What is the age of Aurora? | -
          How old is the captain of Aurora? | 41
          How long is Ingrid? | -
          Who built Aurora? | -
          When was Aurora built? | 1998
          Who used to own Aurora? | -
          Did Ingrid use to command Aurora? | -
          Who will command Aurora? | -
          How many engines does a tanker have? | at least 2
          How many engines does each ferry have? | at least 1
          How many cabins does a ferry have? | 4
          How many cabins does Calypso have? | 4
          How many sails does a tanker have? | 0
          How many engines does Borealis have? | 3
          How many ships does each company own? | -
          How many ships does Nordline own? | 2
          How many ships have an engine? | 3
          How old is Aurora? | -
          Which ship is the oldest? | Aurora
          Who is the oldest captain? | Marco
          Which ships are older than Calypso? | Aurora
          Which ships are more than 20 years old? | -
          Which captains are older than 50? | Marco
          Does a tanker have sails? | no
          Does Aurora have a sail? | no
          Does Dunlin have an engine? | no
          Does Calypso have an engine? | yes
          Does a ferry have a sail? | not stated
          Is Aurora active? | yes
          Is Borealis active? | no
          Are any tankers active? | yes
          Are any tugs active? | not stated
          Do Aurora and Calypso visit Bergen? | -
          Do the ships that Nordline owns visit Cadiz? | -
          Does Aurora or Calypso visit Bergen? | yes
          Is the Titanic a tug? | -
          How many engines can Aurora fit? | -
          Which ships are over 100 longer than Calypso? | -
          Which ship was inspected most recently? | -
          Which is the longest port? | -
          Does a ferry have 4 cabins? | yes
          Does a ferry have one cabin? | no
          Which kinds of ship have four cabins? | Ferry
          Which kinds of ship have more than one engine? | Tanker
          Which kinds of ship have fewer than 5 cabins? | Ferry
          Which ships visit all ports? | -
          Which ships are towed but not owned by Aurora? | -
          Who founded Nordline? | -
          What is the minimum length of Aurora? | -
          Which ports does Nordline own? | -
          Which ships have no cargo? | -
          Which captain owns Aurora? | -
          Which ships have a length over 2 miles? | -
          What is the length of Aurora in feet? | -
          """)
  void answersRightlyOrDeclines(String question, String answer) {
    assertThat(answer(FLEET, question)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "Who is Cy's mother?, Bo",
    "Who is Cy's father?, -",
    "Where was Cy born?, Rome",
    "Who likes Rome and Oslo?, Bo",
    "Is Bo Cy's father?, not stated",
    "Who is Cy's sister?, -",
    "Who is Cy's grandmother?, -"
  })
  void takesNoRelativeForAnother(String question, String answer) {
    GraphQuestions family =
        GraphQuestions.of(
            Graphs.of(
                """
                :Cy a :Cat ; :hasMother :Bo . :Bo a :Cat ; :hasMother :Di ; :hasFather :Ed .
                :Di a :Cat ; :likes :Rome . :Ed a :Cat . :Cy :bornIn :Rome . :Rome :locatedIn :Italy .
                :Bo :likes :Rome, :Oslo . :Rome a :City . :Oslo a :City .
                """));

    assertThat(answer(family, question)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "Which actors have not acted in any film?, Leo",
    "Who is Tom's mentor?, Ana",
    "Who is the mentor of Tom?, Ana",
    "Which films are sequels?, Thaw",
    "Who sued Leo?, Tom",
    "Who was sued by Tom?, Leo",
    "Which actors act outside Frost?, -",
    "Who directed Frost III?, -"
  })
  void keepsTheDirectionOfAProperty(String question, String answer) {
    GraphQuestions films =
        GraphQuestions.of(
            Graphs.of(
                """
                :Frost a :Film ; :directedBy :Ana . :Ana a :Director ; :mentors :Tom .
                :Thaw a :Film ; :sequelOf :Frost ; :directedBy :Ana .
                :Tom a :Actor ; :sued :Leo ; :actsIn :Frost ; :mentors :Leo . :Leo a :Actor .
                """));

    assertThat(answer(films, question)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "Which trail goes from Alp to Col?, Ridge",
    "Which trail goes from Col to Alp?, -",
    "What is the highest hut that allows dogs?, Alp"
  })
  void keepsTheEndsOfAWayAndTheKindThatIsRanked(String question, String answer) {
    GraphQuestions hills =
        GraphQuestions.of(
            Graphs.of(
                """
                :Ridge a :Trail ; :startsAt :Alp ; :endsAt :Col .
                :Alp a :Hut ; :altitude 2000 ; :allowsDogs true . :Col a :Hut ; :altitude 2800 ; :allowsDogs false .
                """));

    assertThat(answer(hills, question)).isEqualTo(answer);
  }

  @Test
  void takesNoLongerNameForOneThatIsGivenWhole() {
    GraphQuestions sisters =
        GraphQuestions.of(
            Graphs.of(
                """
                :A a :Ship ; rdfs:label "Aurora" ; :visits :Oslo . :Oslo a :Port . :Visby a :Port .
                :B a :Ship ; rdfs:label "Aurora Nova" ; :visits :Visby .
                """));

    assertThat(answer(sisters, "Does Aurora visit Visby?")).isEqualTo("not stated");
  }

  @ParameterizedTest
  @CsvSource({
    "Which cups cannot have a lid?, Mug",
    "Which cups must have a handle?, Mug",
    "Which parts does a cup have?, -",
    "Which cups have a lid part?, Stein",
    "Which cup has the most handles?, -"
  })
  void goesByTheForceOfARestriction(String question, String answer) {
    GraphQuestions cups =
        GraphQuestions.of(
            Graphs.of(
                """
                :Cup a owl:Class . :Lid a owl:Class . :Handle a owl:Class . :hasPart a owl:ObjectProperty .
                :Mug rdfs:subClassOf :Cup, [ a owl:Restriction ; owl:onProperty :hasPart ; owl:someValuesFrom :Handle ],
                  [ a owl:Restriction ; owl:onProperty :hasPart ; owl:maxQualifiedCardinality 0 ; owl:onClass :Lid ] .
                :Stein rdfs:subClassOf :Cup, [ a owl:Restriction ; owl:onProperty :hasPart ; owl:someValuesFrom :Lid ] .
                :Beaker rdfs:subClassOf :Cup, [ a owl:Restriction ; owl:onProperty :hasPart ; owl:maxQualifiedCardinality 2 ; owl:onClass :Handle ] .
                """));

    assertThat(answer(cups, question)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "Which ships carry only oil?, only",
    "Who used to own Aurora?, used to",
    "What is the width of Aurora?, width"
  })
  void namesTheWordThatItCannotRead(String question, String word) {
    assertThat(((Declined) FLEET.ask(question)).reason()).contains('"' + word + '"');
  }
}
