package io.ontostream.core.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Samples;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.questions.Requirement.Status;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListQuestionsTest {
  private static final String PLANT =
      """
      :Pump a owl:Class . :Tank a owl:Class . :Seal a owl:Class . :Motor a owl:Class .
      :feeds a owl:ObjectProperty . :hasPart a owl:ObjectProperty . :isDrivenBy a owl:ObjectProperty .
      :capacity a owl:DatatypeProperty .
      :FeedPump a owl:Class ; rdfs:subClassOf :Pump .
      :Pump rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :hasPart ; owl:someValuesFrom :Seal ] ,
        [ a owl:Restriction ; owl:onProperty :isDrivenBy ; owl:someValuesFrom :Motor ] .
      :P-1 a :Pump ; :feeds :T-1 ; :capacity 1200 . :P-2 a :Pump ; :feeds :T-2 . :P-3 a :Pump ; :feeds :T-1 .
      :T-1 a :Tank . :T-2 a :Tank . :T-3 a :Tank ; rdfs:label "old, or \\"spare\\"?" .
      """;
  private static final String REPIPED =
      PLANT
          .replace(":P-2 a :Pump ; :feeds :T-2", ":P-2 a :Pump ; :feeds :T-1")
          .replace(":P-3 a :Pump ; :feeds :T-1", ":P-3 a :Pump ; :feeds :T-2");
  private static final String PAIRS =
      """
      What feeds what? P-1 – T-1, P-2 – T-2, P-3 – T-1
          PREFIX : <http://plant.example/o#>
          SELECT ?pump ?tank
          WHERE { ?pump :feeds ?tank }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Which pumps feed T-1? p-3, <http://plant.example/o#P-1> | Came: P-2. Went: p-3.
          How many pumps feed T-2? 1                              |
          What is the capacity of P-1? 1,200                      |
          Which pumps feed P-2? none                              |
          Which tanks are there?                                  |
          Does P-3 feed T-1? yes                                  | but the answer is "not stated"
          """)
  void aQuestionHoldsTypedAndPinnedUntilItsAnswerChanges(String entry, @Nullable String change) {
    Acceptance acceptance = new Acceptance(accepted(PLANT, entry), axiom -> Entailment.UNDECIDED);
    assertThat(acceptance.leftOut()).isEmpty();
    assertThat(acceptance.pinned()).isEqualTo(1);

    for (String file : List.of(entry, acceptance.text())) {
      assertThat(run(PLANT, file)).isEmpty();
      if (change == null) {
        assertThat(run(REPIPED, file)).isEmpty();
      } else {
        assertThat(run(REPIPED, file))
            .singleElement()
            .asString()
            .startsWith("BROKEN")
            .contains(change);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          How many pumps are there? 2                          | BROKEN | must be answered "2", but the answer is "3"
          Which pumps feed P-2?                                | BROKEN | has no answer
          Are feed pumps and pumps disjoint? yes               | BROKEN | but the answer is
          Which pumps feed T-1? yes                            | UNREAD | takes no yes or no
          Does P-1 feed T-1? P-1                               | UNREAD | followed by yes, no
          Which noisy pumps feed T-1? P-1, P-3                 | UNREAD | no name with "noisy"
          Any fans? none ~ SELECT ?x { ?x a <urn:p#Fan> }      | UNREAD | has no term urn:p#Fan
          Any fans? none ~ SELECT ?x { VALUES ?x { <urn:p> } } | UNREAD | has no term urn:p
          Any fans? none ~ SELECT ?x { ?x                      | UNREAD | not a SPARQL
          """)
  void saysWhatIsWrong(String entry, String code, String message) {
    assertThat(run(PLANT, entry.replace('~', '\n')))
        .singleElement()
        .asString()
        .startsWith(code)
        .contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Which parts does a pump have? seal               | someValuesFrom :Seal | allValuesFrom :Seal
          How many motors are there? 0                     | :Motor a owl:Class   | :M-1 a :Motor
          Which kinds of pump have at least 2 seals? none  | owl:someValuesFrom :Seal | owl:minQualifiedCardinality 2 ; owl:onClass :Seal
          """)
  void anAcceptedQuestionBreaksWhenItsClassChanges(String entry, String old, String edit) {
    String file = new Acceptance(accepted(PLANT, entry), axiom -> Entailment.UNDECIDED).text();

    assertThat(run(PLANT, file)).isEmpty();
    assertThat(run(PLANT.replace(old, edit), file)).singleElement().asString().startsWith("BROKEN");
  }

  @Test
  void aQueryOfSeveralLinesAndColumnsKeepsItsRows() {
    assertThat(run(PLANT, PAIRS + "Which pumps feed T-2? P-2")).isEmpty();
    assertThat(run(REPIPED, PAIRS))
        .singleElement()
        .asString()
        .contains("Came: P-2 – T-1, P-3 – T-2. Went: P-2 – T-2, P-3 – T-1.");
  }

  @Test
  void acceptingKeepsCommentsAndSaysWhatItLeftOut() {
    String file = "# Ours\nWhich pumps feed T-2?\nWhich pumps feed T-1? P-1\n";
    Acceptance acceptance = new Acceptance(accepted(PLANT, file), axiom -> Entailment.UNDECIDED);

    assertThat(acceptance.text())
        .startsWith("# Ours\nWhich pumps feed T-2? P-2\n    SELECT")
        .endsWith("}\nWhich pumps feed T-1? P-1\n");
    assertThat(acceptance.leftOut()).singleElement().asString().contains("feed T-1", "Came: P-3.");
  }

  @Test
  void generatesOpenQuestionsThatPassAsTests() {
    AcceptedQuestions none = accepted(PLANT, "");
    List<OpenQuestions.Question> generated =
        new OpenQuestions(none.graph())
            .about(Axioms.FACTORY.getOWLClass("http://plant.example/o#Pump"));
    Acceptance acceptance = new Acceptance(none, axiom -> Entailment.UNDECIDED);
    generated.forEach(acceptance::add);

    assertThat(generated)
        .extracting(question -> question.text() + " " + question.answer())
        .containsExactly(
            "Which parts does a pump have? Seal",
            "What is a pump driven by? Motor",
            "Which kinds of pump are there? FeedPump",
            "Which individual pumps are there? P-1, P-2, P-3");
    assertThat(run(PLANT, acceptance.text())).isEmpty();
    assertThat(run(PLANT.replace("From :Seal", "From :Tank"), acceptance.text())).hasSize(1);
  }

  @Test
  void saysWhichRequirementsAreAnsweredAndWhichWordsAreLacking() {
    String pasted = "1. Which pumps feed T-2?\n- CQ2: Which pumps feed P-2?\nWho insures P-1?";

    assertThat(Requirement.of(pasted, accepted(PLANT, "").graph()))
        .extracting("question", "status", "lacking")
        .containsExactly(
            tuple("Which pumps feed T-2?", Status.ANSWERED, List.of()),
            tuple("Which pumps feed P-2?", Status.NOT_STATED, List.of()),
            tuple("Who insures P-1?", Status.NOT_UNDERSTOOD, List.of("insures")));
  }

  private static List<String> run(String turtle, String file) {
    Theory theory = Theory.of(Loader.load(project(turtle, file)).logicalAxioms());
    return accepted(turtle, file).run(theory::entails).stream()
        .map(problem -> problem.getCode() + " " + problem.getMessage())
        .toList();
  }

  private static AcceptedQuestions accepted(String turtle, String file) {
    return AcceptedQuestions.of(project(turtle, file), Loader.load(project(turtle, file)));
  }

  private static ProjectFiles project(String turtle, String file) {
    return new ProjectFiles(
        new TreeMap<>(
            Map.of(
                "plant.ttl", (Samples.TURTLE_PREFIXES + turtle).getBytes(UTF_8),
                "ontostream-questions.txt", file.getBytes(UTF_8))),
        List.of("plant.ttl"));
  }
}
