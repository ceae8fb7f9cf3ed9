package io.ontostream.core.text.embedding;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.google.common.io.Resources;
import java.io.IOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** An ONNX model that runs in this process, on its caller's thread. Thread-safe. */
public final class Network {
  private final OrtEnvironment runtime = OrtEnvironment.getEnvironment();
  private final OrtSession session;

  public Network(URL model) {
    try (var options = new OrtSession.SessionOptions()) {
      runtime.setTelemetry(false);
      options.setIntraOpNumThreads(1);
      session = runtime.createSession(Resources.toByteArray(model), options);
    } catch (IOException | OrtException e) {
      throw new IllegalStateException("The model " + model + " did not load: " + e.getMessage(), e);
    }
  }

  /** What the model's maker wrote into its file. */
  public Map<String, String> metadata() {
    try {
      return session.getMetadata().getCustomMetadata();
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  /** The outputs for one input of unsigned bytes. */
  public List<FloatBuffer> run(String input, ByteBuffer bytes, long... shape) {
    try (OnnxTensor tensor = OnnxTensor.createTensor(runtime, bytes, shape, OnnxJavaType.UINT8)) {
      return outputs(Map.of(input, tensor));
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  /** The outputs of a BERT model. */
  List<FloatBuffer> run(Encoding pieces) {
    try (OnnxTensor ids = tensor(pieces.getIds());
        OnnxTensor mask = tensor(pieces.getAttentionMask());
        OnnxTensor types = tensor(pieces.getTypeIds())) {
      return outputs(Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types));
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  private List<FloatBuffer> outputs(Map<String, OnnxTensor> inputs) throws OrtException {
    try (OrtSession.Result result = session.run(inputs)) {
      return IntStream.range(0, result.size())
          .mapToObj(index -> ((OnnxTensor) result.get(index)).getFloatBuffer())
          .toList();
    }
  }

  private OnnxTensor tensor(long[] row) throws OrtException {
    return OnnxTensor.createTensor(runtime, new long[][] {row});
  }

  private static IllegalStateException failure(OrtException e) {
    return new IllegalStateException("A built-in model failed: " + e.getMessage(), e);
  }
}
