package io.ontostream.core.text;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import java.util.Map;
import java.util.stream.Stream;
import org.tartarus.snowball.ext.EnglishStemmer;

/** What English says of single words, given in lower case. */
public final class Words {
  private static final ImmutableSetMultimap<String, String> CLASSES =
      ImmutableSetMultimap.<String, String>builder()
          .putAll(WordList.read("function-words.txt"))
          .putAll(WordList.read("word-roles.txt"))
          .build();
  private static final ImmutableSet<String> FUNCTION_WORDS =
      ImmutableSet.copyOf(WordList.read("function-words.txt").values());
  private static final ImmutableMap<String, String> IRREGULAR =
      WordList.read("irregular-forms.txt").entries().stream()
          .collect(toImmutableMap(Map.Entry::getValue, Map.Entry::getKey));

  private static final Recent<String, String> STEMS = new Recent<>(16);

  private Words() {}

  public static boolean isFunctionWord(String word) {
    return FUNCTION_WORDS.contains(word);
  }

  /**
   * Whether the word is listed under a heading of function-words.txt or word-roles.txt, such as
   * "preposition".
   */
  public static boolean isA(String wordClass, String word) {
    return CLASSES.containsEntry(wordClass, word);
  }

  /** A participle or an adverb, which starts a new phrase where a noun would extend the last. */
  public static boolean looksLikeVerb(String word) {
    return word.length() > 3
        && (word.endsWith("ed") || word.endsWith("ing") || word.endsWith("ly"));
  }

  /** One key for a noun's singular and plural: "axis" and "axes", "box" and "boxes". */
  public static String lemma(String word) {
    String lemma = IRREGULAR.getOrDefault(word, word);
    if (lemma.length() < 4 || isFunctionWord(lemma)) {
      return lemma;
    }
    if (lemma.endsWith("sis")) {
      return dropLast(lemma, 2);
    }
    if (lemma.endsWith("s") && !lemma.endsWith("ss") && !lemma.endsWith("us")) {
      lemma = dropLast(lemma, 1);
    }
    if (lemma.endsWith("ie") && lemma.length() > 3) {
      return dropLast(lemma, 2) + "y";
    }
    return lemma.endsWith("e") && takesEs(dropLast(lemma, 1)) ? dropLast(lemma, 1) : lemma;
  }

  /** A lemma is only a key, and differs from "house" and "movie" as it does from their plurals. */
  public static boolean isPlural(String word) {
    String lemma = lemma(word);
    return !word.equals(lemma) && !word.equals(lemma + "e") && !word.endsWith("ie");
  }

  /** One key for a word's family: "measures", "measured" and "measurement" are all "measur". */
  public static String stem(String word) {
    return STEMS.get(word, Words::snowball);
  }

  /** A verb without the ending of its third person: "supply" for "supplies". */
  public static String infinitive(String verb) {
    if (verb.equals("has")) {
      return "have";
    } else if (!verb.endsWith("s") || verb.endsWith("ss")) {
      return verb;
    } else if (verb.length() > 4 && verb.endsWith("ies")) {
      return dropLast(verb, 3) + "y";
    }
    return dropLast(
        verb, Stream.of("sses", "xes", "ches", "shes", "oes").anyMatch(verb::endsWith) ? 2 : 1);
  }

  /** The auxiliary in front of "'t": "isn" is "is", and "won" is "will". */
  static String uncontracted(String word) {
    return switch (word) {
      case "can" -> "can";
      case "won" -> "will";
      default -> dropLast(word, 1);
    };
  }

  private static boolean takesEs(String singular) {
    return "sxzo".indexOf(singular.charAt(singular.length() - 1)) >= 0
        || singular.endsWith("ch")
        || singular.endsWith("sh");
  }

  private static String snowball(String word) {
    EnglishStemmer stemmer = new EnglishStemmer();
    stemmer.setCurrent(IRREGULAR.getOrDefault(word, word));
    stemmer.stem();
    return stemmer.getCurrent();
  }

  private static String dropLast(String word, int letters) {
    return word.substring(0, word.length() - letters);
  }
}
