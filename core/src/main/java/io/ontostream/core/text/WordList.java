package io.ontostream.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Reads word lists. A line is {@code heading: entry, entry, ...}, a heading may be repeated, and a
 * line that starts with {@code #} is a comment.
 */
public final class WordList {
  private static final Splitter ENTRIES = Splitter.on(',').trimResults().omitEmptyStrings();

  private WordList() {}

  static ImmutableListMultimap<String, String> read(String resource) {
    return read(WordList.class, resource);
  }

  /** The entries under each heading of a resource in the package of a class. */
  public static ImmutableListMultimap<String, String> read(Class<?> beside, String resource) {
    ImmutableListMultimap.Builder<String, String> entries = ImmutableListMultimap.builder();
    for (String line : lines(beside, resource)) {
      if (!line.isBlank() && !line.startsWith("#")) {
        int colon = line.indexOf(':');
        entries.putAll(line.substring(0, colon), ENTRIES.split(line.substring(colon + 1)));
      }
    }
    return entries.build();
  }

  private static List<String> lines(Class<?> beside, String resource) {
    try {
      return Resources.readLines(Resources.getResource(beside, resource), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
