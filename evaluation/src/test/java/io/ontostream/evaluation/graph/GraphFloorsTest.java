package io.ontostream.evaluation.graph;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.evaluation.Evaluation;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphFloorsTest {
  @ParameterizedTest
  @CsvSource({"bakery, 30", "bicycles, 43", "campus, 28", "trees, 7"})
  void answersAsManyAsBeforeAndNoneWrongly(String set, int right) throws IOException {
    JsonNode score =
        Evaluation.run("eval", "graph", Evaluation.corpus("graphs").resolve(set), "--format=json")
            .json()
            .get(0);

    assertThat(score.get("right").asInt()).isGreaterThanOrEqualTo(right);
    assertThat(score.get("wrong").asInt()).isZero();
  }
}
