package io.ontostream.evaluation.definitions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.embedding.onnx.allminilml6v2.AllMiniLmL6V2EmbeddingModel;
import io.ontostream.core.text.embedding.Djl;
import io.ontostream.core.text.embedding.Embedder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The paper's embedder, the unquantised all-MiniLM-L6-v2, with its vectors kept in a file. */
public final class SentenceVectors {
  private static final int ENTRY_BYTES = Long.BYTES + Float.BYTES * Embedder.DIMENSIONS;

  private final Path cache;
  private final Map<Long, float[]> vectors = new HashMap<>();
  private final Supplier<EmbeddingModel> model = Suppliers.memoize(SentenceVectors::load);

  public SentenceVectors(Path cache) throws IOException {
    this.cache = cache.toAbsolutePath();
    ByteBuffer bytes =
        ByteBuffer.wrap(Files.exists(cache) ? Files.readAllBytes(cache) : new byte[0]);
    while (bytes.remaining() >= ENTRY_BYTES) {
      long key = bytes.getLong();
      float[] vector = new float[Embedder.DIMENSIONS];
      for (int i = 0; i < vector.length; i++) {
        vector[i] = bytes.getFloat();
      }
      vectors.put(key, vector);
    }
  }

  public double cosine(String one, String other) {
    return Embedder.cosine(vector(one), vector(other));
  }

  /** Replaces the file in one step, so that runs side by side never read half of it. */
  public void save() throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(vectors.size() * ENTRY_BYTES);
    vectors.forEach(
        (key, vector) -> {
          bytes.putLong(key);
          for (float value : vector) {
            bytes.putFloat(value);
          }
        });
    Path folder = Files.createDirectories(requireNonNull(cache.getParent()));
    Path draft = Files.write(Files.createTempFile(folder, "vectors", ".tmp"), bytes.array());
    Files.move(draft, cache, StandardCopyOption.ATOMIC_MOVE);
  }

  private float[] vector(String text) {
    return vectors.computeIfAbsent(
        Hashing.sha256().hashString(text, UTF_8).asLong(),
        key -> model.get().embed(text).content().vector());
  }

  private static EmbeddingModel load() {
    Djl.stayOffline();
    return new AllMiniLmL6V2EmbeddingModel(Runnable::run);
  }
}
