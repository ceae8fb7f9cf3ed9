package io.ontostream.core.answering.search;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.text.embedding.Signs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds passages by meaning: a scan of every vector's signs, and exact cosines for the nearest few.
 * A graph is quicker to search, but slow to build, and it misses passages on an outlying subject.
 */
final class VectorSearch {
  private static final int SHORTLISTED_FOR_EACH = 10;

  private record Found(int id, double cosine) {}

  private final List<Entry> entries;
  private final Map<Manual, Signs> signs;

  VectorSearch(List<Entry> entries, List<Manual> manuals) {
    this.entries = entries;
    signs =
        Maps.toMap(
            manuals,
            manual ->
                Signs.of(
                    manual.end() - manual.first(),
                    index -> Vectors.of(entries.get(manual.first() + index).passage())));
  }

  /** The ids of the nearest entries of some manuals, the nearest first. */
  List<Integer> nearest(float[] vector, Set<Manual> scope, int count) {
    Signs asked = Signs.of(vector);
    int wanted = count * SHORTLISTED_FOR_EACH;
    int searched = scope.stream().mapToInt(manual -> manual.end() - manual.first()).sum();
    // Each manual gives its share of the shortlist, and a short one still gives a few.
    return scope.stream()
        .flatMapToInt(
            manual -> {
              int share = (int) ((long) wanted * (manual.end() - manual.first()) / searched);
              int[] near =
                  requireNonNull(signs.get(manual))
                      .nearest(asked, Math.max(share, Math.min(count, wanted / scope.size() + 1)));
              return Arrays.stream(near).map(index -> manual.first() + index);
            })
        .mapToObj(id -> new Found(id, Vectors.cosine(vector, entries.get(id).passage())))
        .sorted(comparingDouble(Found::cosine).reversed())
        .limit(count)
        .map(Found::id)
        .toList();
  }
}
