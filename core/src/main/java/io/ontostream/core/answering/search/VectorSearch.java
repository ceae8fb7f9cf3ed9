package io.ontostream.core.answering.search;

import static java.util.Comparator.comparingDouble;

import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.text.embedding.Signs;
import java.util.Arrays;
import java.util.List;

/**
 * Finds passages by meaning: a scan of every vector's signs, and exact cosines for the nearest few.
 * A graph is quicker to search, but slow to build, and it misses passages on an outlying subject.
 */
final class VectorSearch {
  private static final int SHORTLISTED_FOR_EACH = 10;

  private record Found(int id, double cosine) {}

  private final List<Entry> entries;
  private final Signs signs;

  VectorSearch(List<Entry> entries) {
    this.entries = entries;
    signs = Signs.of(entries.size(), id -> Vectors.of(entries.get(id).passage()));
  }

  /** The ids of the nearest entries, the nearest first. */
  List<Integer> nearest(float[] vector, int count) {
    return Arrays.stream(signs.nearest(Signs.of(vector), count * SHORTLISTED_FOR_EACH))
        .mapToObj(id -> new Found(id, Vectors.cosine(vector, entries.get(id).passage())))
        .sorted(comparingDouble(Found::cosine).reversed())
        .limit(count)
        .map(Found::id)
        .toList();
  }
}
