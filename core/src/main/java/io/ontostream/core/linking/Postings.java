package io.ontostream.core.linking;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Updates an inverted index without disturbing those who still read the old one. */
public final class Postings {
  private Postings() {}

  /** A copy that shares every list that the change leaves alone. Items go by identity. */
  public static <K, T> Map<K, List<T>> next(
      Map<K, List<T>> index,
      Collection<T> gone,
      Collection<T> come,
      Function<T, ? extends Collection<? extends K>> keys) {
    Set<T> dropped = Sets.newIdentityHashSet();
    dropped.addAll(gone);
    Map<K, List<T>> changed = new HashMap<>();
    Function<K, List<T>> kept =
        key -> {
          List<T> items = new ArrayList<>(index.getOrDefault(key, List.of()));
          items.removeIf(dropped::contains);
          return items;
        };
    gone.forEach(item -> keys.apply(item).forEach(key -> changed.computeIfAbsent(key, kept)));
    come.forEach(
        item -> keys.apply(item).forEach(key -> changed.computeIfAbsent(key, kept).add(item)));
    Map<K, List<T>> next = new HashMap<>(index);
    changed.forEach(
        (key, items) ->
            next.compute(key, (same, old) -> items.isEmpty() ? null : List.copyOf(items)));
    return next;
  }
}
