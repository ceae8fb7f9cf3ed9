package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import io.ontostream.cli.output.Json;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as repositories really hold them. */
class RepositoryFilesTest {
  private static final String PREFIXES =
      """
      @prefix : <http://plant.example/o#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
      @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "no-rdf-element",
        "lfs-pointer",
        "skos-only",
        "longest-rewrite",
        "empty-comment",
        "odk-layout",
        "obo-idspace"
      })
  void givesWhatTheCaseExpects(String name) throws Exception {
    JsonNode expected = Json.MAPPER.readTree(fault(name).resolve("case.json").toFile());

    Run run = Run.of("check", fault(name).resolve(expected.at("/command/1").asText()));

    assertThat(run.status()).as(run.out()).isEqualTo(expected.get("exit").asInt(run.status()));
    expected.get("has").forEach(text -> assertThat(run.out()).contains(text.asText()));
    expected.get("lacks").forEach(text -> assertThat(run.out()).doesNotContain(text.asText()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "text", "markdown", "sarif"})
  void reportsEachSlipOfHousekeeping(String format) throws Exception {
    Path files = fault("housekeeping");
    Run run =
        Run.of(
            "check",
            files.resolve("after.obo"),
            "--since",
            files.resolve("before.obo"),
            "--fail-on",
            "warning",
            "--format",
            format);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "is also the label of",
            "two definitions",
            "two labels",
            "Give it one",
            "PO 9999999",
            "was deleted",
            "7777777",
            "An earlier stanza",
            "ends in 99",
            "0000404",
            "still has this axiom");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "markdown", "sarif"})
  void namesTheJudgedFilesInEveryFormat(String format) throws Exception {
    Run run = Run.of("check", fault("odk-layout").resolve("repo"), "--format", format);

    assertThat(run.out())
        .contains("src/ontology/bake-edit.owl", "components/ovens.owl")
        .doesNotContain("upr_import", "bake-full");
  }

  @Test
  void aReviewOfNoTermsIsIncompleteAndItsSarifCanStillBeUploaded() throws IOException {
    Path file = Files.writeString(folder.resolve("o.ttl"), PREFIXES + ":o a owl:Ontology .");

    Run run = Run.of("check", file, "--format", "sarif");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out())
        .contains("No term was reviewed")
        .doesNotContain("primaryLocationLineHash");
    assertThat(run.json().get(0).at("/runs/0/invocations/0/executionSuccessful").asBoolean())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "skos:broader a owl:ObjectProperty . skos:related a owl:ObjectProperty ."})
  void reviewsConceptsHoweverTheirLinksAreDeclared(String declarations) throws IOException {
    String concepts =
        """
        :wear a skos:Concept ; skos:related :pitting .
        :corrosion a skos:Concept ; skos:broader :wear .
        :pitting a skos:Concept ; skos:broader :corrosion .
        """;
    Path file = Files.writeString(folder.resolve("o.ttl"), PREFIXES + declarations + concepts);

    assertThat(Run.of("check", file).out())
        .contains("pitting: It is both related to 'wear'", "1 warning");
  }

  @ParameterizedTest
  @CsvSource({
    "treat-xrefs-as-is_a: UP, UNSATISFIABLE",
    "treat-xrefs-as-equivalent: UP, UNSATISFIABLE",
    "treat-xrefs-as-genus-differentia: UP part_of XO:2, UNSATISFIABLE",
    "owl-axioms: Ontology(SubClassOf(<http://purl.obolibrary.org/obo/XO_1> <http://purl.obolibrary.org/obo/UP_1>)), UNSATISFIABLE",
    "treat-xrefs-as-has-subclass: UP, is not expanded",
    "treat-xrefs-as-is_a: OTHER, PASSED"
  })
  void followsAnOboHeadersMacro(String header, String expected) throws IOException {
    String obo = "format-version: 1.4\n%s\n\n[Term]\nid: XO:1\nxref: UP:1\ndisjoint_from: UP:1\n";
    Path file = Files.writeString(folder.resolve("o.obo"), obo.formatted(header));

    assertThat(Run.of("check", file, "--all").out()).contains(expected);
  }

  private static Path fault(String name) throws URISyntaxException {
    return Path.of(Resources.getResource("faults/repositories/" + name).toURI());
  }
}
