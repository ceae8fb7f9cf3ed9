package io.ontostream.core.revision;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.review.Fixtures;
import io.ontostream.events.Difference;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Review;
import io.ontostream.events.Status;
import io.ontostream.events.TermPart;
import io.ontostream.events.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CheckerTest {
  private static final String PIZZA =
      """
      EquivalentClasses(:VegetarianPizza ObjectIntersectionOf(:Pizza ObjectAllValuesFrom(:hasTopping :Vegetable)))
      SubClassOf(:Margherita :Pizza)
      SubClassOf(:Margherita ObjectAllValuesFrom(:hasTopping :Tomato))
      SubClassOf(:Tomato :Vegetable)
      SubClassOf(:Oven ObjectSomeValuesFrom(:hasPart :Door))
      """;

  private static ProjectFiles files(String axioms) {
    return ProjectFiles.ofText(
        "o.ofn", "Prefix(:=<" + Fixtures.NAMESPACE + ">)\nOntology(\n" + axioms + "\n)");
  }

  private static Report check(String axioms) {
    return Checker.check(files(axioms), null, progress -> {});
  }

  private static Report since(String before, String after) {
    return Checker.check(files(after), files(before), progress -> {});
  }

  private static List<Finding> findings(Report report, Code code) {
    return report.getVerdicts().stream()
        .flatMap(verdict -> verdict.getFindings().stream())
        .filter(finding -> finding.getCodes().get(0).equals(code.name()))
        .toList();
  }

  private static Map<String, Term> terms(String axioms) {
    return Extractor.extract(files(axioms), progress -> {}).terms();
  }

  @Test
  void putsTheRootCauseFirstWithItsReason() {
    String dryer =
        """
        SubClassOf(:AirDryer :Dryer)
        SubClassOf(:Dryer ObjectAllValuesFrom(:emits :Gas))
        SubClassOf(:Dryer ObjectSomeValuesFrom(:emits :Liquid))
        """;
    Report report = check(dryer + "DisjointClasses(:Gas :Liquid)");

    List<Finding> empty = findings(report, Code.UNSATISFIABLE);
    assertThat(empty).hasSize(2);
    assertThat(empty.get(0).getMessage())
        .startsWith("Dryer")
        .contains("only gases", "No gas is a liquid");
    assertThat(empty.get(1).getMessage()).contains("depends on dryer");
    assertThat(report.getReview().getStatus()).isEqualTo(Status.FAILED);
    assertThat(check(dryer).getReview().getStatus()).isEqualTo(Status.PASSED);
  }

  @Test
  void failsAnInconsistentOntology() {
    Review review =
        check(
                "DisjointClasses(:Gas :Liquid) ClassAssertion(:Gas :steam) ClassAssertion(:Liquid :steam)")
            .getReview();

    assertThat(review.getStatus()).isEqualTo(Status.FAILED);
    assertThat(review.getProblems())
        .anyMatch(problem -> problem.getMessage().contains("No gas is a liquid"));
  }

  @Test
  void classifiesLargeNumbers() {
    String rack =
        "SubClassOf(:Rack ObjectMaxCardinality(500 :holds :Card)) SubClassOf(:BigRack :Rack) SubClassOf(:BigRack ObjectExactCardinality(%d :holds :Card))";

    assertThat(findings(check(rack.formatted(501)), Code.UNSATISFIABLE)).hasSize(1);
    assertThat(check(rack.formatted(11)).getReview().getStatus()).isEqualTo(Status.PASSED);
  }

  @Test
  void reportsEquivalenceUnlessDeclared() {
    String valves =
        "EquivalentClasses(:A ObjectSomeValuesFrom(:drivenBy :Actuator)) EquivalentClasses(:B ObjectSomeValuesFrom(:drivenBy :Actuator))";

    assertThat(findings(check(valves), Code.ACCIDENTAL_EQUIVALENCE)).hasSize(1);
    assertThat(findings(check(valves + " EquivalentClasses(:A :B)"), Code.ACCIDENTAL_EQUIVALENCE))
        .isEmpty();
  }

  @Test
  void offersTheSuccessorOfARetiredTerm() {
    Report report =
        check(
            """
        Declaration(Class(:Gauge))
        AnnotationAssertion(owl:deprecated :OldGauge "true"^^xsd:boolean)
        AnnotationAssertion(<http://purl.org/dc/terms/isReplacedBy> :OldGauge :Gauge)
        SubClassOf(:OldGauge :Sensor)
        SubClassOf(:Dial :OldGauge)
        """);

    assertThat(findings(report, Code.DEPRECATED_TERM))
        .map(finding -> Fixtures.brief(finding.getRepair().getAdd().get(0)))
        .containsExactly("SubClassOf(:Dial :Gauge)");
  }

  @Test
  void reasonsOnPastAnAxiomThatOwlForbids() {
    Report report =
        check(
            "TransitiveObjectProperty(:hasPart) SubClassOf(:Skid ObjectMaxCardinality(2 :hasPart :Pump)) SubClassOf(:Pump ObjectComplementOf(:Pump))");

    assertThat(findings(report, Code.UNSUPPORTED_AXIOM)).hasSize(1);
    assertThat(findings(report, Code.UNSATISFIABLE)).hasSize(1);
  }

  @Test
  void saysWhichInferencesAChangeLost() {
    Report report = since(PIZZA, PIZZA.replace(":Tomato :Vegetable", ":Tomato :Fruit"));

    assertThat(report.getVerdicts())
        .flatMap(Verdict::getLost)
        .contains("Margherita is no longer a vegetarian pizza.");
    assertThat(report.getVerdicts()).map(Verdict::getLabel).doesNotContain("Oven", "Door");
  }

  @Test
  void tellsApartTwoParentsOfOneLabel() {
    String twins =
        "AnnotationAssertion(rdfs:label :Old \"object\") AnnotationAssertion(rdfs:label :New \"object\") Declaration(Class(:Old)) Declaration(Class(:New)) SubClassOf(:Pump :%s)";

    Verdict pump =
        Iterables.find(
            since(twins.formatted("Old"), twins.formatted("New")).getVerdicts(),
            verdict -> verdict.getTerm().endsWith("Pump"));

    assertThat(pump.getDifferences().get(0).getBefore()).endsWith("Old>)");
    assertThat(pump.getDifferences().get(0).getAfter()).endsWith("New>)");
    assertThat(pump.getGained()).singleElement().asString().endsWith("New>).");
    assertThat(pump.getLost()).singleElement().asString().endsWith("Old>).");
  }

  @Test
  void reorderingAffectsNothing() {
    String reversed = String.join("\n\n", Lists.reverse(PIZZA.lines().toList()));

    assertThat(since(PIZZA, reversed).getVerdicts()).isEmpty();
    assertThat(terms(reversed).keySet()).isEqualTo(terms(PIZZA).keySet());
    assertThat(terms(PIZZA + "SubClassOf(:Van :Vehicle)").keySet())
        .containsAll(terms(PIZZA).keySet());
  }

  @Test
  void seesACommentOnAnAxiomAsSuch() {
    Report report =
        since(
            PIZZA,
            PIZZA.replace(
                "SubClassOf(:Oven", "SubClassOf(Annotation(rdfs:comment \"Checked.\") :Oven"));

    assertThat(report.getVerdicts())
        .flatMap(Verdict::getDifferences)
        .map(Difference::getPart)
        .containsExactly(TermPart.ANNOTATION);
  }

  @Test
  void anOldErrorDoesNotFailAChange() {
    String broken = PIZZA + "SubClassOf(:Oven owl:Nothing)\n";
    Review review = since(broken, broken + "SubClassOf(:Van :Vehicle)").getReview();

    assertThat(review.getSinceStatus()).isEqualTo(Status.PASSED);
    assertThat(since(PIZZA, broken).getReview().getSinceStatus()).isEqualTo(Status.FAILED);
  }

  @Test
  void anOversizedTermLeavesTheReviewIncomplete() {
    Review review =
        check(PIZZA + "AnnotationAssertion(rdfs:comment :Oven \"" + "Hot. ".repeat(50_000) + "\")")
            .getReview();

    assertThat(review.getStatus()).isEqualTo(Status.INCOMPLETE);
    assertThat(review.getProblems())
        .anyMatch(problem -> problem.getMessage().contains("the limit is 200 kB"));
  }

  @Test
  void termsSurviveTheirRecords() {
    assertThat(terms(PIZZA).values())
        .isNotEmpty()
        .allSatisfy(term -> assertThat(TermCodec.read(TermCodec.write(term))).isEqualTo(term));
  }
}
