package io.ontostream.core.verbalising;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Articles and plurals of noun phrases. */
public final class Nouns {
  private static final Set<String> PREPOSITIONS =
      Set.of(
          "about", "above", "across", "after", "against", "among", "around", "as", "at", "before",
          "behind", "below", "between", "by", "during", "for", "from", "in", "inside", "into",
          "near", "of", "on", "onto", "over", "than", "through", "to", "towards", "under", "upon",
          "via", "with", "within", "without");

  private static final Set<String> UNCOUNTED =
      Set.of(
          "air",
          "data",
          "electricity",
          "equipment",
          "evidence",
          "furniture",
          "hardware",
          "information",
          "knowledge",
          "machinery",
          "metadata",
          "software",
          "steam",
          "stuff",
          "water");

  private static final Map<String, String> IRREGULAR =
      Map.ofEntries(
          Map.entry("child", "children"),
          Map.entry("criterion", "criteria"),
          Map.entry("datum", "data"),
          Map.entry("fish", "fish"),
          Map.entry("foot", "feet"),
          Map.entry("knife", "knives"),
          Map.entry("leaf", "leaves"),
          Map.entry("man", "men"),
          Map.entry("matrix", "matrices"),
          Map.entry("mouse", "mice"),
          Map.entry("nucleus", "nuclei"),
          Map.entry("person", "people"),
          Map.entry("phenomenon", "phenomena"),
          Map.entry("sheep", "sheep"),
          Map.entry("shelf", "shelves"),
          Map.entry("tomato", "tomatoes"),
          Map.entry("tooth", "teeth"),
          Map.entry("woman", "women"));

  /** A vowel sound: of a word, of an abbreviation that is spelled out, or of a number. */
  private static final Pattern VOWEL_SOUND =
      Pattern.compile(
          "(?i:(?!uni(?![dmn])|u[rst][aeiou]|ubi|eu|one\\b)[aeiou](?=(?-i:[a-z]))|hour|honou?r|heir)"
              + "|[AEFHILMNORSX](?![a-z]|[AEIOU][A-Z]{2})|[AEIO]|8|1[18](?!\\d)");

  private static final Pattern SIBILANT_END = Pattern.compile("(?:ss|us|x|z|ch|sh|gas)$");
  private static final Pattern CONSONANT_Y = Pattern.compile("[^aeiou]y$");

  private Nouns() {}

  /** "a pump", "an impeller", "software". */
  public static String indefinite(String noun) {
    if (UNCOUNTED.contains(noun.substring(headStart(noun), headEnd(noun)))) {
      return noun;
    }
    return (VOWEL_SOUND.matcher(noun).lookingAt() ? "an " : "a ") + noun;
  }

  /** "heat exchangers", "units of measure". */
  public static String plural(String noun) {
    int start = headStart(noun);
    int end = headEnd(noun);
    String head = noun.substring(start, end);
    String plural = UNCOUNTED.contains(head) ? head : IRREGULAR.getOrDefault(head, withS(head));
    return noun.substring(0, start) + plural + noun.substring(end);
  }

  /** The regular plural of a noun, which is also the third person of a verb. */
  static String withS(String word) {
    if (word.endsWith("sis")) {
      return word.substring(0, word.length() - 2) + "es";
    }
    if (SIBILANT_END.matcher(word).find()) {
      return word + "es";
    }
    if (CONSONANT_Y.matcher(word).find()) {
      return word.substring(0, word.length() - 1) + "ies";
    }
    boolean inflects = !word.isEmpty() && Character.isLetter(word.charAt(word.length() - 1));
    return inflects && !word.endsWith("s") ? word + "s" : word;
  }

  static boolean isPreposition(String word) {
    return PREPOSITIONS.contains(word);
  }

  /** The head of a noun phrase is the word before its first preposition, or else its last word. */
  private static int headEnd(String noun) {
    int space = noun.indexOf(' ');
    while (space >= 0) {
      int next = noun.indexOf(' ', space + 1);
      if (next >= 0 && isPreposition(noun.substring(space + 1, next))) {
        return space;
      }
      space = next;
    }
    return noun.length();
  }

  private static int headStart(String noun) {
    return noun.lastIndexOf(' ', headEnd(noun) - 1) + 1;
  }
}
