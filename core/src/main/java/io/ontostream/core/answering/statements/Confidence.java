package io.ontostream.core.answering.statements;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Maps;
import io.ontostream.core.answering.statements.Signals.OfStatement;
import io.ontostream.core.answering.statements.Signals.OfWord;
import io.ontostream.core.text.WordList;
import java.util.Arrays;
import java.util.Map;

/**
 * The odds that a statement is the answer, against there being none. They are the odds that it is
 * about what was asked, times, for each word that it lacks, the chance that the word could be
 * spared. {@code eval fit-answers} writes the weights to confidence.txt.
 */
public record Confidence(Map<OfStatement, Double> statement, Map<OfWord, Double> word) {
  /** The chance that an answer needs. A wrong one costs twice what a refusal does, at least. */
  public static final double LEAST = 2 / 3.0;

  static final Confidence FITTED = read();

  public double odds(Signals signals) {
    double odds = Math.exp(sum(statement, signals.statement()));
    for (Map<OfWord, Double> lacking : signals.words()) {
      odds *= spared(lacking);
    }
    return odds;
  }

  public double spared(Map<OfWord, Double> lacking) {
    return 1 / (1 + Math.exp(-sum(word, lacking)));
  }

  private static <S> double sum(Map<S, Double> weights, Map<S, Double> signals) {
    double sum = 0;
    for (Map.Entry<S, Double> signal : signals.entrySet()) {
      sum += weights.getOrDefault(signal.getKey(), 0.0) * signal.getValue();
    }
    return sum;
  }

  private static Confidence read() {
    ImmutableListMultimap<String, String> weights =
        WordList.read(Confidence.class, "confidence.txt");
    return new Confidence(
        Maps.toMap(
            Arrays.asList(OfStatement.values()), signal -> weight(weights, "statement " + signal)),
        Maps.toMap(Arrays.asList(OfWord.values()), signal -> weight(weights, "word " + signal)));
  }

  private static double weight(ImmutableListMultimap<String, String> weights, String name) {
    return weights.get(name).stream().mapToDouble(Double::parseDouble).sum();
  }
}
