package io.ontostream.bench;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Repeated measurements of one thing. */
final class Samples {
  private final List<Double> values = Collections.synchronizedList(new ArrayList<>());

  void add(double value) {
    values.add(value);
  }

  void addSecondsSince(long nanos) {
    add(secondsSince(nanos));
  }

  double median() {
    return percentile(50);
  }

  double percentile(int percent) {
    return Quantiles.percentiles().index(percent).compute(values);
  }

  static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
