package io.ontostream.core.linking;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Finds the names that hold some words, in any order and among others: "air handler" for "air
 * handler unit". It says how well each fits, and leaves the choice to the caller. Immutable.
 *
 * @param <T> what bears a name: an entity, or a value
 */
public final class NameIndex<T> {
  /** One name of something, with the stems of its telling words. */
  public record Entry<T>(T bearer, String text, List<Token> words, List<String> stems, String key) {
    public static <T> Entry<T> of(T bearer, String text, UnaryOperator<String> stem) {
      List<Token> tokens = Tokenizer.split(text).stream().filter(word -> !word.isMark()).toList();
      List<Token> words = tokens.stream().filter(NameIndex::tells).toList();
      List<String> stems = words.stream().map(word -> stem.apply(word.word())).toList();
      return new Entry<>(bearer, text, words, stems, keyOf(tokens));
    }
  }

  /**
   * A name that holds all the words asked for.
   *
   * @param doubt the sum of the doubts of the spellings that were needed
   * @param missing the places of its words that were not asked for
   * @param ordered whether the words came in its order
   */
  public record Match<T>(Entry<T> name, double doubt, List<Integer> missing, boolean ordered) {}

  /** One slip of the keys, or a word cut short. */
  private static final double RESPELT = 0.3;

  private static final int SHORTEST_CLIPPING = 3;

  /** A word that more names than this hold picks out none of them by itself. */
  private static final int MAX_CANDIDATES = 5000;

  /** Keeps whole names apart from stems in the one index. */
  private static final String WHOLE = "=";

  private final Map<String, List<Entry<T>>> postings;

  /** The stems that are words rather than codes, which alone can be misspelt. */
  private final Supplier<List<String>> spellable;

  public NameIndex() {
    this(Map.of());
  }

  private NameIndex(Map<String, List<Entry<T>>> postings) {
    this.postings = postings;
    spellable =
        Suppliers.memoize(
            () -> postings.keySet().stream().filter(NameIndex::isLetters).sorted().toList());
  }

  /** A later index, without the names of some bearers and with others. */
  public NameIndex<T> next(Collection<Entry<T>> gone, Collection<Entry<T>> come) {
    List<Entry<T>> held = new ArrayList<>();
    Set<Entry<T>> taken = Sets.newIdentityHashSet();
    for (Entry<T> name : gone) {
      posted(WHOLE + name.key).stream()
          .filter(other -> other.equals(name) && taken.add(other))
          .findFirst()
          .ifPresent(held::add);
    }
    return new NameIndex<>(Postings.next(postings, held, come, NameIndex::keys));
  }

  /** The names that are these tokens, whatever their case, number, hyphens and spaces. */
  public List<Entry<T>> exactly(List<Token> tokens) {
    String key = WHOLE + keyOf(tokens);
    // The plural of an abbreviation, such as "AHUs", looks like a Latin singular.
    return postings.containsKey(key) || !key.endsWith("us")
        ? posted(key)
        : posted(key.substring(0, key.length() - 1));
  }

  /** The stems that a word may stand for, each with its doubt: its own, or else near ones. */
  public Map<String, Double> spellings(String word) {
    Map<String, Double> found = new TreeMap<>();
    String stem = Words.stem(word);
    found.put(stem, 0.0);
    WordNet.verb(word).ifPresent(verb -> found.put(Words.stem(verb), 0.0));
    if (isLetters(word)) {
      boolean unknown = !postings.containsKey(stem) && !WordNet.isWord(word);
      for (String other : spellable.get()) {
        if (other.charAt(0) == word.charAt(0)
            && ((unknown && isSlip(word, other))
                // An unknown name is not any other that starts with the same syllable.
                || (isClipping(word, other) && !(unknown && word.length() > other.length())))) {
          found.putIfAbsent(other, RESPELT);
        }
      }
    }
    return found;
  }

  /** The names that hold every one of the words, each given by its {@link #spellings}. */
  public List<Match<T>> holding(List<Map<String, Double>> words) {
    Map<String, Double> rarest = Collections.min(words, comparingInt(this::count));
    if (count(rarest) > MAX_CANDIDATES) {
      return List.of();
    }
    return rarest.keySet().stream()
        .flatMap(stem -> posted(stem).stream())
        .flatMap(name -> match(name, words).stream())
        .distinct()
        .toList();
  }

  /** Whether any name holds a word, given by its {@link #spellings}. */
  public boolean knows(Map<String, Double> word) {
    return count(word) > 0;
  }

  /** Whether a word of a name or a question can tell one name from another. */
  public static boolean tells(Token token) {
    return !token.isMark()
        && (!token.isFunctionWord()
            || Negations.negates(token.word())
            || token.joint() == Token.Joint.HYPHEN);
  }

  private static <T> Optional<Match<T>> match(Entry<T> name, List<Map<String, Double>> words) {
    List<Integer> missing = new ArrayList<>(IntStream.range(0, name.stems.size()).boxed().toList());
    double doubt = 0;
    boolean ordered = true;
    int last = -1;
    for (Map<String, Double> spellings : words) {
      Optional<Integer> place =
          missing.stream()
              .filter(index -> spellings.containsKey(name.stems.get(index)))
              .min(comparing(index -> spellings.getOrDefault(name.stems.get(index), 0.0)));
      if (place.isEmpty()) {
        return Optional.empty();
      }
      missing.remove(place.get());
      doubt += spellings.getOrDefault(name.stems.get(place.get()), 0.0);
      ordered &= place.get() > last;
      last = place.get();
    }
    return Optional.of(new Match<>(name, doubt, missing, ordered));
  }

  private boolean isSlip(String word, String stem) {
    return Spelling.near(Words.stem(word), stem)
        || (Math.abs(word.length() - stem.length()) < SHORTEST_CLIPPING * 2
            && Spelling.near(Words.lemma(word), written(stem).lemma()));
  }

  /** People clip "temperature" to "temp", and identifiers clip "high" to "hi". */
  private boolean isClipping(String word, String stem) {
    String asked = Words.lemma(word);
    if (asked.length() >= SHORTEST_CLIPPING && stem.startsWith(asked)) {
      return stem.length() > asked.length() + 1
          && (asked.length() > SHORTEST_CLIPPING || !WordNet.isWord(asked))
          && WordNet.verb(word).isEmpty();
    }
    return stem.length() > 1
        && word.startsWith(stem)
        && written(stem).word().equals(stem)
        && posted(stem).stream().allMatch(name -> name.words.size() > 1 && !name.text.contains(" "))
        && (stem.length() <= SHORTEST_CLIPPING || !WordNet.verb(stem).isPresent());
  }

  private Token written(String stem) {
    Entry<T> name = posted(stem).get(0);
    return name.words.get(name.stems.indexOf(stem));
  }

  private int count(Map<String, Double> spellings) {
    return spellings.keySet().stream().mapToInt(stem -> posted(stem).size()).sum();
  }

  private List<Entry<T>> posted(String key) {
    return postings.getOrDefault(key, List.of());
  }

  private static Set<String> keys(Entry<?> name) {
    return ImmutableSet.<String>builder().add(WHOLE + name.key).addAll(name.stems).build();
  }

  /** As for identifiers, a gap counts only between digits. */
  private static String keyOf(List<Token> tokens) {
    StringBuilder key = new StringBuilder();
    for (Token token : tokens) {
      boolean digits =
          !key.isEmpty()
              && Character.isDigit(key.charAt(key.length() - 1))
              && Character.isDigit(token.word().charAt(0));
      key.append(digits ? "-" : "").append(token.isMark() ? "" : token.lemma());
    }
    return key.toString();
  }

  private static boolean isLetters(String word) {
    return word.chars().allMatch(Character::isLetter);
  }
}
