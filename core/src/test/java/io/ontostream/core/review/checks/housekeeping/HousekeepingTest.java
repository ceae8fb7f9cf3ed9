package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.review.checks.housekeeping.Project.PREFIXES;
import static io.ontostream.core.review.checks.housekeeping.Project.level;
import static io.ontostream.core.review.checks.housekeeping.Project.obo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.patch.Patcher;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.revision.Checker;
import io.ontostream.core.revision.Extractor;
import io.ontostream.events.Finding;
import io.ontostream.events.Repair;
import io.ontostream.events.Report;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HousekeepingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      duplicate_label         ; 1|name: pump|is_obsolete: true               ; 2|name: pump|is_obsolete: true
      duplicate_exact_synonym ; 1|name: fan|synonym: "PU" EXACT OMO:0003000 [] ; 2|name: pump|synonym: "PU" EXACT []
      duplicate_exact_synonym ; 1|synonym: "unit" EXACT []|is_obsolete: true ; 2|synonym: "unit" EXACT []
      duplicate_label_synonym ; 1|name: pump                                 ; 2|synonym: "Pump" EXACT []
      dangling_replacement    ; 1|is_obsolete: true|replaced_by: OTHER:0000001 ; 2|name: pump
      dangling_replacement    ; 1|is_obsolete: true|replaced_by: XO:0000009  ; 2|name: pump|alt_id: XO:0000009
      duplicate_id            ; 1|name: fan|alt_id: XO:0000009               ; 2|name: pump
      invalid_xref            ; 1|xref: https://plant.example/a              ; 2|xref: ISO_EN:14224.1
      missing_label           ; 1|is_obsolete: true                          ; 2|name: pump
      undeclared_entity       ; 1|name: fan|is_a: OTHER:0000001              ; 2|name: pump
      multiple_asserted_superclasses ; 1|is_a: XO:0000002|is_a: OTHER:0000001 ; 2|name: pump
      """)
  void staysSilentNextToTheFault(String check, String first, String second) {
    assertThat(new Project().with("o.obo", obo(first, second)).found(check)).isEmpty();
  }

  @Test
  void holdsAnOntologyOfAnotherSchoolToItsOwnHabits() {
    String terms =
        IntStream.range(0, 10)
            .mapToObj(
                n ->
                    "ex:T%d a owl:Class ; rdfs:label 'kind %1$d'@en, 'Art %1$d'@de ; rdfs:comment 'Kind %1$d.' .\n"
                        .formatted(n))
            .collect(joining());
    var project =
        new Project()
            .with("o.ttl", PREFIXES + terms + "ex:Pump a owl:Class ; rdfs:subClassOf ex:T1 .");
    Report report = project.checked();

    assertThat(Project.found(report, "missing_definition"))
        .containsExactly("NOTE 13 It has no definition. Write one.");
    assertThat(Project.found(report, "missing_label")).hasSize(1);
    assertThat(Project.found(report, "multiple_labels")).isEmpty();
    assertThat(project.with("profile.txt", "INFO\tmultiple_labels").found("multiple_labels"))
        .hasSize(10);
  }

  @Test
  void reportsAnAlternativeIdThatIsInUse() {
    assertThat(
            new Project()
                .with("o.obo", obo("1|name: fan|alt_id: XO:0000002", "2|name: pump"))
                .found("duplicate_id"))
        .singleElement()
        .asString()
        .startsWith("WARNING 6 ")
        .contains("'pump'");
  }

  @Test
  void aProfileAllowsTranslationsOfADefinitionThatIsNotObos() {
    String turtle =
        "<http://plant.example/o#Fan> a <http://www.w3.org/2002/07/owl#Class> ; <http://www.w3.org/2004/02/skos/core#definition> 'A blower.'@en , 'Un soplador.'@es .";

    assertThat(
            new Project()
                .with("o.ttl", turtle)
                .with("profile.txt", "ERROR\tmultiple_definitions")
                .found("multiple_definitions"))
        .isEmpty();
  }

  @Test
  void reportsEachStanzaThatRepeatsAnId() {
    String thrice = obo("1|name: fan", "1|name: fan", "1|name: fan");

    assertThat(new Project().with("o.obo", thrice).found("duplicate_id")).hasSize(2);
  }

  @Test
  void reportsADeprecatedPropertyInTheHeaderAndOnAnAxiom() {
    String ontology =
        """
        Prefix(:=<http://plant.example/o#>)
        Ontology(<http://plant.example/o> Annotation(:old "y")
        Declaration(AnnotationProperty(:old)) AnnotationAssertion(owl:deprecated :old "true"^^xsd:boolean)
        Declaration(Class(:Pump)) Declaration(Class(:Machine))
        SubClassOf(Annotation(:old "z") :Pump :Machine))
        """;

    assertThat(
            new Project()
                .with("o.ofn", ontology)
                .with("profile.txt", "ERROR\tdeprecated_property_reference")
                .found("deprecated_property_reference"))
        .hasSize(2)
        .allMatch(found -> found.startsWith("ERROR"));
  }

  @Test
  void reportsOnAnAnnotationPropertyWhichHasNoVerdict() {
    String property = "\n[Typedef]\nid: XO:0000005\nname: pump\nis_metadata_tag: true\n";

    assertThat(new Project().with("o.obo", obo("1|name: pump") + property).found("duplicate_label"))
        .anyMatch(found -> found.contains("XO_0000005>: “pump” is also the label"));
  }

  @Test
  void namesARelationThatHasNoTypedef() {
    String terms =
        "ontology: xo\n" + obo("1|name: fan|relationship: feeds XO:0000002", "2|name: duct");

    assertThat(level(new Project().with("o.obo", terms).checked(), "undeclared_entity"))
        .isEqualTo("WARNING");
  }

  @Test
  void findsTheSameWhicheverOfTwoValuesComesFirst() {
    Report one = new Project().with("o.obo", obo("1|name: fan|name: blower")).checked();
    Report other = new Project().with("o.obo", obo("1|name: blower|name: fan")).checked();

    assertThat(one.getVerdicts().get(0).getNewFindings())
        .isNotEmpty()
        .isEqualTo(other.getVerdicts().get(0).getNewFindings());
  }

  @ParameterizedTest
  @CsvSource({
    "1|name: pump, 1",
    "1|name: pump|is_a: XO:0000002, 1",
    "1|name: pump|alt_id: XO:0000002, 0"
  })
  void tellsADeletedTermFromAMergedOne(String left, int deleted) {
    ProjectFiles before = ProjectFiles.ofText("o.obo", obo("1|name: pump", "2|name: fan"));
    Report report = Checker.check(ProjectFiles.ofText("o.obo", obo(left)), before, step -> {});

    assertThat(Project.found(report, "deleted_term")).hasSize(deleted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      o.obo ; 1|name: pump|is_obsolete: true ; name: obsolete pump
      o.obo ; 1|name: pump|xref: ISO: 14224|xref: ISO:1 ; xref: ISO:14224
      o.obo ; 1|name: pump|def: "A machine. " [ISO:1] ; def: "A machine." [ISO:1]
      o.ttl ; ex:A a owl:Class . ex:A rdfs:label "pump "@en . ; "pump"@en
      o.ttl ; ex:A a owl:Class . ex:A owl:deprecated "true" . ; true
      """)
  void offersARepairThatCanBeWrittenIntoTheFile(String file, String text, String mended) {
    ProjectFiles files =
        ProjectFiles.ofText(file, file.endsWith(".obo") ? obo(text) : PREFIXES + text);
    Repair repair =
        Checker.check(files, null, step -> {}).getVerdicts().get(0).getFindings().stream()
            .map(Finding::getRepair)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();

    ProjectFiles after =
        Patcher.apply(Patcher.Version.of(files), Findings.edit(repair)).orElseThrow().files();

    assertThat(new String(after.files().get(file), UTF_8)).contains(mended);
    assertThat(Checker.check(after, null, step -> {}).getVerdicts().get(0).getFindings())
        .allMatch(finding -> finding.getRepair() == null);
  }

  @Test
  void findsAfterAnyEditsWhatAFreshReviewFinds() {
    List<String> clauses =
        List.of(
            "name: pump",
            "name: obsolete fan",
            "def: \"A machine.\" []",
            "synonym: \"pump\" EXACT []",
            "synonym: \"Pump\" EXACT []",
            "subset: slim",
            "is_obsolete: true",
            "replaced_by: XO:0000003",
            "alt_id: XO:0000004",
            "is_a: XO:0000005",
            "xref: no id");
    var random = new Random(18);
    var extractor = new Extractor();
    String[] terms = {"1", "2", "3", "4", "5"};
    for (int edit = 0; edit < 60; edit++) {
      int index = random.nextInt(terms.length);
      terms[index] =
          (1 + index + 5 * (random.nextInt(4) / 3))
              + clauses.stream()
                  .filter(any -> random.nextInt(4) == 0)
                  .map(clause -> "|" + clause)
                  .collect(joining());
      var project =
          new Project()
              .with(
                  "o.obo",
                  obo(terms)
                      .replaceFirst("\n", edit % 7 < 3 ? "\nsubsetdef: slim \"Slim\"\n" : "\n"));
      ProjectFiles files =
          (edit % 11 < 2 ? project.with("profile.txt", "ERROR\tduplicate_label") : project).files();

      assertThat(extractor.next(files, step -> {}).manifest())
          .as("edit %d", edit)
          .isEqualTo(Extractor.extract(files, step -> {}).manifest());
    }
  }
}
