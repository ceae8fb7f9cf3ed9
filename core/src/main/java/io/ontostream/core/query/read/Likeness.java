package io.ontostream.core.query.read;

import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Grades;
import io.ontostream.core.text.Magnitude;
import io.ontostream.core.text.Recent;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import io.ontostream.core.text.embedding.Embedder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How well a word of a question stands for a word of a name. */
final class Likeness {
  /** The doubt of a word that is spelt otherwise, of a synonym, and of one that is merely close. */
  private static final double RESPELT = 0.15;

  private static final double KIN = 0.45;
  private static final double CLOSE = 1.2;

  /** The cosine from which two verbs are one deed, with no dictionary to agree. */
  private static final double SAME_DEED = 0.7;

  /** Identifiers cut "high" to "hi" and "population" to "pop". */
  private static final int SHORT_FORM = 3;

  private static final Recent<String, float[]> VECTORS = new Recent<>(13);

  private static final Recent<List<String>, Boolean> SPELT = new Recent<>(14);

  private Likeness() {}

  /** Whether they are forms of one word. */
  static boolean same(String word, String other) {
    return Words.stem(word).equals(Words.stem(other))
        || (word.charAt(0) == other.charAt(0)
            && WordNet.verb(word).isPresent()
            && WordNet.verb(word).equals(WordNet.verb(other)));
  }

  /** The same, or a slip, a short form, a degree or the doer: "manager" for "manages". */
  static boolean spells(String word, String nameWord) {
    return word.charAt(0) == nameWord.charAt(0)
        && SPELT.get(List.of(word, nameWord), pair -> isSpelling(word, nameWord));
  }

  private static boolean isSpelling(String word, String nameWord) {
    return same(word, nameWord)
        || areOneUnit(word, nameWord)
        || Grades.plain(word).equals(Optional.of(nameWord))
        || Grades.plain(nameWord).equals(Optional.of(word))
        || isDoer(word, nameWord)
        || isDoer(nameWord, word)
        || isShortFor(nameWord, word)
        || (Spelling.near(word, nameWord) && !WordNet.isWord(word))
        || (word.length() >= SHORT_FORM && nameWord.startsWith(word) && !WordNet.isWord(word));
  }

  static boolean isShortFor(String nameWord, String word) {
    return nameWord.length() > 1
        && nameWord.length() <= SHORT_FORM
        && word.length() > nameWord.length() + 1
        && word.startsWith(nameWord)
        && !Words.isFunctionWord(nameWord);
  }

  /** "Kilograms" and "kg". */
  private static boolean areOneUnit(String word, String other) {
    return Dimension.BY_UNIT.containsKey(word)
        && Dimension.BY_UNIT.containsKey(other)
        && new Magnitude(1, word).in(new Magnitude(1, other)).orElse(0) == 1;
  }

  /** "Supplier" for "supplies". */
  static boolean isDoer(String noun, String verb) {
    String doer = Words.lemma(noun);
    return (doer.endsWith("er") || doer.endsWith("or"))
        && !Words.lemma(verb).equals(doer)
        && !verb.startsWith(doer)
        && doer.startsWith(Words.stem(verb))
        && doer.length() <= Words.stem(verb).length() + SHORT_FORM;
  }

  /** The doubt that a word is a name's by its spelling, or infinity. */
  static double bySpelling(String word, List<String> name) {
    return name.stream()
        .mapToDouble(
            other ->
                !spells(word, other) ? Double.POSITIVE_INFINITY : same(word, other) ? 0 : RESPELT)
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /**
   * The doubt that a word means what a name does, or infinity.
   *
   * @param leastCosine below which the embeddings say nothing
   */
  static double byMeaning(String word, PropertyName property, double leastCosine) {
    List<String> name = property.words();
    if (name.isEmpty() || name.stream().anyMatch(other -> WordNet.areOpposites(word, other))) {
      return Double.POSITIVE_INFINITY;
    }
    double cosine =
        Stream.concat(
                Stream.of(
                    String.join(" ", name),
                    (String.join(" ", name) + " " + property.particle()).strip()),
                name.stream())
            .mapToDouble(other -> Embedder.cosine(vector(word), vector(other)))
            .max()
            .orElseThrow();
    boolean kin =
        name.stream()
            .anyMatch(
                other ->
                    WordNet.kin(word).contains(Words.stem(other))
                        || WordNet.kin(other).contains(Words.stem(word)));
    // A sister is near to a mother in meaning, and is somebody else.
    if (!kin
        && WordNet.isPerson(word)
        && property.noun()
        && name.stream().anyMatch(WordNet::isPerson)) {
      return Double.POSITIVE_INFINITY;
    }
    // To restore is near to donating in meaning, and is another deed.
    if (!kin
        && !property.noun()
        && cosine < SAME_DEED
        && isVerbForm(word)
        && name.stream().anyMatch(Likeness::isVerbForm)) {
      return Double.POSITIVE_INFINITY;
    }
    // Width is near to length in meaning, and no answer to it.
    List<String> measured = name.stream().flatMap(other -> quantity(other).stream()).toList();
    boolean singular = WordNet.isNoun(word) && !Words.isPlural(word);
    if (!measured.isEmpty()
        && quantity(word).map(own -> !measured.contains(own)).orElse(singular && !kin)) {
      return Double.POSITIVE_INFINITY;
    }
    // Nor is it the size of a crew: one word of a longer name does not make it that quantity.
    if (measured.isEmpty() && name.size() > 1 && quantity(word).isPresent()) {
      return Double.POSITIVE_INFINITY;
    }
    // WordNet alone finds rare senses, and embeddings alone any two words of one field.
    return cosine >= (kin ? leastCosine / 2 + 0.1 : leastCosine)
        ? Math.max(KIN, CLOSE - cosine - (kin ? RESPELT : 0))
        : Double.POSITIVE_INFINITY;
  }

  private static boolean isVerbForm(String word) {
    return WordNet.verb(word).isPresent();
  }

  private static Optional<String> quantity(String word) {
    return Asked.cues("quantities").stream()
        .filter(entry -> (" " + entry + " ").contains(" " + Words.lemma(word) + " "))
        .findFirst();
  }

  private static float[] vector(String text) {
    return VECTORS.get(text, Embedder::embed);
  }
}
