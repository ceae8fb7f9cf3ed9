package io.ontostream.core.answering.text;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSetMultimap;
import io.ontostream.core.text.WordList;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What everyday English says of the words of a question, given in lower case. */
public final class Lexicon {
  private static final ImmutableSetMultimap<String, String> CLASSES =
      ImmutableSetMultimap.copyOf(list("words.txt"));
  private static final ImmutableSetMultimap<String, String> SYNONYMS = readSynonyms();

  private Lexicon() {}

  /** Whether the word is listed under a heading of words.txt, such as "negation". */
  public static boolean isA(String wordClass, String word) {
    return CLASSES.containsEntry(wordClass, word);
  }

  public static Set<String> words(String wordClass) {
    return CLASSES.get(wordClass);
  }

  /** The stems that a manual may use in place of this one. */
  public static Set<String> synonyms(String stem) {
    return SYNONYMS.get(stem);
  }

  private static ImmutableListMultimap<String, String> list(String resource) {
    return WordList.read(Lexicon.class, resource);
  }

  private static ImmutableSetMultimap<String, String> readSynonyms() {
    ImmutableSetMultimap.Builder<String, String> synonyms = ImmutableSetMultimap.builder();
    list("synonyms.txt")
        .asMap()
        .forEach(
            (first, rest) -> {
              List<String> stems =
                  Stream.concat(Stream.of(first), rest.stream()).map(Words::stem).toList();
              stems.forEach(stem -> synonyms.putAll(stem, stems));
            });
    return synonyms.build();
  }
}
