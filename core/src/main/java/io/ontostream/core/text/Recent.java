package io.ontostream.core.text;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A bounded store of results that are asked for millions of times. Each key has one slot, and takes
 * it from whichever had it, since a cache that tracks use costs more than the results do.
 * Thread-safe for immutable results.
 */
public final class Recent<K, V> {
  private record Held<K, V>(K key, int hash, V value) {}

  private final AtomicReferenceArray<@Nullable Held<K, V>> slots;
  private final int shift;

  /** Holds up to two to the power of {@code bits} results. */
  public Recent(int bits) {
    this.slots = new AtomicReferenceArray<>(1 << bits);
    this.shift = Integer.SIZE - bits;
  }

  public V get(K key, Function<K, V> work) {
    int hash = key.hashCode();
    // The golden ratio spreads the near hashes of numbered names.
    int slot = (hash * 0x9E3779B9) >>> shift;
    Held<K, V> held = slots.get(slot);
    if (held == null || held.hash != hash || !held.key.equals(key)) {
      held = new Held<>(key, hash, work.apply(key));
      slots.lazySet(slot, held);
    }
    return held.value;
  }
}
