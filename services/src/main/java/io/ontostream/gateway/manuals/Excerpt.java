package io.ontostream.gateway.manuals;

import io.ontostream.events.FrontMatter;
import io.ontostream.events.Passage;
import io.ontostream.gateway.manuals.Citation.Mark;
import io.ontostream.gateway.manuals.Citation.Place;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a manual.
 *
 * @param manualsRevision the commit of manuals that it is from
 * @param cited the position of the passage that the citation leads to
 * @param marks the quote's part of each passage, by position; empty where the manual lacks it
 */
record Excerpt(
    String document,
    String title,
    @Nullable FrontMatter frontMatter,
    long manualsRevision,
    int total,
    int offset,
    int cited,
    Map<Integer, Mark> marks,
    List<Passage> passages) {
  static final int AT_THE_CITATION = -1;

  private static final int PASSAGES = 300;

  static Excerpt of(List<Passage> manual, long manualsRevision, Place place, int wanted) {
    int around = Math.max(0, Math.min(place.passage() - PASSAGES / 2, manual.size() - PASSAGES));
    int offset = wanted == AT_THE_CITATION ? around : wanted;
    List<Passage> passages = manual.stream().skip(offset).limit(PASSAGES).toList();
    for (Passage passage : passages) {
      passage.setVector(ByteBuffer.allocate(0));
      passage.setWordVectors(ByteBuffer.allocate(0));
    }
    Passage first = manual.get(0);
    return new Excerpt(
        first.getDocument(),
        first.getTitle(),
        first.getFrontMatter(),
        manualsRevision,
        manual.size(),
        offset,
        place.passage(),
        place.marks(),
        passages);
  }
}
