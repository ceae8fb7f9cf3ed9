package io.ontostream.core.ontology.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Samples;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @Test
  void readsEverySetting() {
    Settings settings =
        read(
            """
            \uFEFFdefinition-properties: [skos:definition, IAO:0000115, "http://plant.example/o#meaning"]
            languages: [no, en-GB]
            severities:
              TRIVIAL_UNIVERSAL: Error
            suppress:
              - code: missing_axiom
                term: http://plant.example/o#Pump
                reason: Seals are modelled next year.
            imports-only: ./upper/
            questions: asked.txt
            inject: true
            """);

    assertThat(settings)
        .isEqualTo(
            new Settings(
                List.of(),
                List.of(
                    "http://www.w3.org/2004/02/skos/core#definition",
                    Samples.OBO + "IAO_0000115",
                    "http://plant.example/o#meaning"),
                List.of("no", "en-GB"),
                Map.of("TRIVIAL_UNIVERSAL", Severity.ERROR),
                List.of(
                    new Settings.Suppression(
                        "MISSING_AXIOM",
                        "http://plant.example/o#Pump",
                        "Seals are modelled next year.",
                        "ontostream.yaml",
                        6)),
                List.of("upper"),
                "asked.txt",
                true,
                Reasoning.UNSET));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "# nothing yet", "---\n", "suppress:\nseverities:\n"})
  void takesNothingForTheDefaults(String text) {
    assertThat(read(text)).isEqualTo(Settings.DEFAULT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          language: de                                  | There is no setting "language". Use one of:
          languages: de, en                             | is not a language tag
          severities: {WRONG_TREM: note}                | There is no code or check "WRONG_TREM"
          severities: {WRONG_TERM: fatal}               | Use one of: note, warning, error
          suppress: [{code: WRONG_TERM, term: "urn:a"}] | needs a reason
          definition-properties: meaning                | is not an IRI
          inject: false                                 | is given twice
          languages: de: en                             | Not valid YAML
          """)
  void refusesWhatItDoesNotUnderstandWithItsLine(String line, String message) {
    assertThatThrownBy(() -> read("inject: true\n" + line))
        .hasMessageStartingWith("ontostream.yaml:2: ")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "&a {<<: *a, inject: maybe}",
        "&a {suppress: {<<: *a}}",
        "suppress: &a [*a]",
        "<<: text",
        "<<: [[a]]",
        "{<<: {[a]: b}}"
      })
  void refusesAliasesAndMergesThatMakeNoSense(String text) {
    assertThatThrownBy(() -> read(text)).isInstanceOf(UnusableInputException.class);
  }

  @Test
  void warnsOfADefinitionPropertyThatNothingUses() {
    ProjectFiles project =
        ProjectFiles.ofText(
            "a.ttl", Samples.TURTLE_PREFIXES + ":Pump a owl:Class ; skos:definition 'It pumps.' .");
    project
        .files()
        .put(Settings.FILE_NAME, "definition-properties: skos:definiton".getBytes(UTF_8));

    assertThat(Loader.load(project).problems())
        .extracting(Problem::getCode)
        .containsExactly("INVALID_SETTINGS");
  }

  private static Settings read(String text) {
    return Samples.file(Settings.FILE_NAME, text.getBytes(UTF_8)).settings();
  }
}
