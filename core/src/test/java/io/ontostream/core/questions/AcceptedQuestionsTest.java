package io.ontostream.core.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.ontostream.core.ontology.Damage;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AcceptedQuestionsTest {
  private static final String PLANT =
      """
      Prefix(:=<http://plant.example/o#>)
      Ontology(
        Declaration(ObjectProperty(:hasPart))
        Declaration(ObjectProperty(:isDrivenBy))
        SubClassOf(:Boiler :Vessel)
        SubClassOf(:Boiler ObjectMinCardinality(2 :hasPart :SafetyValve))
        SubClassOf(:FeedPump :Pump)
        SubClassOf(:Pump :Machine)
        SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
        SubClassOf(:Pump ObjectSomeValuesFrom(:isDrivenBy :Motor))
        DisjointClasses(:Machine :Vessel)
        TransitiveObjectProperty(:feeds)
        Declaration(ObjectProperty(:owns))
        Declaration(DataProperty(:isCertified))
        ObjectPropertyAssertion(:owns :Acme :B1)
        DataPropertyAssertion(:isCertified :B1 "false"^^xsd:boolean)
      )
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Is every boiler a vessel? | yes
          Are all feed pumps machines? | yes
          Is a feed pump a kind of machine? | yes
          Is it true that no pump is a boiler? | yes
          Does every feed pump have a seal as a part? | yes
          Must every pump be driven by at least one motor? | yes
          Is every pump driven by a motor? | yes
          Does every boiler have at least two safety valves as parts? | yes
          Is every pump a machine that has a seal as a part? | yes
          Is feeds transitive? | yes
          Does Acme own B1? | yes
          Does B1 own Acme? | not stated
          Is B1 certified? | no
          Is every pump a boiler? | no
          Can a pump be a vessel? | no
          Can a pump be a motor? | not stated
          Is every machine a pump? | not stated
          Does every boiler have at least three safety valves as parts? | not stated
          Is every pump driven only by motors? | not stated
          """)
  void aTypedQuestionPassesWithItsAnswerAndWithNoOther(String question, String answer) {
    assertThat(run(question + " " + answer)).isEmpty();
    assertThat(run(question + (answer.equals("yes") ? " no" : " yes")))
        .extracting("code", "severity")
        .containsExactly(tuple("BROKEN_QUESTION", Severity.ERROR));

    Acceptance pinned = acceptance(question + " " + answer);
    assertThat(pinned.pinned()).isEqualTo(1);
    assertThat(run(pinned.text().replace(question, "Free words?"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Is every boiler a blue vessel?",
        "Is every large boiler a vessel?",
        "Is every kettle a vessel? not stated",
        "Why is a boiler a vessel?",
        "Is every boiler a vessel? perhaps",
        "Is it a vessel?\n  SubClassOf(:Boiler",
        "Is it a vessel? not stated\n  SubClassOf(<http://plant.example/o#Kettle> <http://plant.example/o#Vessel>)"
      })
  void aQuestionThatCannotBeReadInFullIsAnError(String entry) {
    assertThat(run(entry))
        .extracting("code", "severity", "line")
        .containsExactly(tuple("UNREAD_QUESTION", Severity.ERROR, 1));
  }

  @Test
  void namesTheLineOfABrokenQuestionInAFileSavedOnWindows() {
    assertThat(
            run(
                "\uFEFF# Ours\r\n\r\nIs every boiler a vessel?\r\nIs every motor a machine? Yes.\r\n"))
        .extracting("file", "line", "message")
        .containsExactly(
            tuple(
                "ontostream-questions.txt",
                4,
                "The accepted question \"Is every motor a machine?\" must be answered \"yes\", but the answer is \"not stated\". It tests whether every motor is a machine."));
  }

  @Test
  void aQuestionThatTheReasonerGivesUpOnIsUndecided() {
    assertThat(accepted("Is every machine a pump? not stated").run(axiom -> Entailment.UNDECIDED))
        .extracting("code")
        .containsExactly("UNDECIDED");
  }

  @Test
  void generatedEntriesPassAndAreNotWrittenTwice() {
    Term pump =
        Fixtures.term(
            "Pump",
            null,
            "SubClassOf(:Pump :Machine)\nSubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))");
    List<CompetencyQuestion> generated = new Questioner().questions(pump, List.of());

    Acceptance acceptance = acceptance("Is every pump a machine?");
    generated.forEach(acceptance::add);

    assertThat(acceptance.added()).isEqualTo(1);
    assertThat(acceptance.text()).contains("Seal");
    assertThat(run(acceptance.text())).isEmpty();
    assertThat(accepted(acceptance.text()).run(axiom -> Entailment.NOT_ENTAILED)).hasSize(2);
  }

  @Test
  void aDamagedFileGivesOnlyProblemsOnItsOwnLines() {
    String file =
        """
        # Pumps
        Can a pump ever be a vessel? no
        Does every boiler have at least two safety valves as parts?
        Is it true that no pump is a boiler? yes
        Free words? not stated
          SubClassOf(<http://plant.example/o#Pump> ObjectMinCardinality(2 <http://plant.example/o#hasPart>))
        """;
    LoadedOntology ontology = Loader.load(project(file));
    Theory theory = Theory.of(ontology.merged().getLogicalAxioms());

    assertThat(run(file)).isEmpty();
    Damage.fuzz(
        file,
        200,
        text ->
            assertThat(AcceptedQuestions.of(project(text), ontology).run(theory::entails))
                .allMatch(problem -> problem.getLine() <= text.lines().count()));
  }

  @Test
  void aQuestionThatIsRemovedIsNotFixed() {
    String kept = "Is every boiler a vessel? yes\n";
    ProjectFiles broken = project(kept + "Is every pump a boiler? yes\n");
    Function<ProjectFiles, List<Problem>> fixed =
        after -> Checker.check(after, broken, step -> {}).getReview().getFixedProblems();

    assertThat(fixed.apply(project("Is every pump a boiler? no\n"))).hasSize(1);
    assertThat(fixed.apply(project(kept))).isEmpty();
    assertThat(fixed.apply(ProjectFiles.ofText("plant.ofn", PLANT))).isEmpty();
  }

  @Test
  void anAxiomThatNestsWithoutEndIsUnread() {
    for (String open : List.of("ObjectComplementOf(", "ObjectUnionOf(<a:b> ")) {
      String axiom = "SubClassOf(<a:a> " + open.repeat(100_000) + "<a:c>" + ")".repeat(100_001);

      assertThat(run("Is it deep?\n  " + axiom))
          .extracting("code")
          .containsExactly("UNREAD_QUESTION");
    }
  }

  private static List<Problem> run(String file) {
    return accepted(file)
        .run(Theory.of(Loader.load(project(file)).merged().getLogicalAxioms())::entails);
  }

  private static Acceptance acceptance(String file) {
    return new Acceptance(
        accepted(file), Theory.of(Loader.load(project(file)).logicalAxioms())::entails);
  }

  private static AcceptedQuestions accepted(String file) {
    return AcceptedQuestions.of(project(file), Loader.load(project(file)));
  }

  private static ProjectFiles project(String file) {
    return new ProjectFiles(
        new TreeMap<>(
            Map.of(
                "plant.ofn",
                PLANT.getBytes(UTF_8),
                "ontostream-questions.txt",
                file.getBytes(UTF_8))),
        List.of("plant.ofn"));
  }
}
