package io.ontostream.core.query.read;

/**
 * What each assumption costs a reading. The unit is one step of a path that no word asks for, and
 * the others are set by their order against it.
 */
public final class Doubt {
  /** Readings that are closer than this cannot be told apart. */
  public static final double TIE = 0.08;

  /** A preference, which only breaks ties. */
  public static final double SLIGHT = 0.15;

  /** A thing that people often leave unsaid: a word of a name, or the property that joins two. */
  public static final double USUAL = 0.4;

  /** People ask for what is there. Yet "none" is a likelier answer than a longer path's. */
  public static final double EMPTY = 0.7;

  public static final double STEP = 1;

  /**
   * The most for one link: a synonym and one step unasked, or a link with no word for either of
   * two.
   */
  static final double FARTHEST_GUESS = 1.85;

  /** A whole reading with more doubt than this, and a slight one for each word, is no reading. */
  public static final double MOST = 1.8;

  private Doubt() {}
}
