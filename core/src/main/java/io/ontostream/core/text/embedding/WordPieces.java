package io.ontostream.core.text.embedding;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** MiniLM's vocabulary, which the models that were trained from it share. Loaded on first use. */
public final class WordPieces {
  /** A text is cut off at this many pieces. */
  public static final int LONGEST = 128;

  static final URL MODEL = Resources.getResource("all-minilm-l6-v2-q.onnx");

  private static final Supplier<HuggingFaceTokenizer> TOKENIZER =
      Suppliers.memoize(WordPieces::load);

  private WordPieces() {}

  public static Encoding encode(List<String> words) {
    return TOKENIZER.get().encode(words);
  }

  static int count(String word) {
    return TOKENIZER.get().encode(word, false, false).getIds().length;
  }

  /** The pieces' embeddings, from where they lie in MiniLM's file. */
  public static byte[] table(int offset, int length, String sha256) {
    try {
      byte[] table = Resources.asByteSource(MODEL).slice(offset, length).read();
      if (!Hashing.sha256().hashBytes(table).toString().equals(sha256)) {
        throw new IllegalStateException(
            "The embedding model is not the one that the intention reader was trained over. Train it again: see docs/fine-tuning.md.");
      }
      return table;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static HuggingFaceTokenizer load() {
    Djl.stayOffline();
    try (InputStream pieces =
        Resources.getResource("all-minilm-l6-v2-q-tokenizer.json").openStream()) {
      return HuggingFaceTokenizer.newInstance(
          pieces, Map.of("padding", "false", "maxLength", String.valueOf(LONGEST)));
    } catch (IOException e) {
      throw new IllegalStateException("The embedding model did not load: " + e.getMessage(), e);
    }
  }
}
