package io.ontostream.core.language;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The phrases of a word list, each with its heading's meaning. In a phrase, N is any number. */
final class Phrases<T> {
  private static final String NUMBER = "n";
  private static final ImmutableMap<String, Integer> NUMBER_WORDS =
      WordList.read("numbers.txt").entries().stream()
          .collect(toImmutableMap(Map.Entry::getValue, entry -> Integer.valueOf(entry.getKey())));

  /** A phrase that ends at token {@code last}, with the numbers that it holds. */
  record Match<T>(T meaning, int last, List<Integer> numbers) {}

  private record Phrase<T>(T meaning, List<String> lemmas) {}

  private final Map<String, List<Phrase<T>>> byFirstLemma = new HashMap<>();

  Phrases(String resource, Function<String, T> meaningOfHeading) {
    for (Map.Entry<String, String> entry : WordList.read(resource).entries()) {
      List<String> lemmas = Tokenizer.tokens(entry.getValue()).stream().map(Token::lemma).toList();
      byFirstLemma
          .computeIfAbsent(lemmas.get(0), first -> new ArrayList<>())
          .add(new Phrase<>(meaningOfHeading.apply(entry.getKey()), lemmas));
    }
  }

  @Nullable Match<T> longestAt(List<Token> tokens, int first) {
    Token token = tokens.get(first);
    Match<T> longest = null;
    for (Phrase<T> phrase :
        Iterables.concat(
            starting(token.lemma()), number(token) == null ? List.of() : starting(NUMBER))) {
      Match<T> match = match(phrase, tokens, first);
      if (match != null && (longest == null || match.last > longest.last)) {
        longest = match;
      }
    }
    return longest;
  }

  private List<Phrase<T>> starting(String lemma) {
    return byFirstLemma.getOrDefault(lemma, List.of());
  }

  private @Nullable Match<T> match(Phrase<T> phrase, List<Token> tokens, int first) {
    int last = first + phrase.lemmas.size() - 1;
    if (last >= tokens.size()
        || !Linker.mayStartAt(tokens, first)
        || !Linker.mayEndAt(tokens, last)) {
      return null;
    }
    List<Integer> numbers = new ArrayList<>();
    for (int i = first; i <= last; i++) {
      String lemma = phrase.lemmas.get(i - first);
      if (lemma.equals(NUMBER)) {
        Integer number = number(tokens.get(i));
        if (number == null) {
          return null;
        }
        numbers.add(number);
      } else if (!lemma.equals(tokens.get(i).lemma())) {
        return null;
      }
    }
    return new Match<>(phrase.meaning, last, numbers);
  }

  private static @Nullable Integer number(Token token) {
    String word = token.word();
    return Character.isDigit(word.charAt(0))
        ? Ints.tryParse(word.replace(",", ""))
        : NUMBER_WORDS.get(word);
  }
}
