package io.ontostream.core.reading.intention;

import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Tokens {@code first} to {@code last} of an intention may name an entity.
 *
 * @param score about 1 for a one-word name in full, less for a part or a synonym, more for a long
 *     name
 */
record Spot(OWLEntity entity, int first, int last, double score) {
  /** From this score the words are the name itself, and no mere hint of it. */
  static final double NAMED = 0.8;

  /** From this score they are a good part of the name. */
  static final double NAMED_IN_PART = 0.5;

  boolean covers(int index) {
    return first <= index && index <= last;
  }

  boolean overlaps(Spot other) {
    return first <= other.last && other.first <= last;
  }

  Spot scaled(double factor) {
    return new Spot(entity, first, last, score * factor);
  }
}
