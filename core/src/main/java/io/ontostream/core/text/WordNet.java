package io.ontostream.core.text;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;

/**
 * What Princeton's WordNet says of lower-case words. Loaded on first use; safe for many threads.
 */
public final class WordNet {
  /** Senses come commonest first, and the rare ones make any two words akin. */
  private static final int COMMON_SENSES = 6;

  /** A part of a part of a whole, as a town is of a county of a country. */
  private static final int PART_DEPTH = 2;

  /** A kind of a kind of a thing. Words further up, such as "object", cover too much. */
  private static final int KIND_DEPTH = 2;

  private static final ImmutableSet<String> PERSONAL =
      ImmutableSet.of("noun.person", "noun.group", "noun.Tops");

  private static final Supplier<Dictionary> DICTIONARY =
      Suppliers.memoize(() -> read(Dictionary::getDefaultResourceInstance));
  private static final Recent<String, List<IndexWord>> ENTRIES = new Recent<>(14);
  private static final Recent<String, Set<String>> KIN = new Recent<>(14);
  private static final Recent<String, Set<String>> OPPOSITES = new Recent<>(14);

  private interface Lookup<T> {
    T get() throws JWNLException;
  }

  private WordNet() {}

  public static boolean isWord(String word) {
    return !entries(word).isEmpty();
  }

  public static boolean isNoun(String word) {
    return entries(word).stream().anyMatch(entry -> entry.getPOS() == POS.NOUN);
  }

  /** Whether a noun's commonest sense is a kind of person: "employee", "supplier". */
  public static boolean isPerson(String word) {
    return word.equals("person") || isFiledUnder(word, "person");
  }

  /** "Fastest", but neither "test" nor "honest". */
  public static boolean isSuperlative(String word) {
    return word.endsWith("est")
        && !isNoun(word)
        && entries(word).stream()
            .anyMatch(entry -> entry.getPOS() == POS.ADJECTIVE && !entry.getLemma().equals(word));
  }

  /** Whether its commonest sense as a noun is an object or a stuff. */
  public static boolean isConcrete(String word) {
    return isFiledUnder(word, "artifact|substance|object|food|body|animal|plant");
  }

  private static boolean isFiledUnder(String noun, String files) {
    return entries(noun).stream()
        .filter(entry -> entry.getPOS() == POS.NOUN)
        .limit(1)
        .anyMatch(
            entry ->
                read(() -> entry.getSenses().get(0).getLexFileName())
                    .matches("noun\\.(?:" + files + ")"));
  }

  public static int verbSenses(String word) {
    return entries(word).stream()
        .filter(entry -> entry.getPOS() == POS.VERB)
        .mapToInt(entry -> entry.getSynsetOffsets().length)
        .max()
        .orElse(0);
  }

  /** Whether it is a noun, and in none of its common senses one for people or a body of them. */
  public static boolean isImpersonal(String word) {
    return isNoun(word) && senses(word).map(Synset::getLexFileName).noneMatch(PERSONAL::contains);
  }

  /** Each verb of which it may be a form. */
  public static List<String> verbs(String word) {
    return entries(word).stream()
        .filter(entry -> entry.getPOS() == POS.VERB)
        .map(IndexWord::getLemma)
        .toList();
  }

  /** The verb of which it is a form: "feed" for "fed". */
  public static Optional<String> verb(String word) {
    return verbs(word).stream().findFirst();
  }

  /** The stems of its synonyms, of the words that they derive, and of the next wider ones. */
  public static Set<String> kin(String word) {
    return KIN.get(
        word,
        key ->
            stems(
                senses(key)
                    .flatMap(
                        sense ->
                            Stream.concat(
                                Stream.of(sense),
                                targets(
                                    sense,
                                    PointerType.DERIVATION,
                                    PointerType.ATTRIBUTE,
                                    PointerType.PERTAINYM,
                                    PointerType.SIMILAR_TO,
                                    PointerType.HYPERNYM)))));
  }

  /** The other nouns for the same thing, and the noun that an adjective is of: "france". */
  public static List<String> otherNames(String word) {
    return entries(word).stream()
        .map(entry -> read(() -> entry.getSenses().get(0)))
        .flatMap(
            sense ->
                sense.getPOS() == POS.NOUN
                    ? Stream.of(sense)
                    : targets(sense, PointerType.PERTAINYM))
        .flatMap(WordNet::words)
        .filter(other -> !other.equals(word))
        .distinct()
        .toList();
  }

  /**
   * Whether one word is another for the same thing or a little wider: "keeper" covers "zookeeper".
   */
  public static boolean covers(String wider, String narrower) {
    Set<Synset> meant = senses(wider).collect(toSet());
    List<Synset> level = senses(narrower).toList();
    for (int depth = 0; depth < KIND_DEPTH && Collections.disjoint(meant, level); depth++) {
      level = level.stream().flatMap(sense -> targets(sense, PointerType.HYPERNYM)).toList();
    }
    return !Collections.disjoint(meant, level);
  }

  public static boolean areOpposites(String one, String other) {
    return opposites(one).contains(Words.stem(other));
  }

  /** As stems. */
  public static Set<String> opposites(String word) {
    return OPPOSITES.get(
        word, key -> stems(senses(key).flatMap(sense -> targets(sense, PointerType.ANTONYM))));
  }

  /** The names of what a named thing is part of, and of the kinds of those wholes. */
  public static Set<String> wholes(String name) {
    List<Synset> wholes = new ArrayList<>();
    List<Synset> level = senses(name).toList();
    for (int depth = 0; depth < PART_DEPTH; depth++) {
      level = level.stream().flatMap(part -> targets(part, PointerType.PART_HOLONYM)).toList();
      wholes.addAll(level);
    }
    Stream<Synset> kinds =
        wholes.stream()
            .flatMap(whole -> targets(whole, PointerType.INSTANCE_HYPERNYM))
            .flatMap(kind -> Stream.concat(Stream.of(kind), targets(kind, PointerType.HYPERNYM)));
    return Stream.concat(wholes.stream(), kinds).flatMap(WordNet::words).collect(toSet());
  }

  private static Stream<Synset> senses(String word) {
    return entries(word).stream()
        .flatMap(entry -> read(() -> List.copyOf(entry.getSenses())).stream().limit(COMMON_SENSES));
  }

  private static Stream<Synset> targets(Synset sense, PointerType... types) {
    return read(
        () -> {
          List<Synset> targets = new ArrayList<>();
          for (Pointer pointer : sense.getPointers()) {
            if (Arrays.asList(types).contains(pointer.getType())) {
              targets.add(pointer.getTargetSynset());
            }
          }
          return targets;
        })
        .stream();
  }

  private static Stream<String> words(Synset sense) {
    return sense.getWords().stream().map(Word::getLemma).map(word -> word.toLowerCase(Locale.ROOT));
  }

  /** A verb with a particle counts as the verb: "pass over". */
  private static Set<String> stems(Stream<Synset> senses) {
    return senses
        .flatMap(WordNet::words)
        .map(word -> Stems.of(Tokenizer.split(word)).stems())
        .filter(stems -> stems.size() == 1)
        .map(stems -> stems.get(0))
        .collect(Collectors.toUnmodifiableSet());
  }

  private static List<IndexWord> entries(String word) {
    return ENTRIES.get(word, key -> read(() -> lookUp(key)));
  }

  private static List<IndexWord> lookUp(String word) throws JWNLException {
    Dictionary dictionary = DICTIONARY.get();
    Set<IndexWord> found = new LinkedHashSet<>();
    for (POS part : POS.getAllPOS()) {
      List<String> forms = new ArrayList<>(List.of(word));
      // The library would look each piece of anything else up, in every combination.
      if (word.chars().allMatch(Character::isLetter)) {
        forms.addAll(dictionary.getMorphologicalProcessor().lookupAllBaseForms(part, word));
      }
      for (String form : forms) {
        Optional.ofNullable(dictionary.getIndexWord(part, form)).ifPresent(found::add);
      }
    }
    return List.copyOf(found);
  }

  /** The library resolves senses and pointers lazily, in objects that it shares. */
  private static synchronized <T> T read(Lookup<T> lookup) {
    try {
      return lookup.get();
    } catch (JWNLException e) {
      throw new IllegalStateException("WordNet could not be read", e);
    }
  }
}
