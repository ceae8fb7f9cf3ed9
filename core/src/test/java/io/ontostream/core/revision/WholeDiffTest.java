package io.ontostream.core.revision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.review.checks.housekeeping.Project;
import io.ontostream.events.Counts;
import io.ontostream.events.Difference;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.Review;
import io.ontostream.events.Status;
import io.ontostream.events.TermChange;
import io.ontostream.events.Verdict;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WholeDiffTest {
  private static final String PREFIXES =
      """
      @prefix : <http://plant.example/o#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
      @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix dct: <http://purl.org/dc/terms/> .
      @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      """;
  private static final String PLANT =
      """
      :Pump a owl:Class ; rdfs:label "pump" . :Seal a owl:Class ; owl:disjointWith :Pump .
      :flow a owl:DatatypeProperty . :feeds a owl:ObjectProperty .
      """;
  private static final String EMPTY_CLASS = ":Odd a owl:Class ; rdfs:subClassOf :Pump , :Seal .";

  @Test
  void showsAnnotationsAndLeavesThoseThatUseARenamedThingAlone() {
    String before =
        """
        :note a owl:AnnotationProperty ; rdfs:label "remark" .
        :Pump skos:scopeNote "Wet only."@en ; skos:example "P-1" ; rdfs:seeAlso :Seal . :Seal :note "Old." .
        """;
    String after = before.replace("Wet only", "Dry only").replace("skos:example \"P-1\" ;", "");

    assertThat(edits(since(before, after.replace("remark", "editor note"))))
        .containsExactly(
            "pump CHANGED example: P-1 > null",
            "pump CHANGED scopeNote: Wet only. @en > Dry only. @en",
            "editor note CHANGED label: remark > editor note");
  }

  @Test
  void showsEachOboClauseOnceAndADefinitionsSources() {
    String before =
        """
        format-version: 1.2
        ontology: plant
        subsetdef: slim "Few"

        [Term]
        id: PL:1
        name: pump
        def: "Moves fluid." [PMID:1]
        synonym: "mover" RELATED []
        xref: ISO:9
        """;
    String after =
        before
            .replace("name: pump", "name: fluid pump")
            .replace("PMID:1", "PMID:2")
            .replace("RELATED", "EXACT")
            .replace("xref: ISO:9", "subset: slim");

    assertThat(
            String.join("\n", edits(check("p.obo", before, after)))
                .lines()
                .filter(line -> line.startsWith("fluid pump")))
        .hasSize(6)
        .anyMatch(line -> line.endsWith(": pump > fluid pump"))
        .anyMatch(line -> line.endsWith("[hasDbXref: PMID:1] > … [hasDbXref: PMID:2]"))
        .anyMatch(line -> line.endsWith("ISO:9 > null"))
        .anyMatch(line -> line.endsWith("null > slim"))
        .anyMatch(line -> line.matches("(?i).*exact.*null > mover"))
        .anyMatch(line -> line.matches("(?i).*related.*mover > null"));
  }

  @Test
  void showsIndividualsNamedOrNot() {
    String before =
        """
        :p1 a :Pump ; rdfs:label "P-1" ; :flow 5 ; :feeds [ a :Pump ; :flow 7 ] .
        :p2 a :Pump ; rdfs:label "P-2" .
        [] a :Seal ; :flow 1 .
        """;
    String after =
        """
        [] a :Seal ; :flow 2 .
        :p1 a :Pump ; rdfs:label "P-1" ; :flow 6 ; :feeds [ a :Pump ; :flow 8 ] .
        """;

    assertThat(edits(since(before, after)))
        .contains(
            "P-1 CHANGED flow: 5 (integer) > 6 (integer)",
            "P-1 CHANGED feeds: [flow: 7 (integer); type: pump] > [flow: 8 (integer); type: pump]",
            "P-2 REMOVED type: pump > null",
            "an anonymous individual REMOVED flow: 1 (integer) > null",
            "an anonymous individual ADDED flow: null > 2 (integer)");
    assertThat(since(before, "\n\n" + before).getVerdicts()).isEmpty();
  }

  @Test
  void showsTheHeaderThoughItsIriChanges() {
    Report report =
        since(
            "<http://plant.example/a> a owl:Ontology ; dct:license <http://licence.example/by> ; dct:title \"Plant\" .",
            "<http://plant.example/b> a owl:Ontology ; dct:title \"Plant\" .");

    assertThat(report.getReview().getHeaders()).hasSize(1);
    assertThat(
            report.getReview().getHeaders().get(0).getDifferences().stream()
                .map(WholeDiffTest::words))
        .containsExactly(
            "license: http://licence.example/by > null",
            "ontologyIRI: http://plant.example/a > http://plant.example/b");
  }

  @Test
  void seesAnEditOfWhatIsTooLargeToShow() {
    String many =
        IntStream.range(0, 3000)
            .mapToObj(i -> ":Pump skos:example \"" + i + "\" .")
            .collect(joining("\n"));
    String web =
        IntStream.range(0, 400)
            .mapToObj(i -> "_:n%d :feeds _:n%d .".formatted(i / 20, i % 20))
            .collect(joining("\n", ":p1 :feeds _:n0 .", ""));

    assertThat(edits(since(many, many.replace("\"2999\"", "\"x\""))))
        .singleElement()
        .asString()
        .contains("too many to show");
    assertThat(edits(since(web, web + "_:n0 :flow 1 .")))
        .anyMatch(edit -> edit.startsWith("p1 CHANGED feeds"));
  }

  @Test
  void aWarmExtractorSeesAnEditOfAnAnnotationAlone() {
    Drafts drafts = new Drafts().review(files(":Pump skos:example \"A\" ."), step -> {}).drafts();

    assertThat(edits(drafts.review(files(":Pump skos:example \"B\" ."), step -> {}).report()))
        .containsExactly("pump CHANGED example: A > B");
  }

  @Test
  void tracesAConsequenceToTheEditThatCausedIt() {
    String kinds =
        ":Machine a owl:Class . :Jet a owl:Class ; rdfs:subClassOf :Pump . :Seal rdfs:comment \"A\" .";

    assertThat(since(kinds, kinds + ":Pump rdfs:subClassOf :Machine .").getVerdicts())
        .filteredOn(verdict -> verdict.getLabel().equals("Jet"))
        .singleElement()
        .returns(TermChange.AFFECTED, Verdict::getChange)
        .returns("http://plant.example/o#Pump", Verdict::getCause);
  }

  @Test
  void whatARuleOfStyleNoLongerAsksForIsNotFixed() {
    String header = "<http://plant.example/o> a owl:Ontology . :Bare a owl:Class .";
    String defined =
        IntStream.range(0, 10)
            .mapToObj(":C%1$d a owl:Class ; rdfs:comment \"A part of size %1$d.\" ."::formatted)
            .collect(joining());

    assertThat(since(header, header + defined).getReview().getNewProblems())
        .anyMatch(problem -> "missing_ontology_title".equals(problem.getCheck()));
    assertThat(since(header + defined, header).getReview().getFixedProblems()).isEmpty();
  }

  @Test
  void whatAnInconsistencyOrAMissingImportHidesIsNotFixed() {
    Report report = since(EMPTY_CLASS, EMPTY_CLASS + ":x a :Odd .");

    assertThat(report.getReview().getCounts())
        .returns(0, Counts::getFixedFindings)
        .returns(1, Counts::getNewErrors)
        .returns(1, Counts::getErrors);
    assertThat(report.getVerdicts())
        .flatMap(Verdict::getUnevaluatedFindings)
        .anyMatch(finding -> finding.getCodes().contains("UNSATISFIABLE"));
    String lost =
        ":Odd a owl:Class . <http://plant.example/o> a owl:Ontology ; owl:imports <http://gone.example/o> .";
    assertThat(since(EMPTY_CLASS, lost).getVerdicts())
        .flatMap(Verdict::getFixedFindings)
        .noneMatch(finding -> finding.getCodes().contains("UNSATISFIABLE"));
    assertThat(since(EMPTY_CLASS, "<broken").getReview())
        .returns(Status.UNUSABLE, review -> review.getStatus())
        .returns(0, review -> review.getCounts().getFixedFindings());
  }

  @Test
  void aProblemIsFixedOnlyWhereItCouldHaveBeenFound() {
    String clash = ":x a :Pump , :Seal .";

    assertThat(since(clash, ":x a :Pump .").getReview())
        .returns(1, review -> review.getCounts().getFixedFindings())
        .extracting(review -> review.getFixedProblems().stream().map(Problem::getCode).toList())
        .isEqualTo(List.of("INCONSISTENT"));
    assertThat(since(clash, clash.replace(":x", ":y")).getReview().getFixedProblems()).isEmpty();
  }

  @Test
  void aChangeToAnOntologyThatIsAlreadyInconsistentNeverPasses() {
    String clash = ":x a :Pump , :Seal .";

    assertThat(since(clash, clash + EMPTY_CLASS).getReview().getSinceStatus())
        .isEqualTo(Status.INCOMPLETE);
  }

  @Test
  void aChangeToACopyAloneNeverPasses() {
    String sound = PREFIXES + "<http://plant.example/o> a owl:Ontology ." + PLANT;
    String edited = sound + ":Fan a owl:Class ; rdfs:subClassOf :Pump .";
    BiFunction<String, String, ProjectFiles> copies =
        (one, other) -> new Project().with("a.ttl", one).with("b.ttl", other).files();
    ProjectFiles before = copies.apply(sound, sound);

    Review ofTheCopy = Checker.check(copies.apply(sound, edited), before, step -> {}).getReview();
    Review ofBoth = Checker.check(copies.apply(edited, edited), before, step -> {}).getReview();

    assertThat(ofTheCopy.getSinceStatus()).isEqualTo(Status.INCOMPLETE);
    assertThat(ofTheCopy.getNewProblems()).extracting(Problem::getFile).containsExactly("b.ttl");
    assertThat(ofBoth.getSinceStatus()).isEqualTo(Status.PASSED);
    ProjectFiles alone = new Project().with("a.ttl", sound).files();
    assertThat(
            Checker.check(copies.apply(sound, edited), alone, step -> {})
                .getReview()
                .getSinceStatus())
        .isEqualTo(Status.INCOMPLETE);
  }

  @Test
  void aStatementAboutAnImportedTermIsAnEditOfIt() {
    String base =
        "<http://plant.example/base> a owl:Ontology . :Fan a owl:Class ; rdfs:label \"blower\" ; rdfs:comment \"A pump for air.\" ; rdfs:subClassOf :Pump .";
    String own =
        "<http://plant.example/o> a owl:Ontology ; owl:imports <http://plant.example/base> ."
            + PLANT;
    Function<String, ProjectFiles> with =
        more ->
            new ProjectFiles(
                new TreeMap<>(
                    Map.of(
                        "o.ttl",
                        (PREFIXES + own + more).getBytes(UTF_8),
                        "base.ttl",
                        (PREFIXES + base).getBytes(UTF_8))),
                List.of("o.ttl"));
    ProjectFiles edited = with.apply(":Fan rdfs:subClassOf :Machine ; rdfs:seeAlso \"page 4\" .");

    for (Report report :
        List.of(
            Checker.check(edited, with.apply(""), step -> {}),
            Checker.check(with.apply(""), edited, step -> {}))) {
      Verdict fan = Iterables.find(report.getVerdicts(), one -> one.getLabel().equals("blower"));
      assertThat(fan.getChange()).isEqualTo(TermChange.CHANGED);
      assertThat(fan.getDifferences())
          .map(edit -> edit.getBefore() == null ? edit.getAfter() : edit.getBefore())
          .containsExactlyInAnyOrder("Every blower is a machine.", "page 4");
    }
  }

  @Test
  void deletingAQueryFixesNoneOfItsRows() {
    Project project = new Project().with("o.ttl", PREFIXES + PLANT);
    ProjectFiles without = project.files();
    ProjectFiles with =
        project
            .with(
                "sparql/all-violation.sparql",
                "SELECT ?entity WHERE { ?entity a <http://www.w3.org/2002/07/owl#Class> }")
            .files();

    Report report = Checker.check(without, with, step -> {});

    assertThat(report.getReview().getCounts().getFixedFindings()).isZero();
    assertThat(report.getVerdicts()).flatMap(Verdict::getUnevaluatedFindings).hasSize(2);
  }

  @Test
  void aModuleInAnotherFolderTurnsNoRuleOff() {
    Project project =
        new Project()
            .with(
                "core/o.ttl",
                PREFIXES
                    + "<http://plant.example/o> a owl:Ontology . :Pump a owl:Class ; rdfs:subClassOf [ owl:onProperty :has ; owl:allValuesFrom :Pump ] , [ owl:onProperty :has ; owl:allValuesFrom owl:Thing ] . :has a owl:ObjectProperty ; rdfs:label \"has\" .")
            .with("core/profile.txt", "ERROR\tmissing_label")
            .with(
                "core/sparql/only-violation.sparql",
                "SELECT ?entity ?value WHERE { ?entity ?under ?value . ?value <http://www.w3.org/2002/07/owl#allValuesFrom> ?filler }")
            .with(
                "ext/ext.ttl",
                PREFIXES
                    + "<http://plant.example/ext> a owl:Ontology ; owl:imports <http://plant.example/o> . :Fan a owl:Class ; rdfs:label \"fan\" .");

    assertThat(project.found("sparql_violation")).hasSize(2);
    assertThat(project.found("missing_label")).singleElement().asString().startsWith("ERROR");
    assertThat(project.with("ext/profile.txt", "INFO\tmissing_label").found("undecided"))
        .singleElement()
        .asString()
        .contains("not followed");
  }

  @Test
  void aProofNamesEveryFileThatTakesPart() {
    String importing =
        "<http://plant.example/o> a owl:Ontology ; owl:imports <http://plant.example/base> , <http://plant.example/other> .";
    Map<String, byte[]> files =
        Map.of(
            "plant.ttl", (PREFIXES + importing + EMPTY_CLASS).getBytes(UTF_8),
            "base.ttl",
                (PREFIXES + "<http://plant.example/base> a owl:Ontology ." + PLANT).getBytes(UTF_8),
            "other.ttl",
                (PREFIXES
                        + "<http://plant.example/other> a owl:Ontology . :Fan rdfs:subClassOf :Pump .")
                    .getBytes(UTF_8));

    Report report =
        Checker.check(
            new ProjectFiles(new TreeMap<>(files), List.of("plant.ttl")), null, step -> {});

    assertThat(report.getVerdicts())
        .flatMap(Verdict::getFindings)
        .anyMatch(
            finding ->
                finding.getMessage().endsWith("These axioms are in base.ttl and plant.ttl."));
  }

  private static ProjectFiles files(String turtle) {
    return ProjectFiles.ofText("plant.ttl", PREFIXES + PLANT + turtle);
  }

  private static Report since(String before, String after) {
    return Checker.check(files(after), files(before), step -> {});
  }

  private static Report check(String name, String before, String after) {
    return Checker.check(
        ProjectFiles.ofText(name, after), ProjectFiles.ofText(name, before), step -> {});
  }

  private static List<String> edits(Report report) {
    return report.getVerdicts().stream()
        .flatMap(
            verdict ->
                verdict.getDifferences().stream()
                    .map(
                        each -> verdict.getLabel() + " " + verdict.getChange() + " " + words(each)))
        .toList();
  }

  private static String words(Difference each) {
    return each.getProperty() + ": " + each.getBefore() + " > " + each.getAfter();
  }
}
