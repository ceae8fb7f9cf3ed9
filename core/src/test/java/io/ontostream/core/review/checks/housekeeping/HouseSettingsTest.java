package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.review.checks.housekeeping.Project.PREFIXES;
import static io.ontostream.core.review.checks.housekeeping.Project.level;
import static io.ontostream.core.review.checks.housekeeping.Project.obo;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Report;
import io.ontostream.events.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which rules run, and how gravely, under a profile, a kit and the settings. */
class HouseSettingsTest {
  private static final String TWINS = obo("1|name: pump", "2|name: pump");

  @Test
  void takesItsRulesAndLevelsFromAProfile() {
    Report report =
        new Project()
            .with("o.obo", TWINS)
            .with("profile.txt", "ERROR\tduplicate_label\r\nWARN\tno_such_rule\r\n")
            .checked();

    assertThat(report.getReview().getStatus()).isEqualTo(Status.FAILED);
    assertThat(Project.found(report, "missing_definition")).isEmpty();
    assertThat(Project.found(report, "invalid_settings"))
        .singleElement()
        .asString()
        .startsWith("WARNING 2 ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      id: xo                                                         ; WARNING ; WARNING
      {id: xo, robot_report: {fail_on: ERROR}}                       ; ERROR   ; WARNING
      {id: xo, robot_report: {fail_on: WARN}}                        ; ERROR   ; ERROR
      {id: xo, robot_report: {fail_on: ERROR, custom_profile: true}} ; NOTE    ;
      {id: xo, namespaces: ["http://plant.example/"]}                ;         ;
      """)
  void failsOnWhatTheKitFailsOn(String configuration, String duplicate, String undefined) {
    Report report =
        new Project()
            .with("xo-edit.obo", TWINS)
            .with("xo-odk.yaml", configuration)
            .with("profile.txt", "INFO\tduplicate_label")
            .checked();

    assertThat(level(report, "duplicate_label")).isEqualTo(duplicate);
    assertThat(level(report, "missing_definition")).isEqualTo(undefined);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SubClassOf(obo:XO_1 obo:UBERON_0000099)",
        "SubClassOf(obo:XO_1 ObjectSomeValuesFrom(obo:RO_0000001 obo:XO_1))",
        "AnnotationAssertion(obo:IAO_0000001 obo:XO_1 \"x\")",
        "ClassAssertion(obo:UBERON_0000099 obo:XO_2)"
      })
  void failsOnEachUndeclaredNameWhereAskedTo(String axiom) {
    String ontology =
        """
        Prefix(obo:=<http://purl.obolibrary.org/obo/>)
        Ontology(Declaration(Class(obo:XO_1)) Declaration(NamedIndividual(obo:XO_2)) %s)
        """;
    var project =
        new Project().with("xo-edit.owl", ontology.formatted(axiom)).with("xo-odk.yaml", "id: xo");
    // The kit itself passes these.
    assertThat(project.checked().getReview().getStatus()).isEqualTo(Status.PASSED);

    project.with("ontostream.yaml", "severities: {undeclared_entity: error}");
    assertThat(project.checked().getReview().getStatus()).isEqualTo(Status.FAILED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      lowercase_definition | ex:Fan skos:definition "a mover of air" .
      multiple_definitions | ex:Fan skos:definition "A mover of air." , "A blower." .
      undeclared_entity    | ex:Machine a owl:Class . ex:Fan rdfs:subClassOf ex:Machin .
      deprecated_property_reference | ex:note a owl:AnnotationProperty ; owl:deprecated true . ex:Fan ex:note "x" .
      duplicate_definition | ex:a a ex:Fan ; skos:definition "A spare." . ex:b a ex:Fan ; skos:definition "A spare." .
      missing_label        | ex:Fan rdfs:label "fan" . ex:one a ex:Fan .
      """)
  void holdsEverythingToARuleThatTheSettingsName(String check, String statements) {
    Report report =
        new Project()
            .with(
                "o.ttl",
                PREFIXES
                    + "@prefix skos: <http://www.w3.org/2004/02/skos/core#> . ex:Fan a owl:Class ."
                    + statements)
            .with("ontostream.yaml", "severities: {%s: error}".formatted(check))
            .checked();

    assertThat(report.getReview().getStatus()).isEqualTo(Status.FAILED);
  }

  @Test
  void isIncompleteWhereTheKitsConfigurationCannotBeRead() {
    Report report = new Project().with("xo-edit.obo", TWINS).with("xo-odk.yaml", "id: [").checked();

    assertThat(report.getReview().getStatus()).isEqualTo(Status.INCOMPLETE);
  }

  @Test
  void passesWithNeitherAndLetsTheSettingsOverruleBoth() {
    var project = new Project().with("o.obo", TWINS);
    assertThat(project.checked().getReview().getStatus()).isEqualTo(Status.PASSED);

    project
        .with("profile.txt", "ERROR\tduplicate_label")
        .with("ontostream.yaml", "severities: {duplicate_label: note}");
    assertThat(level(project.checked(), "duplicate_label")).isEqualTo("NOTE");
  }

  @ParameterizedTest
  @CsvSource({"missing_definition, 1", "missing_label, 1", "multiple_labels, 0"})
  void aSeverityAsksForARuleButNotForOboStyle(String check, int faults) {
    String turtle =
        """
        PREFIX : <http://plant.example/o#> PREFIX owl: <http://www.w3.org/2002/07/owl#>
        PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
        :M1 a owl:Class ; skos:prefLabel "machine" ; skos:definition "A thing that works." .
        :Pump a owl:Class ; rdfs:label "pump"@en , "Pumpe"@de ; skos:definition "It moves liquids." .
        :Fan a owl:Class ; rdfs:subClassOf :M1 .
        """;
    var project =
        new Project()
            .with("o.ttl", turtle)
            .with("ontostream.yaml", "severities: {" + check + ": error}");

    assertThat(project.found(check))
        .hasSize(faults)
        .allMatch(found -> found.startsWith("ERROR 5 "));
  }

  @Test
  void suppressesByPrefixedNameAndReportsWhatMatchesNothing() {
    Report report =
        new Project()
            .with(
                "o.ttl",
                PREFIXES
                    + "ex:A a owl:Class ; rdfs:label 'pump' .\nex:B a owl:Class ; rdfs:label 'pump' .")
            .with(
                "ontostream.yaml",
                """
            suppress:
              - {check: duplicate_label, term: "ex:A", reason: Merged next year.}
              - {check: invalid_xref, term: "ex:A", reason: Mended since.}
              - {check: duplicate_label, term: "xe:B", reason: Misspelt.}
            """)
            .checked();

    assertThat(Project.found(report, "duplicate_label"))
        .singleElement()
        .asString()
        .startsWith("WARNING 4 ");
    assertThat(Project.found(report, "invalid_settings"))
        .satisfiesExactly(
            typo -> assertThat(typo).startsWith("WARNING 4 ").contains("xe:B matches nothing"),
            stale -> assertThat(stale).startsWith("NOTE 3 ").contains("no finding of that check"));
  }
}
