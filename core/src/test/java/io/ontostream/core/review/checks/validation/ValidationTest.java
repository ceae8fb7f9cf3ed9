package io.ontostream.core.review.checks.validation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ontostream.core.query.graph.Sparql;
import io.ontostream.core.query.graph.TimedSource;
import io.ontostream.core.review.checks.housekeeping.Project;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Report;
import io.ontostream.events.Status;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.query.impl.EmptyBindingSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ValidationTest {
  private static final String PREFIXES =
      """
      PREFIX ex: <http://plant.example/o#> PREFIX owl: <http://www.w3.org/2002/07/owl#> PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
      PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
      """;
  private static final String PLANT =
      PREFIXES
          + """
      <http://plant.example/o> a owl:Ontology ; rdfs:comment "A plant." .
      ex:Asset a owl:Class . ex:hasPart a owl:ObjectProperty . ex:low a owl:AnnotationProperty . ex:high a owl:AnnotationProperty .
      ex:Machine a owl:Class ; rdfs:subClassOf ex:Asset .
      ex:Pump a owl:Class ;
        rdfs:label "pump"@en ;
        rdfs:label "Pumpe"@de ;
        ex:low 2 ; ex:high 10 ;
        rdfs:subClassOf ex:Machine ;
        rdfs:subClassOf [ a owl:Restriction ; owl:onProperty ex:hasPart ; owl:someValuesFrom ex:Seal ] .
      [] a owl:Axiom ; owl:annotatedSource ex:Pump ; owl:annotatedProperty rdfs:label ; owl:annotatedTarget "Pumpe"@de ; rdfs:comment "Duden" .
      ex:Seal a owl:Class . ex:p1 a ex:Pump .
      """;
  private static final String LABELS =
      PREFIXES + "SELECT ?entity ?value WHERE { ?entity rdfs:label ?value }";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      ?s rdfs:label ?o FILTER(LANG(?o) = 'de')                                        ; 8
      ?s rdfs:subClassOf/owl:someValuesFrom ?o                                        ; 11
      ?a owl:annotatedSource ?s . ?a owl:annotatedTarget ?o . ?a rdfs:comment 'Duden' ; 8
      ?s rdfs:subClassOf ?o FILTER(?o = ex:Asset)                                     ; 5
      ?s a owl:Ontology . ?s rdfs:comment ?o                                          ; 3
      ?s a ex:Pump                                                                    ; 13
      """)
  void putsEachRowOfTheToldTriplesOnItsLine(String pattern, int line) {
    Project project =
        plant()
            .with(
                "sparql/own-violation.sparql", PREFIXES + "SELECT ?s ?o WHERE { " + pattern + " }");

    assertThat(project.found("sparql_violation"))
        .singleElement()
        .asString()
        .startsWith("WARNING " + line + " ")
        .contains("own-violation.sparql");
  }

  @Test
  void validatesANameThatNothingDescribes() {
    String shape =
        "PREFIX sh: <http://www.w3.org/ns/shacl#> ex:S sh:targetObjectsOf rdfs:seeAlso ; sh:class owl:Class .";
    Project project =
        new Project()
            .with("o.ttl", PLANT + "ex:Pump rdfs:seeAlso ex:Sael , ex:Seal .")
            .with("shapes/s.ttl", PREFIXES + shape);

    assertThat(project.found("shacl_violation"))
        .singleElement()
        .asString()
        .contains("#Sael> breaks");
    assertThat(
            project
                .with("o.ttl", PLANT + "ex:p1 ex:hasPart ex:nothing .")
                .with("shapes/s.ttl", PREFIXES + shape.replace("rdfs:seeAlso", "ex:hasPart"))
                .found("shacl_violation"))
        .singleElement()
        .asString()
        .contains("#nothing>");
  }

  @Test
  void countsTwoAxiomsOfOneTermWithTheSameValue() {
    String second =
        "[] a owl:Axiom ; owl:annotatedSource ex:Pump ; owl:annotatedProperty rdfs:label ; owl:annotatedTarget 'pump'@en ; rdfs:comment 'Duden' .";
    String query =
        PREFIXES + "SELECT ?entity ?value WHERE { ?entity a owl:Axiom ; rdfs:comment ?value }";

    assertThat(
            new Project()
                .with("o.ttl", PLANT + second)
                .with("a-violation.sparql", query)
                .found("sparql_violation"))
        .hasSize(2);
  }

  @Test
  void keepsTheRowsOfTwoQueriesApartAtTheirOwnLevels() {
    Project project =
        plant()
            .with("a-violation.rq", LABELS)
            .with("rules/b.rq", LABELS)
            .with("profile.txt", "ERROR\tfile:./rules/b.rq");

    assertThat(project.found("sparql_violation"))
        .extracting(found -> found.substring(0, 4))
        .containsExactlyInAnyOrder("WARN", "WARN", "ERRO", "ERRO");
  }

  @Test
  void failsOnTheQueriesThatTheKitRunsAndRunsNoOther() {
    Project project =
        new Project()
            .with("src/ontology/xo-edit.ttl", PLANT)
            .with(
                "src/ontology/xo-odk.yaml",
                "{id: xo, edit_format: ttl, robot_report: {custom_sparql_checks: [a]}}")
            .with("src/sparql/a-violation.sparql", LABELS)
            .with("src/sparql/b-violation.sparql", LABELS);

    assertThat(project.found("sparql_violation"))
        .hasSize(2)
        .allMatch(found -> found.startsWith("ERROR") && found.contains("a-violation"));
    assertThat(
            project
                .with(
                    "src/ontology/xo-odk.yaml",
                    "{id: xo, edit_format: ttl, robot_report: {custom_sparql_checks: [c]}}")
                .checked()
                .getReview()
                .getStatus())
        .isEqualTo(Status.INCOMPLETE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      a-violation.rq ; SELECT * WHERE { SERVICE <urn:example:elsewhere> { ?s ?p ?o } } ; SERVICE is not allowed
      a-violation.rq ; SELECT WHERE                                                    ; not a SPARQL SELECT
      shapes.ttl     ; ex:S sh:targetNode ex:Pump . ex:S sh:minCount 'few' .           ; not a whole number
      shapes.ttl     ; ex:S sh:rule [] .                                               ; sh:rule is not run
      shapes.ttl     ; ex:S sh:targetNode .                                            ; Line 4
      """)
  void neverPassesWithARuleThatWasNotRun(String file, String text, String reason) {
    Report report = plant().with(file, shapes(text)).checked();

    assertThat(report.getReview().getStatus()).isEqualTo(Status.INCOMPLETE);
    assertThat(report.getReview().getProblems())
        .anyMatch(problem -> problem.getMessage().contains(reason));
  }

  static Stream<String> endless() {
    String numbers = IntStream.range(0, 200).mapToObj(String::valueOf).collect(joining(" "));
    return Stream.of(
        "BIND('" + "a".repeat(60) + "!' AS ?a) FILTER(REGEX(?a, '^(.*a){30}$'))",
        "BIND(REPLACE('" + "a".repeat(60) + "!', '^(.*a){30}$', '') AS ?a)",
        Stream.of("a", "b", "c", "d", "e")
                .map(name -> "VALUES ?" + name + " {" + numbers + "}")
                .collect(joining(" "))
            + " FILTER(?a + ?b + ?c + ?d + ?e < 0)");
  }

  @ParameterizedTest
  @MethodSource("endless")
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void endsAQueryThatReadsNoTripleAtTheDeadline(String pattern) {
    TimedSource source = new Triples().readableFor(Duration.ofMillis(200));

    assertThatThrownBy(
            () ->
                Sparql.run(
                    source, "SELECT * WHERE { " + pattern + " }", EmptyBindingSet.getInstance()))
        .hasMessageContaining("ran for more than");
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/shacl-constraints.txt", delimiter = '|', quoteCharacter = '`')
  void tellsAShapeThatHoldsFromOneThatDoesNot(String path, String holding, String broken) {
    String shape = "[] sh:targetNode ex:Pump ; sh:property [ sh:path " + path + " ; %s ] .";
    Project project =
        plant()
            .with("shapes/good.ttl", shapes(shape.formatted(holding)))
            .with("shapes/bad.ttl", shapes(shape.formatted(broken)));

    assertThat(project.found("shacl_violation"))
        .isNotEmpty()
        .allMatch(found -> found.contains("It breaks a shape of bad.ttl"));
  }

  @Test
  void findsTargetsThroughSubclassesAndGivesAShapesMessageAndSeverity() {
    Project project =
        plant()
            .with(
                "shapes.ttl",
                shapes(
                    "[] sh:targetClass ex:Asset ; sh:property [ sh:path rdfs:label ; sh:minCount 1 ; sh:severity sh:Info ; sh:message 'Name it.' ] ."));

    assertThat(project.found("shacl_violation"))
        .singleElement()
        .asString()
        .startsWith("NOTE 13 <http://plant.example/o#p1>")
        .endsWith("Name it.");
  }

  @Test
  void tellsOfEachBlankNodeThatBreaksAShape() {
    String blanks =
        "[] a ex:Seal ; ex:low 1 . [] a ex:Seal ; ex:low 2 . ex:p1 ex:hasPart [ a ex:Seal ] . [] a ex:Seal ; rdfs:label 'sound' .";
    Project project =
        new Project()
            .with("plant.ttl", PLANT + blanks)
            .with(
                "shapes.ttl",
                shapes(
                    "[] sh:targetClass ex:Seal ; sh:property [ sh:path rdfs:label ; sh:minCount 1 ] ."));

    assertThat(project.found("shacl_violation"))
        .satisfiesExactlyInAnyOrder(
            found -> assertThat(found).contains("The blank node [low “1”"),
            found -> assertThat(found).contains("The blank node [low “2”"),
            found -> assertThat(found).contains("#p1>: The blank node [type"));
  }

  @Test
  void judgesAModuleThatOnlyDeclaresTheNamespaceOfShapes() {
    Project project = plant().with("pipe-shapes.ttl", shapes("ex:Elbow a owl:Class ."));

    assertThat(project.checked().getReview().getFiles()).contains("pipe-shapes.ttl");
  }

  @Test
  void countsNoRowAsFixedWhoseQueryNoLongerRuns() {
    Report report =
        Checker.check(
            plant().with("a-violation.rq", "SELECT WHERE").files(),
            plant().with("a-violation.rq", LABELS).files(),
            step -> {});

    assertThat(report.getReview().getCounts().getFixedFindings()).isZero();
  }

  private static Project plant() {
    return new Project().with("plant.ttl", PLANT);
  }

  private static String shapes(String text) {
    return PREFIXES + "PREFIX sh: <http://www.w3.org/ns/shacl#>\n" + text;
  }
}
