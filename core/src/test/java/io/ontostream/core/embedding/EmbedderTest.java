package io.ontostream.core.embedding;

import static io.ontostream.core.embedding.Embedder.cosine;
import static io.ontostream.core.embedding.Embedder.embed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.model.embedding.onnx.allminilml6v2q.AllMiniLmL6V2QuantizedEmbeddingModel;
import java.util.List;
import org.junit.jupiter.api.Test;

class EmbedderTest {
  @Test
  void agreesWithTheStockWrapper() {
    Djl.stayOffline();
    String text = "The pump's seal leaks at 3.5 bar.";
    float[] stock = new AllMiniLmL6V2QuantizedEmbeddingModel().embed(text).content().vector();

    assertThat(cosine(embed(text), stock)).isGreaterThan(0.999);
    assertThat(cosine(embed("Who won the match?"), stock)).isLessThan(0.2);
  }

  @Test
  void givesEachWordItsOwnVector() {
    Embedding asked = Embedder.embedWords(List.of("biggest", "boiler"));
    Embedding told = Embedder.embedWords(List.of("the", "largest", "pump"));

    assertThat(cosine(asked.word(0), told.word(1)))
        .isGreaterThan(cosine(asked.word(0), told.word(2)) + 0.2);
  }

  @Test
  void acceptsEmptyAndOverlongText() {
    assertThat(embed("")).hasSize(Embedder.DIMENSIONS);
    assertThat(embed("pump ".repeat(2000))).hasSize(Embedder.DIMENSIONS);
  }
}
