package io.ontostream.core.ontology.patch;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The text of one statement, at characters {@code start} up to {@code end} of a file.
 *
 * @param subject the local name of what it is about; empty for a statement that stands alone
 * @param key its predicate, section or tag; empty for the heading of a block
 * @param keyStart where that key is written
 * @param findsWords a file has thousands of statements, and an edit needs the words of a few
 */
record Part(
    Block block,
    String subject,
    String key,
    int keyStart,
    int start,
    int end,
    Supplier<Set<String>> findsWords) {
  private static final Pattern WORD = Pattern.compile("[^\\s<>\"'()\\[\\],;=^]+");

  /** The lines about one subject. */
  record Block(int start, int end) {}

  static Part of(
      String text, Block block, String subject, String key, int keyStart, int start, int end) {
    Supplier<Set<String>> words =
        Suppliers.memoize(
            () ->
                WORD.matcher(text)
                    .region(start, end)
                    .results()
                    .map(word -> localName(word.group()))
                    .collect(toSet()));
    return new Part(block, localName(subject), localName(key), keyStart, start, end, words);
  }

  /**
   * The same for a full IRI, a prefixed name and an XML entity, so that no prefix need be resolved.
   */
  static String localName(String name) {
    String bare = CharMatcher.anyOf("<>:/").trimFrom(name);
    return bare.substring(CharMatcher.anyOf("#/:;").lastIndexIn(bare) + 1);
  }

  /** The local names, keywords and values in it. */
  Set<String> words() {
    return findsWords.get();
  }

  boolean saysTheSame(Part other) {
    return subject.equals(other.subject) && key.equals(other.key) && words().equals(other.words());
  }

  String in(String text) {
    return text.substring(start, end);
  }
}
