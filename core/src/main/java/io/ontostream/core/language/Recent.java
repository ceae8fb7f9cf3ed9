package io.ontostream.core.language;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * A bounded store of results that are asked for millions of times. It keeps two generations and
 * drops the older, since a cache that tracks each use costs more than the results do.
 */
final class Recent<K, V> {
  private final int generation;
  private volatile Map<K, V> young = new ConcurrentHashMap<>();
  private volatile Map<K, V> old = Map.of();

  Recent(int generation) {
    this.generation = generation;
  }

  V get(K key, Function<K, V> work) {
    V value = young.get(key);
    if (value == null) {
      value = Objects.requireNonNullElseGet(old.get(key), () -> work.apply(key));
      if (young.size() >= generation) {
        old = young;
        young = new ConcurrentHashMap<>();
      }
      young.put(key, value);
    }
    return value;
  }
}
