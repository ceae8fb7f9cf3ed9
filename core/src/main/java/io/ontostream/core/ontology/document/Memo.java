package io.ontostream.core.ontology.document;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What one load worked out, kept for the next load of the same project. Thread-safe. */
public final class Memo {
  private Map<Object, Object> earlier = Map.of();
  private Map<Object, Object> current = new ConcurrentHashMap<>();

  /** Begins a load, and forgets what the last one did not use. */
  public void turn() {
    earlier = current;
    current = new ConcurrentHashMap<>();
  }

  /** The value must follow from the key alone. */
  public <T> T get(Object key, Class<T> type, Supplier<T> work) {
    Object known = earlier.get(key);
    T value = known == null ? work.get() : type.cast(known);
    current.put(key, value);
    return value;
  }
}
