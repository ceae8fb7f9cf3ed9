package io.ontostream.evaluation.answers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Floors on three sites with tagged units, and on a consumer's manual. */
class AnswerFloorsTest {
  @TempDir Path cache;

  @ParameterizedTest
  @CsvSource({
    "hospital, 52, 37, 1",
    "quarry, 58, 37, 3",
    "utilities, 49, 26, 0",
    "tablet, 41, 15, 3"
  })
  void holdsItsScore(String name, int right, int declined, int wrong) throws IOException {
    Path site = Evaluation.corpus("answers").resolve(name);

    JsonNode score =
        Evaluation.run(
                "eval",
                "site",
                site.resolve("questions.jsonl"),
                "--format=json",
                "--ontology=" + site.resolve("ontology"),
                "--documents=" + site.resolve("documents"),
                "--cache=" + cache)
            .json()
            .get(0);

    assertThat(score.get("right").asInt()).isGreaterThanOrEqualTo(right);
    assertThat(score.get("declined").asInt()).isGreaterThanOrEqualTo(declined);
    assertThat(score.get("wrong").asInt()).isLessThanOrEqualTo(wrong);
  }
}
