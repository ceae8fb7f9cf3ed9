package io.ontostream.core.answering.text;

import java.util.EnumMap;
import java.util.Map;

/** Evidence for a choice: the value of each signal, summed by the signals' weights. */
public final class Signals<S extends Enum<S> & Signals.Weighted> {
  /** A signal's weight, in log-odds for each unit of its value. */
  public interface Weighted {
    double weight();
  }

  private final Map<S, Double> values;
  private double score;

  public Signals(Class<S> type) {
    values = new EnumMap<>(type);
  }

  public void add(S signal, double value) {
    if (value != 0) {
      values.put(signal, get(signal) + value);
      score += signal.weight() * value;
    }
  }

  public void add(S signal, boolean present) {
    if (present) {
      add(signal, 1);
    }
  }

  public double get(S signal) {
    Double value = values.get(signal);
    return value == null ? 0 : value;
  }

  public double score() {
    return score;
  }
}
