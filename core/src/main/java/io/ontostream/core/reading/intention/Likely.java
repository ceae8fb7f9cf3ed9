package io.ontostream.core.reading.intention;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Something with its probability. */
public record Likely<T>(T value, double probability) {
  /** The likeliest first, with the probabilities of equal values added up. */
  static <T> List<Likely<T>> ranked(Stream<Likely<T>> all) {
    Map<T, Double> sums = new LinkedHashMap<>();
    all.forEach(one -> sums.merge(one.value, one.probability, Double::sum));
    return sums.entrySet().stream()
        .map(sum -> new Likely<>(sum.getKey(), sum.getValue()))
        .sorted(Comparator.comparingDouble(one -> -one.probability))
        .toList();
  }

  /** The same of weights, which are scaled down where they add up to more than one. */
  static <T> List<Likely<T>> shares(List<Likely<T>> weighted) {
    double total = Math.max(1, weighted.stream().mapToDouble(Likely::probability).sum());
    return ranked(weighted.stream().map(one -> one.times(1 / total)));
  }

  Likely<T> times(double factor) {
    return new Likely<>(value, probability * factor);
  }

  <U> Likely<U> map(Function<T, U> change) {
    return new Likely<>(change.apply(value), probability);
  }

  /** What may follow from this, each as likely as both steps together. */
  <U> Stream<Likely<U>> then(Function<T, List<Likely<U>>> next) {
    return next.apply(value).stream().map(one -> one.times(probability));
  }
}
