package io.ontostream.evaluation.bench;

import com.google.common.math.Quantiles;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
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

  int size() {
    return values.size();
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

  /** Of this process's heap, once its garbage is collected. */
  static double megabytesInUse() {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    // One collection can leave megabytes that the next one frees.
    long least = Long.MAX_VALUE;
    for (int collection = 0; collection < 4; collection++) {
      memory.gc();
      least = Math.min(least, memory.getHeapMemoryUsage().getUsed());
    }
    return least / 1e6;
  }
}
