package io.ontostream.core.reading.intention;

import static java.util.Objects.requireNonNull;

import ai.djl.huggingface.tokenizers.Encoding;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.embedding.Embedder;
import io.ontostream.core.text.embedding.Network;
import io.ontostream.core.text.embedding.WordPieces;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Runs reader.onnx, which ops/finetune trains. The file holds only the layers that were trained,
 * and takes its word embeddings from the embedder's model. Loaded on first use; thread-safe.
 */
final class Tagger {
  private static final Supplier<Tagger> SHARED = Suppliers.memoize(Tagger::new);

  private final Network network = new Network(Resources.getResource(Tagger.class, "reader.onnx"));
  private final Map<String, String> facts = network.metadata();

  private final byte[] table =
      WordPieces.table(
          Integer.parseInt(fact("table.offset")),
          Integer.parseInt(fact("table.length")),
          fact("table.sha256"));

  private Tagger() {}

  /** Empty where the text is longer than the model can take in. */
  static Optional<Tagging> tag(String text) {
    return SHARED.get().run(text, Tokenizer.tokens(text));
  }

  private Optional<Tagging> run(String text, List<Token> tokens) {
    // The tokenizer drops a hyphen, which tells "2-4 seals" from two numbers.
    List<String> words =
        Lists.transform(
            tokens, token -> (token.joint() == Token.Joint.HYPHEN ? "- " : "") + token.word());
    Encoding encoded = WordPieces.encode(words);
    long[] ids = encoded.getIds();
    if (ids.length >= WordPieces.LONGEST) {
      return Optional.empty();
    }
    ByteBuffer rows = ByteBuffer.allocate(ids.length * Embedder.DIMENSIONS);
    for (long id : ids) {
      rows.put(table, (int) id * Embedder.DIMENSIONS, Embedder.DIMENSIONS);
    }
    List<FloatBuffer> heads =
        network.run("pieces", rows.flip(), 1, ids.length, Embedder.DIMENSIONS);
    List<Map<Role, Double>> roles =
        new ArrayList<>(Collections.nCopies(tokens.size(), Map.of(Role.NONE, 1.0)));
    long[] owners = encoded.getWordIds();
    String[] spelt = encoded.getTokens();
    for (int piece = 0; piece < ids.length; piece++) {
      Map<Role, Double> role = shares(odds(heads.get(2), "roles", Role.class));
      boolean leads =
          piece > 0 && (owners[piece - 1] != owners[piece] || spelt[piece - 1].equals("-"));
      if (owners[piece] >= 0 && leads) {
        roles.set((int) owners[piece], role);
      }
    }
    Map<Remark, Double> remarks = odds(heads.get(1), "remarks", Remark.class);
    remarks.replaceAll((remark, odds) -> odds / (1 + odds));
    return Optional.of(
        new Tagging(
            text, tokens, shares(odds(heads.get(0), "sense", Sense.class)), remarks, roles));
  }

  /** Takes one row of a head's scores. */
  private <L extends Enum<L>> Map<L, Double> odds(
      FloatBuffer scores, String head, Class<L> labels) {
    double temperature = Double.parseDouble(fact(head + ".temperature"));
    Map<L, Double> odds = new EnumMap<>(labels);
    for (String label : Splitter.on(' ').split(fact(head))) {
      odds.put(Enum.valueOf(labels, label), Math.exp(scores.get() / temperature));
    }
    return odds;
  }

  private static <L> Map<L, Double> shares(Map<L, Double> odds) {
    double total = odds.values().stream().mapToDouble(Double::doubleValue).sum();
    odds.replaceAll((label, one) -> one / total);
    return odds;
  }

  private String fact(String key) {
    return requireNonNull(facts.get(key), key);
  }
}
