package io.ontostream.core.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.Inference;
import io.ontostream.events.Reply;
import io.ontostream.events.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.semanticweb.owlapi.model.OWLAxiom;

class QuestionerTest {
  private static final String SOME_SEAL = "SubClassOf(:Pump ObjectSomeValuesFrom(:contains :Seal))";
  private static final String ONLY_SEALS = "SubClassOf(:Pump ObjectAllValuesFrom(:contains :Seal))";

  private final Term pump =
      Fixtures.term(
          "Pump",
          null,
          """
          SubClassOf(:Pump :Machine)
          SubClassOf(:Pump ObjectAllValuesFrom(:contains :Seal))
          DisjointClasses(:Machine :Vessel)
          """);

  @Test
  void asksFirstAboutWhatTheDefinitionMeantAndThenAboutWhatWasWritten() {
    Finding swapped =
        finding(
            Code.MISUSED_OPERATOR,
            ONLY_SEALS,
            new Edit(Fixtures.axioms(ONLY_SEALS), Fixtures.axioms(SOME_SEAL)));

    assertThat(new Questioner().questions(pump, List.of(swapped)))
        .extracting("text", "expected", "answer", "inference")
        .containsExactly(
            tuple(
                "Must every Pump contain at least one Seal?",
                Reply.YES,
                Reply.NOT_STATED,
                Inference.OWL),
            tuple(
                "Must every Pump contain only Seals?", Reply.NOT_STATED, Reply.YES, Inference.NONE),
            tuple(
                "Does every Pump fall under the broader category of Machine?",
                Reply.YES,
                Reply.YES,
                Inference.NONE));
  }

  @Test
  void answersNoWhereTheAxiomsRuleOutWhatTheDefinitionSays() {
    Finding missing = finding(Code.MISSING_AXIOM, "SubClassOf(:Pump :Vessel)", null);

    assertThat(new Questioner(1).questions(pump, List.of(missing)))
        .extracting("expected", "answer")
        .containsExactly(tuple(Reply.YES, Reply.NO));
  }

  @Test
  void expectsEveryAnswerOfATermWithoutFindings() {
    assertThat(new Questioner().questions(pump, List.of()))
        .hasSize(3)
        .allMatch(
            question -> question.getExpected() == Reply.YES && question.getAnswer() == Reply.YES);
  }

  @Test
  void hasThreeToSevenWordingsForEveryKindOfAxiom() {
    assertThat(EveryKind.AXIOMS.stream().map(Kind::of)).contains(Kind.values());
    Vocabulary vocabulary = Fixtures.vocabulary(EveryKind.AXIOMS);
    for (OWLAxiom axiom : EveryKind.AXIOMS) {
      Term term = new Term(pump.entity(), null, List.of(axiom), List.of(), vocabulary);

      assertThat(new Questioner(10).questions(term, List.of()))
          .extracting(CompetencyQuestion::getText)
          .hasSizeBetween(3, 7)
          .doesNotHaveDuplicates()
          .allMatch(text -> text.matches("[A-Z][^{}<>]+\\?"));
    }
  }

  private Finding finding(Code code, String axiom, Edit repair) {
    return Findings.of(
        pump.entity(),
        new Found(
            "any",
            new Defect(
                List.of(code), Severity.WARNING, 1, Fixtures.axiom(axiom), "", null, repair)));
  }
}
