package io.ontostream.core.reading.intention;

/** What a text may say besides its {@link Sense}. */
public enum Remark {
  /** The condition is sufficient too. */
  DEFINES,
  /** Besides a count: there are no values of other kinds. */
  CLOSED,
  /** The number bounds a value, and does not count values. */
  VALUE,
  /** The fillers are each required, and are no choice. */
  JOINT,
  /** There may be more than one value. */
  MORE,
  /** There may be no value at all. */
  ZERO,
  /** There may be values of other kinds. */
  OTHER_KINDS,
  /** The subject's siblings are not bound. */
  OTHER_SUBJECTS
}
