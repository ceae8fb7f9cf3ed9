package io.ontostream.core.reading;

import io.ontostream.core.linking.Linker;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The phrases of a word list, each with its heading's meaning. In a phrase, N is any number. */
public final class Phrases<T> {
  private static final String NUMBER = "n";

  /** A phrase that ends at token {@code last}, with the numbers that it holds. */
  public record Match<T>(T meaning, int last, List<BigDecimal> numbers) {}

  private record Phrase<T>(T meaning, List<String> lemmas) {}

  private final Map<String, List<Phrase<T>>> byFirstLemma = new HashMap<>();

  public Phrases(Class<?> beside, String resource, Function<String, T> meaningOfHeading) {
    for (Map.Entry<String, String> entry : WordList.read(beside, resource).entries()) {
      List<String> lemmas = Tokenizer.tokens(entry.getValue()).stream().map(Token::lemma).toList();
      byFirstLemma
          .computeIfAbsent(lemmas.get(0), first -> new ArrayList<>())
          .add(new Phrase<>(meaningOfHeading.apply(entry.getKey()), lemmas));
    }
  }

  public @Nullable Match<T> longestAt(List<Token> tokens, int first) {
    Token token = tokens.get(first);
    Match<T> longest = longest(starting(token.lemma()), tokens, first, null);
    return Numerals.at(tokens, first) == null
        ? longest
        : longest(starting(NUMBER), tokens, first, longest);
  }

  private @Nullable Match<T> longest(
      List<Phrase<T>> phrases, List<Token> tokens, int first, @Nullable Match<T> soFar) {
    Match<T> longest = soFar;
    for (Phrase<T> phrase : phrases) {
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
    List<BigDecimal> numbers = new ArrayList<>();
    int last = first - 1;
    for (String lemma : phrase.lemmas) {
      if (++last >= tokens.size()) {
        return null;
      }
      if (lemma.equals(NUMBER)) {
        Numerals.Numeral numeral = Numerals.at(tokens, last);
        if (numeral == null) {
          return null;
        }
        numbers.add(numeral.value());
        last = numeral.last();
      } else if (!lemma.equals(tokens.get(last).lemma())) {
        return null;
      }
    }
    return Linker.mayStartAt(tokens, first) && Linker.mayEndAt(tokens, last)
        ? new Match<>(phrase.meaning, last, numbers)
        : null;
  }
}
