package io.ontostream.core.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a number in digits or words: "1,500", "6.5", "twenty-five", "half a dozen". */
public final class Numerals {
  /** A number that ends at token {@code last}. */
  public record Numeral(BigDecimal value, int last) {}

  private static final Pattern DIGITS =
      Pattern.compile("(\\d{1,18}|\\d{1,3}(,\\d{3}){1,5})(\\.\\d{1,18})?");

  private static final ImmutableMap<String, Integer> WORDS =
      WordList.read("numbers.txt").entries().stream()
          .collect(
              ImmutableMap.toImmutableMap(
                  Map.Entry::getValue, entry -> Integer.valueOf(entry.getKey())));

  /** The first word of each entry, its first two, and so on. */
  private static final ImmutableSet<String> BEGINNINGS =
      WORDS.keySet().stream()
          .map(Splitter.on(' ')::splitToList)
          .flatMap(
              words ->
                  IntStream.rangeClosed(1, words.size())
                      .mapToObj(count -> String.join(" ", words.subList(0, count))))
          .collect(ImmutableSet.toImmutableSet());

  private Numerals() {}

  /** The single words for numbers, but those such as "single" and "twice" that count nothing. */
  static Stream<String> cardinals() {
    return WordList.read("numbers.txt").asMap().values().stream()
        .map(words -> words.iterator().next());
  }

  public static @Nullable Numeral at(List<Token> tokens, int first) {
    String word = tokens.get(first).word();
    if (Character.isDigit(word.charAt(0))) {
      return DIGITS.matcher(word).matches()
          ? new Numeral(new BigDecimal(word.replace(",", "")), first)
          : null;
    }
    Numeral head = listed(tokens, first);
    if (head == null) {
      return null;
    }
    long thousands = 0;
    long rest = head.value.longValue();
    int last = head.last;
    while (true) {
      boolean and = rest % 100 == 0 && thousands + rest > 0 && is(tokens, last + 1, "and");
      Numeral next = listed(tokens, last + (and ? 2 : 1));
      long value = next == null ? -1 : next.value.longValue();
      if (next == null) {
        break;
      } else if (value == 1000 && thousands == 0 && !and) {
        thousands = rest * value;
        rest = 0;
      } else if ((value == 100 || is(tokens, next.last, "dozen")) && rest < 20 && !and) {
        rest *= value;
      } else if (value > 0 && thousands + rest >= 20 && rest % (value < 10 ? 10 : 100) == 0) {
        rest += value;
      } else {
        break;
      }
      last = next.last;
    }
    return new Numeral(BigDecimal.valueOf(thousands + rest), last);
  }

  /** The longest entry of numbers.txt that starts at a token. */
  private static @Nullable Numeral listed(List<Token> tokens, int first) {

    Numeral longest = null;
    String entry = "";
    for (int last = first; last < tokens.size(); last++) {
      entry = last == first ? tokens.get(last).word() : entry + " " + tokens.get(last).word();
      if (!BEGINNINGS.contains(entry)) {
        break;
      }
      Integer value = WORDS.get(entry);
      longest = value == null ? longest : new Numeral(BigDecimal.valueOf(value), last);
    }
    return longest;
  }

  private static boolean is(List<Token> tokens, int index, String word) {
    return index < tokens.size() && tokens.get(index).word().equals(word);
  }
}
