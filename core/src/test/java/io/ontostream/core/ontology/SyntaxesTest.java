package io.ontostream.core.ontology;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ontostream.core.ontology.Samples.Sample;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

class SyntaxesTest {
  private static final String SAMPLES = "io.ontostream.core.ontology.Samples#all";
  private static final OWLClass PUMP = FACTORY.getOWLClass(Samples.OBO + "P_2");
  private static final OWLAxiom PARENT = axiom("SubClassOf(<~P_2> <~P_1>)");
  private static final OWLAxiom RESTRICTION =
      axiom("SubClassOf(<~P_2> ObjectSomeValuesFrom(<~P_4> <~P_3>))");

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void readsTheSameOntologyHoweverItIsSavedOrNamed(Sample sample) throws IOException {
    String text = sample.text();
    for (ProjectFiles files :
        List.of(
            ProjectFiles.ofText(sample.name(), text),
            ProjectFiles.ofText(sample.name(), text.replace("ü", "u\u0308")),
            ProjectFiles.ofText("plant.owl", "\uFEFF\r\n\r\n" + text.replace("\n", "  \r\n")),
            ProjectFiles.ofText(sample.name(), text.replace('\n', '\r').strip()),
            Samples.file(sample.name(), text.getBytes(UTF_16)),
            Samples.file(sample.name() + ".gz", Samples.gzip(text.getBytes(UTF_8))))) {
      LoadedOntology loaded = Loader.load(files);

      assertThat(loaded.merged().logicalAxioms().map(OWLAxiom.class::cast))
          .containsExactlyInAnyOrder(PARENT, RESTRICTION);
      assertThat(loaded.ownTerms().stream().map(loaded.vocabulary()::label))
          .containsExactly("P_1", "pump", "P_3", "P_4");
      assertThat(loaded.definition(PUMP)).isEqualTo(new Definition("A Kühler.", ""));
      assertThat(loaded.problems()).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void findsTheLineOfEachAxiomWithinItsTermsSpan(Sample sample) {
    LoadedOntology loaded = Loader.load(ProjectFiles.ofText(sample.name(), sample.text()));

    assertThat(loaded.position(PUMP, PARENT).line()).isEqualTo(sample.line(sample.parent()));
    assertThat(loaded.position(PUMP, RESTRICTION).line())
        .isEqualTo(sample.line(sample.restriction()));
    assertThat(loaded.position(PUMP).line()).isEqualTo(sample.line(firstMention(sample)));
    assertThat(loaded.position(PUMP).endLine())
        .isGreaterThanOrEqualTo(loaded.position(PUMP, RESTRICTION).endLine());
    assertThat(loaded.position(PUMP, axiom("SubClassOf(<~P_2> <~P_3>)")))
        .isEqualTo(loaded.position(PUMP));
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void namesTheLineOfAMergeConflict(Sample sample) {
    int line = sample.line(sample.parent());
    List<String> lines = new ArrayList<>(sample.text().lines().toList());
    lines.add(line - 1, "<<<<<<< HEAD");

    assertThatThrownBy(
            () -> Loader.load(ProjectFiles.ofText(sample.name(), String.join("\n", lines))))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageStartingWith(sample.name() + ":" + line + ": Not valid");
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void damagedFilesLoadOrAreRefusedInOneLine(Sample sample) {
    List<String> refusals = new ArrayList<>();
    Damage.fuzz(
        sample.text(),
        60,
        text -> {
          try {
            LoadedOntology loaded = Loader.load(ProjectFiles.ofText(sample.name(), text));
            List<String> written = loaded.merged().axioms().map(Axioms::write).toList();
            assertThat(Axioms.read(written)).hasSameSizeAs(written);
          } catch (UnusableInputException e) {
            refusals.add(e.getMessage());
            assertThat(e.getMessage())
                .matches("plant\\.\\w+:\\d+: [^\\n]{10,320}")
                .doesNotContain("Exception");
          }
        });
    assertThat(refusals).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "# nothing\n",
        "404: Not Found",
        "<html><body>Moved</body></html>",
        "[]",
        "{}",
        "@prefix : <a:> ."
      })
  void refusesWhatIsNoOntologyUnderAnyName(String text) {
    for (String name : List.of("a.owl", "a.ttl", "a.obo", "a.omn", "a.ofn", "a.jsonld", "a.rdf")) {
      assertThatThrownBy(() -> Loader.load(ProjectFiles.ofText(name, text)), name)
          .isInstanceOf(UnusableInputException.class);
    }
  }

  @Test
  void blamesAMisspeltManchesterKeywordAndNotTheNameBeforeIt() {
    String text = "Prefix: : <a:>\nOntology:\nClass: :Vessel\nClass: :Tank\n  SubClasOf: :Vessel\n";

    assertThatThrownBy(() -> Loader.load(ProjectFiles.ofText("a.omn", text)))
        .hasMessage("a.omn:5: Not valid Manchester syntax: did not expect \"SubClasOf:\".");
  }

  @Test
  void readsManchesterNamesThatOnlyAMissingImportDeclares() {
    String frames =
        "Class: :Pump SubClassOf: :Machine, :hasPart some :Seal, :weight some xsd:integer";

    LoadedOntology loaded =
        Loader.load(
            ProjectFiles.ofText(
                "a.omn", "Prefix: : <a:>\nOntology: <a:o>\nImport: <a:absent>\n" + frames));

    assertThat(loaded.merged().getLogicalAxiomCount()).isEqualTo(3);
    assertThatThrownBy(
            () ->
                Loader.load(
                    ProjectFiles.ofText("a.omn", "Prefix: : <a:>\nOntology: <a:o>\n" + frames)))
        .hasMessageContaining("a.omn:3")
        .hasMessageContaining(":Machine is not declared");
  }

  @Test
  void honoursADeclaredEncodingAndRefusesAFalseOne() {
    String text = Samples.all().get(1).text();
    byte[] declared =
        text.replace("\"1.0\"", "\"1.0\" encoding=\"ISO-8859-1\"")
            .getBytes(StandardCharsets.ISO_8859_1);

    assertThat(Loader.load(Samples.file("a.owl", declared)).definition(PUMP).text())
        .isEqualTo("A Kühler.");
    assertThatThrownBy(
            () -> Loader.load(Samples.file("a.owl", text.getBytes(StandardCharsets.ISO_8859_1))))
        .hasMessageStartingWith("a.owl:10: Encoding error");
  }

  @Test
  void readsOnAfterAnOboInstance() {
    LoadedOntology loaded =
        Loader.load(
            ProjectFiles.ofText("a.obo", "[Instance]\nid: P:9\n\n[Term]\nid: P:2\nisa: P:1\n"));

    assertThat(loaded.ownTerms()).containsExactly(PUMP);
    assertThat(loaded.problems()).extracting(Problem::getLine).containsExactlyInAnyOrder(1, 6);
  }

  private static String firstMention(Sample sample) {
    return sample.name().endsWith(".obo") ? "P:2" : "P_2";
  }

  private static OWLAxiom axiom(String text) {
    return Axioms.read(text.replace("~", Samples.OBO));
  }
}
