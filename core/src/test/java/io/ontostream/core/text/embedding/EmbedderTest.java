package io.ontostream.core.text.embedding;

import static io.ontostream.core.text.embedding.Embedder.cosine;
import static io.ontostream.core.text.embedding.Embedder.embed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.model.embedding.onnx.allminilml6v2q.AllMiniLmL6V2QuantizedEmbeddingModel;
import java.util.List;
import java.util.stream.IntStream;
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
  void findsTheNearestVectorsByTheirStoredSigns() {
    List<String> texts =
        List.of(
            "Who won the match?", "A leaking pump", "Tax law", "A leaking pump", "The pump leaks");
    Signs stored = Signs.read(Signs.of(texts.size(), i -> embed(texts.get(i))).bytes());
    Signs asked = Signs.of(embed("The pump leaks"));

    assertThat(stored.cosine(4, asked)).isEqualTo(1);
    float[] one = embed(texts.get(0));
    float[] other = embed("The pump leaks");
    long differing =
        IntStream.range(0, one.length).filter(i -> (one[i] > 0) != (other[i] > 0)).count();
    assertThat(stored.cosine(0, asked)).isEqualTo(Math.cos(Math.PI * differing / one.length));
    assertThat(stored.nearest(asked, 2)).containsExactly(1, 4);
    assertThat(stored.nearest(asked, 3)).containsExactly(1, 3, 4);
    assertThat(stored.nearest(asked, 9)).hasSize(5);
  }

  @Test
  void acceptsEmptyAndOverlongText() {
    assertThat(embed("")).hasSize(Embedder.DIMENSIONS);
    assertThat(embed("pump ".repeat(2000))).hasSize(Embedder.DIMENSIONS);
  }
}
