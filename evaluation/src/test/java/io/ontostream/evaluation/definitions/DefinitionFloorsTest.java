package io.ontostream.evaluation.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import io.ontostream.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each floor lets one more case fail than does today. {@code eval definitions --misses} lists the
 * cases that fail.
 */
class DefinitionFloorsTest {
  private static Map<String, JsonNode> groups;

  @BeforeAll
  static void scoreTheCorpus(@TempDir Path folder) throws IOException {
    Evaluation scores =
        Evaluation.run(
            "eval",
            "definitions",
            Evaluation.corpus("definitions"),
            "--format=json",
            "--cache=" + folder.resolve("vectors"));
    groups = Maps.uniqueIndex(scores.json(), row -> row.get("group").asText());
  }

  @ParameterizedTest
  @CsvSource({
    "ALIGNED,          /quiet,      89",
    "MISSING_AXIOM,    /located,    91",
    "UNDEFINED_AXIOM,  /located,    97",
    "MISUSED_OPERATOR, /located,    91",
    "WRONG_TERM,       /located,    86",
    "all,              /located,    93.5",
    "all,              /pitfall/f1, 87"
  })
  void theScoreStaysAboveItsFloor(String group, String measure, double floor) {
    assertThat(groups.get(group).requiredAt(measure).asDouble()).isGreaterThanOrEqualTo(floor);
  }
}
