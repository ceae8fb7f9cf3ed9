package io.ontostream.topology.extract;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Cuts a long list into pages that each fit in a record. */
final class Pages {
  private static final int PAGE_BYTES = 900 << 10;
  private static final int PAGE_ITEMS = 1000;

  private Pages() {}

  /** The encoded pages, in order. Only a page of one item can be over the size. */
  static <T> List<byte[]> cut(List<T> items, Function<List<T>, byte[]> encode) {
    List<byte[]> pages = new ArrayList<>();
    Lists.partition(items, PAGE_ITEMS).forEach(page -> add(page, encode, pages));
    return pages;
  }

  private static <T> void add(List<T> page, Function<List<T>, byte[]> encode, List<byte[]> pages) {
    byte[] encoded = encode.apply(page);
    if (encoded.length <= PAGE_BYTES || page.size() == 1) {
      pages.add(encoded);
    } else {
      add(page.subList(0, page.size() / 2), encode, pages);
      add(page.subList(page.size() / 2, page.size()), encode, pages);
    }
  }
}
