package io.ontostream.core.text.embedding;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import org.apache.lucene.util.VectorUtil;

/**
 * Runs the model that LangChain4j packages. Its own wrapper hides the vectors of single words, and
 * spreads each short text over all cores, which costs more than it gains on a busy server.
 */
final class MiniLm {
  private final OrtEnvironment runtime;
  private final OrtSession session;
  private final HuggingFaceTokenizer tokenizer;

  private MiniLm(OrtEnvironment runtime, OrtSession session, HuggingFaceTokenizer tokenizer) {
    this.runtime = runtime;
    this.session = session;
    this.tokenizer = tokenizer;
  }

  static MiniLm load() {
    Djl.stayOffline();
    OrtEnvironment runtime = OrtEnvironment.getEnvironment();
    try (var options = new OrtSession.SessionOptions();
        InputStream pieces =
            Resources.getResource("all-minilm-l6-v2-q-tokenizer.json").openStream()) {
      runtime.setTelemetry(false);
      options.setIntraOpNumThreads(1);
      byte[] model = Resources.toByteArray(Resources.getResource("all-minilm-l6-v2-q.onnx"));
      return new MiniLm(
          runtime,
          runtime.createSession(model, options),
          HuggingFaceTokenizer.newInstance(pieces, Map.of("padding", "false", "maxLength", "128")));
    } catch (IOException | OrtException e) {
      throw new IllegalStateException("The embedding model did not load: " + e.getMessage(), e);
    }
  }

  boolean knows(String word) {
    return tokenizer.encode(word, false, false).getIds().length == 1;
  }

  Embedding embed(List<String> words) {
    Encoding pieces = tokenizer.encode(words);
    FloatBuffer states = run(pieces);
    float[] whole = new float[Embedder.DIMENSIONS];
    float[][] parts = new float[words.size()][Embedder.DIMENSIONS];
    float[] state = new float[Embedder.DIMENSIONS];
    for (long word : pieces.getWordIds()) {
      states.get(state);
      VectorUtil.add(whole, state);
      if (word >= 0) {
        VectorUtil.add(parts[(int) word], state);
      }
    }
    for (float[] part : parts) {
      VectorUtil.l2normalize(part, false);
    }
    return new Embedding(VectorUtil.l2normalize(whole), parts);
  }

  private FloatBuffer run(Encoding pieces) {
    try (OnnxTensor ids = tensor(pieces.getIds());
        OnnxTensor mask = tensor(pieces.getAttentionMask());
        OnnxTensor types = tensor(pieces.getTypeIds());
        OrtSession.Result result =
            session.run(
                Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types))) {
      return ((OnnxTensor) result.get(0)).getFloatBuffer();
    } catch (OrtException e) {
      throw new IllegalStateException("The embedding model failed: " + e.getMessage(), e);
    }
  }

  private OnnxTensor tensor(long[] row) throws OrtException {
    return OnnxTensor.createTensor(runtime, new long[][] {row});
  }
}
