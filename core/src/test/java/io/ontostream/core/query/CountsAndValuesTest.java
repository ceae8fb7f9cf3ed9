package io.ontostream.core.query;

import static io.ontostream.core.query.ShortAnswers.answer;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.query.Result.Found;
import io.ontostream.core.query.graph.Graphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbers and classes that a thing has by its own facts, and not by a neighbour's. */
class CountsAndValuesTest {
  @ParameterizedTest
  @CsvSource({
    "How many seats does Odeon have?, -",
    "Which halls seat fewer than 100 people?, -",
    "How deep is the stage in Attic?, -",
    "Who conducts Hamlet?, -",
    "Who is the understudy for Leo?, Omar"
  })
  void givesNoFigureOrLinkThatAThingLacks(String question, String answer) {
    GraphQuestions stages =
        GraphQuestions.of(
            Graphs.of(
                """
                :seats a owl:DatatypeProperty ; rdfs:label "number of seats" .
                :Hall rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :seats ; owl:someValuesFrom xsd:integer ] .
                :Odeon a :Venue ; :hasHall :Attic, :Main . :Main a :Hall ; :seats 900 .
                :Attic a :Hall ; :seats 60 ; :stageWidth 8 .
                :Tosca a :Opera ; :conductedBy :Marta . :Hamlet a :Play . :Marta a :Person .
                :Leo a :Person ; :performsIn :Hamlet . :Omar a :Person ; :understudies :Leo .
                """));

    assertThat(answer(stages, question)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "Which lifts are in service?, L-01",
    "Is L-02 in service?, not stated",
    "Where is L-05?, -",
    "Which lifts are made by Elevatix?, -",
    "When was L-02 last serviced?, -"
  })
  void takesNoLookalikeForAStateATagOrAName(String question, String answer) {
    GraphQuestions lifts =
        GraphQuestions.of(
            Graphs.of(
                """
                :L1 a :Lift ; rdfs:label "L-01" ; :status "in service" ; :locatedIn :Hall ; :madeBy :EleLift ;
                  :lastServiceDate "2024-02-02"^^xsd:date ; :nextServiceDate "2025-05-05"^^xsd:date .
                :L2 a :Lift ; rdfs:label "L-02" ; :status "out of service" ; :nextServiceDate "2026-01-01"^^xsd:date .
                :Hall a :Room . :EleLift a :Company .
                """));

    assertThat(answer(lifts, question)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "How many mills are there?, 2",
    "Which mills are stopped?, Old",
    "Which mills are in Peru?, 'New, Old'"
  })
  void readsAShortNameAStateAndAPlaceAtAnyRemove(String question, String answer) {
    GraphQuestions mills =
        GraphQuestions.of(
            Graphs.of(
                """
                :locatedIn a owl:TransitiveProperty . :SmallGrainMill rdfs:subClassOf :GrainMill .
                :Old a :SmallGrainMill ; :status "stopped" ; :locatedIn :Puno .
                :New a :GrainMill ; :status "running" ; :locatedIn :Puno .
                :Puno a :Region ; :locatedIn :Peru . :Peru a :Country .
                """));

    var found = (Result.Found) mills.ask(question);

    assertThat(found.answer()).isEqualTo(answer);
    assertThat(found.query()).doesNotContainPattern("(?s)locatedIn.*locatedIn");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          How many prizes has Tomme won? | 1
          What is Tomme made from? | Milk
          Which cheeses are in stock? | -
          What is the price of the Stone House? | -
          Which cheese has the most wheels? | Tomme
          How many hectares are organic? | -
          Which farmer owns the most hectares? | -
          Which fields are between 3 and 5 hectares? | North, South
          Which cheeses have a price of 9 or more? | Tomme
          """)
  void takesNoValueForWhatItDoesNotSay(String question, String answer) {
    GraphQuestions dairy =
        GraphQuestions.of(
            Graphs.of(
                """
                :area rdfs:label "area in hectares" . :stock rdfs:label "wheels in stock" .
                :Ada a :Farmer ; :owns :North, :South . :Bo a :Farmer ; :owns :East .
                :North a :Field ; :area 4 ; :organic true . :South a :Field ; :area 5 ; :organic false .
                :East a :Field ; :area 7 ; :organic true .
                :Tomme a :Cheese ; :madeFrom :Milk ; :madeBy :Ada ; :won :Gold ; :stock 12 ; :price 9 .
                :Brie a :Cheese ; :madeBy :Bo ; :stock 0 ; :price 7 . :Gold a :Prize .
                :Stone a :Cellar ; rdfs:label "Stone House" . :Tomme :ripensIn :Stone .
                :R1 a :WheelRack ; :holds :Brie . :R2 a :WheelRack ; :holds :Brie .
                """));

    assertThat(answer(dairy, question)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "How many buses have a ramp?, 2",
    "How many kinds of bus have a ramp?, 1",
    "How many buses have no ramp?, -",
    "How many doors does Rosa have?, 3",
    "Does Clara have a ramp?, no",
    "Can a coach have a ramp?, no",
    "How many trips does Harbour have?, -",
    "Which stops have no trips?, -",
    "How many trips depart from Harbour?, 2"
  })
  void countsIndividualsByWhatTheirClassesHave(String question, String answer) {
    GraphQuestions depot =
        GraphQuestions.of(
            Graphs.of(
                """
                :Bus a owl:Class . :Ramp a owl:Class . :Door a owl:Class . :hasPart a owl:ObjectProperty .
                :Shuttle rdfs:subClassOf :Bus,
                  [ a owl:Restriction ; owl:onProperty :hasPart ; owl:someValuesFrom :Ramp ],
                  [ a owl:Restriction ; owl:onProperty :hasPart ; owl:qualifiedCardinality 3 ; owl:onClass :Door ] .
                :Coach rdfs:subClassOf :Bus, [ a owl:Class ; owl:complementOf
                  [ a owl:Restriction ; owl:onProperty :hasPart ; owl:someValuesFrom :Ramp ] ] .
                :Rosa a :Shuttle . :Berta a :Shuttle . :Clara a :Coach .
                :Harbour a :Stop . :Castle a :Stop . :Mill a :Stop .
                :T1 a :Trip ; :departsFrom :Harbour ; :arrivesAt :Castle .
                :T2 a :Trip ; :departsFrom :Harbour ; :arrivesAt :Castle .
                :T3 a :Trip ; :departsFrom :Mill ; :arrivesAt :Harbour .
                """));

    assertThat(answer(depot, question)).isEqualTo(answer);
  }

  private static final GraphQuestions CLUBS =
      GraphQuestions.of(
          Graphs.of(
              """
              :Club a owl:Class . :Person a owl:Class . :Boat a owl:Class . :Town a owl:Class .
              :Punt rdfs:subClassOf :Boat . :Racer rdfs:subClassOf :Boat . :Scull rdfs:subClassOf :Racer .
              :hasMember a owl:ObjectProperty ; owl:inverseOf :memberOf . :memberOf a owl:ObjectProperty .
              :formerMemberOf a owl:ObjectProperty . :rows a owl:ObjectProperty . :taught a owl:ObjectProperty .
              :homeTown a owl:ObjectProperty . :visits a owl:ObjectProperty . :ownsBoat a owl:ObjectProperty .
              :age a owl:DatatypeProperty . :crewSize a owl:DatatypeProperty . :insured a owl:DatatypeProperty .
              :Sculler owl:equivalentClass [ a owl:Class ; owl:intersectionOf ( :Person
                [ a owl:Restriction ; owl:onProperty :rows ; owl:someValuesFrom :Scull ] ) ] .
              :Veteran owl:equivalentClass [ a owl:Class ; owl:intersectionOf ( :Sculler
                [ a owl:Restriction ; owl:onProperty :age ; owl:someValuesFrom [ a rdfs:Datatype ;
                  owl:onDatatype xsd:integer ; owl:withRestrictions ( [ xsd:minExclusive 50 ] ) ] ] ) ] .
              :Purist owl:equivalentClass [ a owl:Class ; owl:intersectionOf ( :Person
                [ a owl:Restriction ; owl:onProperty :rows ; owl:allValuesFrom :Scull ] ) ] .
              :Herons a :Club ; :hasMember :Ada, :Ben, :Cleo ; :ownsBoat :Dart .
              :Otters a :Club ; :hasMember :Dev ; :ownsBoat :Lily .
              :Ada a :Person ; :age 61 ; :rows :Dart ; :taught :Ben ; :homeTown :Ely ; :visits :Ely .
              :Ben a :Person ; :age 50 ; :rows :Dart ; :homeTown :Bath ; :visits :Ely .
              :Cleo a :Person ; :age 70 ; :rows :Lily .
              :Rower rdfs:subClassOf :Person, [ a owl:Restriction ; owl:onProperty :rows ; owl:someValuesFrom :Boat ] .
              :Dev a :Rower ; :formerMemberOf :Herons .
              :Dart a :Scull ; :crewSize 2 ; :insured true . :Lily a :Punt ; :insured false .
              :built a owl:DatatypeProperty . :Dart :built "2018"^^xsd:gYear . :Lily :built "1987"^^xsd:gYear .
              :Ely a :Town . :Bath a :Town .
              :donatedBy a owl:ObjectProperty . :Lily :donatedBy :Cleo . :diedIn a owl:ObjectProperty .
              :RowingCoach a owl:Class . :birthYear a owl:DatatypeProperty .
              :jan a :RowingCoach ; rdfs:label "Jan Smith" ; :birthYear 1820 ; :diedIn :Bath .
              :piet a :RowingCoach ; rdfs:label "Piet Smith" ; :birthYear 1851 .
              :pete a :RowingCoach ; rdfs:label "Old Pete" ; owl:sameAs :piet .
              """));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Which clubs have at least 3 members? | Herons
          Which clubs have more than 3 members? | -
          Which club has the fewest members? | Otters
          Is Dev a member of Herons? | not stated
          Is Dev a former member of Herons? | yes
          Who taught Ben? | Ada
          Who taught Ada? | -
          What is the width of Dart? | -
          Which clubs have no insured boats? | Otters
          Which kinds of boat are not racers? | Punt
          Which people visit their home town? | -
          How many scullers are there? | 2
          Which veterans are there? | Ada
          Is Ada a veteran? | yes
          Is Ben a veteran? | not stated
          Is Ada a purist? | not stated
          Who is a member of both Herons and Otters? | -
          Which people other than Ada row Dart? | Ben
          Which people has nobody taught? | Ada, Cleo, Dev
          Which people row a boat? | Ada, Ben, Cleo, Dev
          Is any person a sculler? | -
          Is Ada older than Ben? | yes
          Is Ben older than Ada? | no
          Is Dev older than Ada? | -
          Which people has Ada taught? | Ben
          Which boats has Ada rowed? | Dart
          Which people cannot row Dart? | -
          Which clubs have a home town? | -
          Which people row boat A? | -
          Who donated Lily? | Cleo
          How many boats were built after 2010? | 1
          Which boats were not built before 2000? | Dart
          Who works with Jan Smith? | -
          Who rows directly for Herons? | -
          Which people do not have Bath as a home town? | -
          Who restored Lily? | -
          When was Smith born? | -
          When was Jan Smith born? | 1820
          Where did Jan Smith die? | Bath
          How many rowing coaches are there? | 2
          When was Old Pete born? | 1851
          """)
  void answersRightlyOrDeclines(String question, String answer) {
    assertThat(answer(CLUBS, question)).isEqualTo(answer);
  }

  @Test
  void citesTheDefinitionThatMakesAMember() {
    Found found = (Found) CLUBS.ask("Which scullers are there?");

    assertThat(found.facts()).anyMatch(fact -> fact.toString().startsWith("EquivalentClasses("));
  }
}
