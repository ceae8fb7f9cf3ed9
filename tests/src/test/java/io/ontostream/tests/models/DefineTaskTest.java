package io.ontostream.tests.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.tests.harness.Plant;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefineTaskTest {
  @AutoClose private final MockModel model = new MockModel();
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "A pump is a thing that has a seal as a part., MODEL",
    "A pump has only seals as parts., VERBALISER",
    "A pump is a seal., VERBALISER",
    "A pump has a seal and an impeller as parts., VERBALISER"
  })
  void aDefinitionIsUsedOnlyIfItStatesTheAxioms(String text, String source) throws IOException {
    model.follows(call -> MockModel.says("{'definition':'" + text + "'}"));

    JsonNode example =
        model.run("inject", Plant.save(folder, Plant.SOUND), "--format=json").closingLine();

    assertThat(example.get("source").asText()).isEqualTo(source);
    assertThat(example.get("definition").asText().equals(text)).isEqualTo(source.equals("MODEL"));
  }
}
