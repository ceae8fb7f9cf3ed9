package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import io.ontostream.cli.output.Json;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Manuals as vendors lay them out, and the example site's. */
class ManualFilesTest {
  @TempDir Path cache;

  @ParameterizedTest
  @CsvSource({
    "absent-error-code, manuals",
    "docx-merged-cells, manuals",
    "docx-merged-cells, manuals-html",
    "spreadsheet-skipped, manuals",
    "superscripts, manuals",
    "superscripts, manuals-html",
    "superscripts, manuals-pdf",
    "two-column-pdf, manuals"
  })
  void givesWhatTheCaseExpects(String name, String manuals) throws Exception {
    Path fault = Path.of(Resources.getResource("faults/manuals/" + name).toURI());
    JsonNode expected = Json.MAPPER.readTree(fault.resolve("case.json").toFile());
    String question = Iterables.getLast(expected.get("command")).asText();

    Run run = ask(fault.resolve("site.ttl"), fault.resolve(manuals), question);

    assertThat(run.status()).isEqualTo(expected.get("exit").asInt());
    expected.get("has").forEach(text -> assertThat(run.out()).contains(text.asText()));
    expected.get("lacks").forEach(text -> assertThat(run.out()).doesNotContain(text.asText()));
  }

  @ParameterizedTest
  @CsvSource({
    "What pressure does the boiler normally run at?, 12 bar",
    "What is the design pressure of the boiler?, 16 bar",
    "minimum flow for P-101A, 12 m³/h",
    "minimum flow for P-401, 5 m³/h",
    "What is the minimum flow of the pump?, ''",
    "What is the maximum flow through a pump?, ''",
    "What is the design pressure of the filter?, ''",
    "Why is the differential pressure low?, ''"
  })
  void answersEachExampleUnitFromItsOwnManualOrNotAtAll(String question, String answer)
      throws Exception {
    Run run = ask(Examples.PLANT, Examples.PLANT.resolveSibling("manuals"), question);

    assertThat(run.json().get(0).get("answer").asText()).isEqualTo(answer);
  }

  private Run ask(Path ontology, Path manuals, String question) {
    return Run.of(
        "ask",
        "--ontology",
        ontology,
        "--documents",
        manuals,
        "--cache",
        cache,
        "--format=json",
        question);
  }
}
