package io.ontostream.core.revision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.Finding;
import io.ontostream.events.HeaderEdit;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a change brings must neither hide behind what was there, nor be found in it. */
class NoveltyTest {
  private static final String RETIRED =
      "AnnotationAssertion(owl:deprecated %s \"true\"^^xsd:boolean)";
  private static final String FAN =
      "Declaration(ObjectProperty(:has)) SubClassOf(:Fan ObjectSomeValuesFrom(:has :Old))"
          + RETIRED.formatted(":Old");
  private static final Map<String, String> KIT =
      Map.of(
          "xo-odk.yaml",
          "{id: xo, robot_report: {fail_on: ERROR}}",
          "imports/up_import.owl",
          document(
              "up",
              "Declaration(Class(obo:XO_0000002)) AnnotationAssertion(rdfs:label obo:XO_0000002 \"valve\")"));
  private static final String PUMP =
      """
      Import(<http://plant.example/up>) Declaration(Class(obo:XO_0000001))
      AnnotationAssertion(rdfs:label obo:XO_0000001 "pump")
      """;
  private static final String VALVE =
      "SubClassOf(obo:XO_0000002 obo:XO_0000001) AnnotationAssertion(rdfs:label obo:XO_0000002 \"%s\")";

  @Test
  void anOldNameInAnAxiomHidesNoNewOne() {
    String either = "Declaration(Class(:Fan)) SubClassOf(:Fan ObjectUnionOf(:Old :Blade))";
    String retired = either + RETIRED.formatted(":Old");
    var strict = Map.of("ontostream.yaml", "severities: {undeclared_entity: error}");

    assertThat(checks(since(retired, retired + RETIRED.formatted(":Blade"), Map.of())))
        .containsOnlyOnce("deprecated_class_reference");
    assertThat(checks(since(either + "Declaration(Class(:Old))", either, strict)))
        .containsOnlyOnce("undeclared_entity");
  }

  @Test
  void anOldErrorHidesNoNewWarningOnItsAxiom() {
    String parent =
        "Declaration(Class(:Duct)) Declaration(Class(:InletValve)) SubClassOf(:MainInletValve :OutletValve)";
    String defined =
        parent
            + "AnnotationAssertion(rdfs:comment :MainInletValve \"An inlet valve that is large.\")";
    var settings = Map.of("ontostream.yaml", "severities: {opposite_of_label: error}");

    assertThat(checks(since(parent, defined, settings))).contains("opposite_of_label");
  }

  @Test
  void anOldCheckOfAnAxiomHidesNoNewOne() {
    var settings = Map.of("ontostream.yaml", "severities: {DEPRECATED_TERM: error}");

    assertThat(since(FAN, FAN + RETIRED.formatted(":has"), settings).getReview().getSinceStatus())
        .isEqualTo(Status.FAILED);
  }

  @ParameterizedTest
  @CsvSource({"error, warning, 0", "warning, error, 1"})
  void aProblemIsNewOnlyWhereItsSeverityRises(String before, String after, int fresh) {
    String axioms =
        "Declaration(Class(:Fan)) ClassAssertion(:Old :one)" + RETIRED.formatted(":Old");
    String settings = "severities: {deprecated_class_reference: %s}";
    Report report =
        Checker.check(
            files(axioms, Map.of("ontostream.yaml", settings.formatted(after))),
            files(axioms, Map.of("ontostream.yaml", settings.formatted(before))),
            step -> {});

    assertThat(report.getReview().getNewProblems()).hasSize(fresh);
  }

  @ParameterizedTest
  @CsvSource({"1000, 1301, FAILED", "1001, 1301, FAILED", "1001, 1300, PASSED"})
  void findsANewProblemAmongMoreThanAReviewLists(int first, int end, Status status) {
    BiFunction<Integer, Integer, String> uses =
        (from, to) ->
            IntStream.range(from, to)
                .mapToObj(number -> "ClassAssertion(:Old :i" + number + ")")
                .collect(joining(" ", "Declaration(Class(:Fan))" + RETIRED.formatted(":Old"), ""));
    var settings = Map.of("ontostream.yaml", "severities: {DEPRECATED_TERM: error}");

    assertThat(
            since(uses.apply(1000, 1300), uses.apply(first, end), settings)
                .getReview()
                .getSinceStatus())
        .isEqualTo(status);
  }

  @Test
  void givesARowAboutAnAnnotatedAxiomToItsTerm() {
    String cited =
        "Declaration(Class(%1$s)) AnnotationAssertion(Annotation(:source \"x\") rdfs:comment %1$s \"A.\")";
    var query =
        Map.of(
            "cited-violation.sparql",
            "SELECT ?entity WHERE { ?entity <http://plant.example/o#source> ?value }");
    String fan = cited.formatted(":Fan");

    assertThat(checks(since(fan, fan + cited.formatted(":Duct"), query)))
        .contains("sparql_violation");
  }

  @Test
  void isIncompleteWhereAQueryOnlySaysThatSomethingBreaksIt() {
    var query = Map.of("todo-violation.sparql", "ASK { ?entity a <http://plant.example/o#Fan> }");
    String one = "Declaration(Class(:Fan)) ClassAssertion(:Fan :one)";

    assertThat(since(one, one + "ClassAssertion(:Fan :two)", query).getReview().getSinceStatus())
        .isEqualTo(Status.INCOMPLETE);
  }

  @Test
  void suppressesAQuerysRowOnAnIndividual() {
    var rules =
        Map.of(
            "fans-violation.sparql",
            "SELECT ?entity WHERE { ?entity a <http://plant.example/o#Fan> }",
            "ontostream.yaml",
            "suppress: [{check: sparql_violation, term: ':one', reason: Meant.}]");
    String fans = "Declaration(Class(:Fan)) ClassAssertion(:Fan :one) ClassAssertion(:Fan :two)";

    assertThat(Checker.check(files(fans, rules), null, step -> {}).getReview().getProblems())
        .filteredOn(problem -> problem.getSeverity() != Severity.NOTE)
        .map(Problem::getSubject)
        .containsExactly("http://plant.example/o#two");
  }

  @Test
  void takesNoImportsEchoOfAnOwnTermForTheTerm() {
    String before = PUMP + VALVE.formatted("valve");

    assertThat(checks(since(before, PUMP, KIT))).contains("deleted_term");
    assertThat(checks(since(before, PUMP + "SubClassOf(obo:XO_0000002 obo:XO_0000001)", KIT)))
        .contains("missing_label");
    assertThat(checks(since(before, PUMP + VALVE.formatted("flow valve"), KIT)))
        .doesNotContain("multiple_labels");
  }

  @Test
  void faultsAnOwnIdOfWhichNothingIsSaid() {
    assertThat(checks(since(PUMP, PUMP + "Declaration(Class(obo:XO_0000003))", KIT)))
        .contains("missing_label");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DatatypeDefinition(:Small DatatypeRestriction(xsd:integer xsd:maxInclusive "5%s"^^xsd:integer))
          Declaration(Annotation(rdfs:comment "note %s") Class(:Duct))
          DifferentIndividuals(:one :twin%s)
          """)
  void showsAnEditThatChangesNoLabel(String axiom) {
    String rest =
        """
        Declaration(Class(:Fan)) ClassAssertion(:Fan :twin1) ClassAssertion(:Fan :twin2)
        AnnotationAssertion(rdfs:label :twin1 "twin") AnnotationAssertion(rdfs:label :twin2 "twin")
        """;
    Report report = since(rest + axiom.formatted(1), rest + axiom.formatted(2), Map.of());

    assertThat(
            Stream.concat(
                report.getVerdicts().stream().flatMap(one -> one.getDifferences().stream()),
                report.getReview().getHeaders().stream()
                    .flatMap(one -> one.getDifferences().stream())))
        .singleElement()
        .matches(edit -> !edit.getBefore().equals(edit.getAfter()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          o.ttl | <urn:Fan> a <http://www.w3.org/2002/07/owl#Class> ; <urn:sizes> ( "small" "v%s" ) .
          o.obo | format-version: 1.4~data-version: v%s~ontology: xo~~[Term]~id: XO:1~
          o.obo | format-version: 1.4~~[Term]~id: XO:1~~[Instance]~id: XO:2~name: v%s~
          """)
  void showsAnEditThatBecomesNoAxiom(String file, String text) {
    IntFunction<ProjectFiles> version =
        number -> ProjectFiles.ofText(file, text.replace('~', '\n').formatted(number));

    assertThat(
            Checker.check(version.apply(2), version.apply(1), step -> {}).getReview().getHeaders())
        .flatMap(HeaderEdit::getDifferences)
        .anyMatch(edit -> edit.getBefore().contains("v1") && edit.getAfter().contains("v2"));
  }

  private static List<String> checks(Report report) {
    return report.getVerdicts().stream()
        .flatMap(
            verdict ->
                verdict.getFindings().stream()
                    .filter(finding -> verdict.getNewFindings().contains(finding.getId())))
        .map(Finding::getCheck)
        .toList();
  }

  private static Report since(String before, String after, Map<String, String> others) {
    return Checker.check(files(after, others), files(before, others), step -> {});
  }

  private static ProjectFiles files(String axioms, Map<String, String> others) {
    var files = new TreeMap<>(Maps.transformValues(others, text -> text.getBytes(UTF_8)));
    files.put("xo-edit.owl", document("o", axioms).getBytes(UTF_8));
    return new ProjectFiles(files, List.of());
  }

  private static String document(String name, String axioms) {
    return """
        Prefix(:=<http://plant.example/o#>) Prefix(obo:=<http://purl.obolibrary.org/obo/>)
        Ontology(<http://plant.example/%s> %s)
        """
        .formatted(name, axioms);
  }
}
