package io.ontostream.core.review;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.core.review.repairs.Proposal;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ReviewerTest {
  private static final String ONLY_SEALS = "SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))";

  @Test
  void givesOneDefectOneFindingWithAllItsNames() {
    List<Finding> findings = review("A pump has at least one seal.", ONLY_SEALS);

    assertThat(findings)
        .singleElement()
        .extracting(Finding::getCodes)
        .isEqualTo(List.of("MISUSED_OPERATOR", "TRIVIAL_UNIVERSAL"));
    assertThat(findings.get(0).getMessage())
        .contains("the reasoner accepts a pump that does not have any seal");
    assertThat(Findings.edit(findings.get(0).getRepair()).add())
        .containsExactly(Fixtures.axiom(ONLY_SEALS.replace("All", "Some")));
  }

  @Test
  void asksForNoCountOverATransitiveProperty() {
    String text = "A machine that has exactly two seals.";
    String axioms =
        "SubClassOf(:Pump :Machine)\nSubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))";

    assertThat(review(text, axioms)).isNotEmpty();
    assertThat(review(text, axioms + "\nTransitiveObjectProperty(:hasPart)")).isEmpty();
  }

  @Test
  void takesACommentOnAnAxiomAsItsIntentionAndKeepsIt() {
    String commented =
        "SubClassOf(Annotation(rdfs:comment \"No pump without a seal.\") :Pump ObjectAllValuesFrom(:hasPart :Seal))";

    Finding finding = review(null, commented).get(0);

    assertThat(finding.getCodes()).contains("TRIVIAL_UNIVERSAL");
    assertThat(finding.getSeverity()).isEqualTo(Severity.WARNING);
  }

  @Test
  void judgesAnEquivalenceByARuleButNotByADefinition() {
    String axiom =
        "EquivalentClasses(:Pump ObjectIntersectionOf(:Machine ObjectSomeValuesFrom(:hasPart :Seal)))";

    assertThat(review("Every pump must have a seal.", axiom))
        .flatExtracting(Finding::getCodes)
        .contains("EQUIVALENCE_OVERRESTRICTS");
    assertThat(review("A machine that has a seal.", axiom)).isEmpty();
    assertThat(review("Pump is hydrogen equipment with a seal.", axiom))
        .flatExtracting(Finding::getCodes)
        .doesNotContain("EQUIVALENCE_OVERRESTRICTS");
    assertThat(review("Pump is machine with a seal.", axiom))
        .flatExtracting(Finding::getCodes)
        .doesNotContain("EQUIVALENCE_OVERRESTRICTS");
  }

  @Test
  void dropsARepairThatMakesTheClassUnsatisfiable() {
    Edit harmful = new Edit(List.of(), Fixtures.axioms("SubClassOf(:Pump owl:Nothing)"));
    var check =
        new Scripted(
            inspection ->
                List.of(
                    new Defect(List.of(Code.OTHER), Severity.NOTE, 1, null, "", null, harmful)));

    TermReview review =
        new Reviewer(List.of(check), (term, text) -> List.of())
            .review(Fixtures.term("Pump", "Hm.", ONLY_SEALS));

    assertThat(review.findings().get(0).getRepair()).isNull();
    assertThat(review.readerUnsure()).isTrue();
  }

  @Test
  void isUndecidedWhereACheckGotNoAnswer() {
    var check =
        new Scripted(
            inspection -> {
              inspection.noting(Entailment.UNDECIDED);
              return List.of();
            });

    assertThat(
            new Reviewer(List.of(check), DefinitionReader::read)
                .review(Fixtures.term("Pump", null, ONLY_SEALS))
                .undecided())
        .contains("gave up");
  }

  @Test
  void makesNoMoreThanANoteOfAModelsClaim() {
    Term term =
        Fixtures.term(
            "Pump",
            null,
            "SubClassOf(:Pump :Machine)\nSubClassOf(:Valve ObjectSomeValuesFrom(:hasPart :Seal))");
    Claim claim = new Claim(Fixtures.axiom(ONLY_SEALS.replace("All", "Some")), "sealed", 0.9);

    List<Finding> findings =
        new Reviewer().review(term, new Proposal("small", List.of(claim), List.of())).findings();

    assertThat(findings)
        .singleElement()
        .returns(Severity.NOTE, Finding::getSeverity)
        .returns("small", Finding::getModel);
  }

  private record Scripted(Function<Inspection, List<Defect>> script) implements TermCheck {
    @Override
    public String id() {
      return "scripted";
    }

    @Override
    public List<Defect> defects(Inspection inspection) {
      return script.apply(inspection);
    }
  }

  private static List<Finding> review(String definition, String axioms) {
    return new Reviewer().review(Fixtures.term("Pump", definition, axioms)).findings();
  }
}
