package io.ontostream.topology.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorted keys and their encoded values. Any thread may read. */
public interface StateReader {
  byte @Nullable [] get(String key);

  /** The first keys with this prefix, in order. */
  List<String> keys(String prefix, int limit);

  default List<String> keys(String prefix) {
    return keys(prefix, Integer.MAX_VALUE);
  }

  /** A number as part of a key, padded so that keys sort as the numbers do. */
  static String sortable(long number) {
    String digits = Long.toString(number);
    return "0".repeat(Math.max(0, 12 - digits.length())) + digits;
  }
}
