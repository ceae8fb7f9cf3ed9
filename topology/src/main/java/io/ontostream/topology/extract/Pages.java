package io.ontostream.topology.extract;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Cuts a long list into pages that each fit in a record. */
final class Pages {
  private static final int PAGE_BYTES = 900 << 10;
  private static final int PAGE_ITEMS = 1000;

  private Pages() {}

  /** The encoded pages, in order. Only a page of one item can be over the size. */
  static <T> List<byte[]> cut(List<T> items, Function<List<T>, byte[]> encode) {
    return Lists.partition(items, PAGE_ITEMS).parallelStream()
        .flatMap(page -> fitted(page, encode))
        .toList();
  }

  private static <T> Stream<byte[]> fitted(List<T> page, Function<List<T>, byte[]> encode) {
    byte[] encoded = encode.apply(page);
    int half = page.size() / 2;
    return encoded.length <= PAGE_BYTES || half == 0
        ? Stream.<byte[]>of(encoded)
        : Stream.concat(
            fitted(page.subList(0, half), encode), fitted(page.subList(half, page.size()), encode));
  }
}
