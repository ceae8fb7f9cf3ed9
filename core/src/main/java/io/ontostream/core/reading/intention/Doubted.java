package io.ontostream.core.reading.intention;

import org.jspecify.annotations.Nullable;

/**
 * Something that was read from a text.
 *
 * @param doubt what of the text it does not account for, as a sentence
 */
record Doubted<T>(T value, @Nullable String doubt) {
  static final String FURTHER = "A further rule was not read: ";

  /** The first doubt stays. */
  Doubted<T> doubting(@Nullable String other) {
    return doubt == null ? new Doubted<>(value, other) : this;
  }

  static String lacking(String words) {
    return "The ontology has no term for “%s”.".formatted(words);
  }

  static String further(String words) {
    return FURTHER + "“%s”. Give each rule by itself.".formatted(words);
  }

  static String unread(String words) {
    return "The words “%s” are no part of this reading.".formatted(words);
  }
}
