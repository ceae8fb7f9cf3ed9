package io.ontostream.core.review.checks.restrictions;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A consequence is put into words only once it is confirmed, and the first that is will do. */
final class Told {
  private Told() {}

  static Optional<String> when(boolean confirmed, Supplier<String> clause) {
    return confirmed ? Optional.of(clause.get()) : Optional.empty();
  }

  static <T> Optional<String> first(
      Stream<? extends T> candidates, Function<T, Optional<String>> told) {
    return candidates.map(told).flatMap(Optional::stream).findFirst();
  }
}
