package io.ontostream.topology.extract;

import com.google.common.collect.Lists;
import io.ontostream.topology.runtime.Encoded;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;

/** Cuts a long list into pages that each fit in a record. */
final class Pages {
  private static final int PAGE_BYTES = 900 << 10;
  private static final int PAGE_ITEMS = 1000;

  private Pages() {}

  /** The encoded pages, in order. Only a page of one item can be over the size. */
  static <T, V extends SpecificRecord> List<Encoded<V>> cut(
      List<T> items, Function<List<T>, Encoded<V>> encode) {
    return Lists.partition(items, PAGE_ITEMS).parallelStream()
        .flatMap(page -> fitted(page, encode))
        .toList();
  }

  private static <T, V extends SpecificRecord> Stream<Encoded<V>> fitted(
      List<T> page, Function<List<T>, Encoded<V>> encode) {
    Encoded<V> encoded = encode.apply(page);
    int half = page.size() / 2;
    return encoded.bytes().length <= PAGE_BYTES || half == 0
        ? Stream.of(encoded)
        : Stream.concat(
            fitted(page.subList(0, half), encode), fitted(page.subList(half, page.size()), encode));
  }
}
