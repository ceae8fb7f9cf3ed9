package io.ontostream.core.text.embedding;

import ai.djl.huggingface.tokenizers.Encoding;
import java.nio.FloatBuffer;
import java.util.List;
import org.apache.lucene.util.VectorUtil;

/**
 * Runs the model that LangChain4j packages. Its own wrapper hides the vectors of single words, and
 * spreads each short text over all cores, which costs more than it gains on a busy server.
 */
final class MiniLm {
  private final Network network = new Network(WordPieces.MODEL);

  Embedding embed(List<String> words) {
    Encoding pieces = WordPieces.encode(words);
    FloatBuffer states = network.run(pieces).get(0);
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
}
