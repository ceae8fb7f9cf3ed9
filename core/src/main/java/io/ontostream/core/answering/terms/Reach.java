package io.ontostream.core.answering.terms;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;

/** The closure of a relation. */
public final class Reach {
  private Reach() {}

  /** The starts and all that steps lead to from them, breadth first. */
  public static <T> Set<T> from(
      Collection<? extends T> starts, Function<T, ? extends Iterable<? extends T>> step) {
    Set<T> reached = new LinkedHashSet<>(starts);
    Deque<T> pending = new ArrayDeque<>(reached);
    while (!pending.isEmpty()) {
      for (T next : step.apply(pending.remove())) {
        if (reached.add(next)) {
          pending.add(next);
        }
      }
    }
    return reached;
  }
}
