package io.ontostream.core.reading.intention;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Phrases;
import io.ontostream.core.reading.Quantities;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An intention's words, in sentences and clauses, with the numbers that they hold. */
final class Prose {
  /** What a clause does for its sentence. The words that open each are in clauses.txt. */
  enum Role {
    MAIN,
    /** A rationale, an example, or a remark in brackets. */
    REASON,
    /** What holds of something else. */
    CONTRAST
  }

  /** A token, and where it stands. */
  private record Placed(Token token, String symbol, int sentence, int clause, Role role) {}

  /**
   * A number phrase at tokens {@code first} to {@code last}.
   *
   * @param vague "several" or "a second", which count only where they are stressed or denied
   */
  record Figure(Interval interval, boolean bare, boolean vague, int first, int last) {
    boolean isOne() {
      return interval.number().compareTo(BigDecimal.ONE) == 0;
    }
  }

  private static final Phrases<Role> OPENERS =
      new Phrases<>(Prose.class, "clauses.txt", Role::valueOf);
  private static final ImmutableMap<String, Integer> VAGUE =
      ImmutableMap.of(
          "several",
          2,
          "multiple",
          2,
          "many",
          2,
          "second",
          2,
          "another",
          2,
          "third",
          3,
          "fourth",
          4,
          "fifth",
          5,
          "sixth",
          6,
          "seventh",
          7);

  private final String text;
  private final List<Placed> words = new ArrayList<>();
  private final List<Figure> figures = new ArrayList<>();

  Prose(String text) {
    this.text = Respelling.plain(text);
    List<Token> all = Tokenizer.tokens(this.text);
    BitSet ignored = TurnsOfPhrase.IGNORED.within(all.stream().map(Prose::symbolOrNumber).toList());
    List<Token> tokens =
        IntStream.range(0, all.size()).filter(i -> !ignored.get(i)).mapToObj(all::get).toList();
    findFigures(tokens);
    place(tokens);
  }

  private void findFigures(List<Token> tokens) {
    int first = 0;
    while (first < tokens.size()) {
      Quantities.Found found = Quantities.at(tokens, first);
      Interval interval = found == null ? null : found.interval();
      Integer vague = VAGUE.get(tokens.get(first).word());
      if (found != null && interval != null) {
        figures.add(new Figure(interval, found.bare(), false, first, found.last()));
        first = found.last();
      } else if (vague != null && !(first > 0 && tokens.get(first - 1).word().equals("how"))) {
        figures.add(
            new Figure(Interval.from(BigDecimal.valueOf(vague), false), false, true, first, first));
      }
      first++;
    }
  }

  private void place(List<Token> tokens) {
    int sentence = 0;
    int clause = 0;
    Role role = Role.MAIN;
    Role outsideBrackets = Role.MAIN;
    boolean leadsSentence = true;
    int openerEnd = -1;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      String word = figureAt(i) == null ? token.word() : "";
      Phrases.Match<Role> opener =
          word.isEmpty() || i <= openerEnd ? null : OPENERS.longestAt(tokens, i);
      boolean atStart =
          words.isEmpty() || words.get(i - 1).sentence != sentence || isStop(tokens.get(i - 1));
      if (opener != null && !isExcepting(tokens, i)) {
        clause++;
        role = opener.meaning();
        leadsSentence = atStart;
        openerEnd = opener.last();
      }
      words.add(new Placed(token, symbol(token), sentence, clause, role));
      switch (word) {
        case ".", ";", "!", "?" -> {
          sentence++;
          role = Role.MAIN;
        }
        case "(" -> {
          outsideBrackets = role;
          role = Role.REASON;
        }
        case ")" -> role = outsideBrackets;
        // "Since X, Y": the main clause comes after the comma.
        case ",", ":", "—", "–" -> role = leadsSentence || !word.equals(",") ? Role.MAIN : role;
        default -> {}
      }
      clause += !word.isEmpty() && isBreak(token) ? 1 : 0;
    }
  }

  /** The "but" of "nothing but" opens no clause. */
  private static boolean isExcepting(List<Token> tokens, int index) {
    return tokens.get(index).word().equals("but")
        && index > 0
        && tokens.subList(Math.max(0, index - 2), index).stream()
            .anyMatch(token -> token.word().matches("no(thing|body|ne|where)?|any(thing|one|body)"))
        && !tokens.get(index - 1).isMark();
  }

  private static boolean isStop(Token token) {
    return ".;!?".contains(token.word());
  }

  private static boolean isBreak(Token token) {
    return ".;!?,:()—–".contains(token.word());
  }

  private static String symbolOrNumber(Token token) {
    return Character.isDigit(token.word().charAt(0)) ? TurnsOfPhrase.NUMBER : symbol(token);
  }

  private static String symbol(Token token) {
    if (isBreak(token)) {
      return isStop(token) ? TurnsOfPhrase.SENTENCE_END : TurnsOfPhrase.CLAUSE_END;
    }
    return TurnsOfPhrase.symbol(token.word());
  }

  /** As respelt, which is what the tokens point into. */
  String text() {
    return text;
  }

  int size() {
    return words.size();
  }

  Token token(int index) {
    return words.get(index).token;
  }

  /** The word at an index, or nothing beyond either end. */
  String word(int index) {
    return index < 0 || index >= size() ? "" : token(index).word();
  }

  String symbol(int index) {
    return index < 0 || index >= size() ? "" : words.get(index).symbol;
  }

  int sentence(int index) {
    return words.get(index).sentence;
  }

  int clause(int index) {
    return words.get(index).clause;
  }

  Role role(int index) {
    return words.get(index).role;
  }

  /** Whether the word only leads up to the "so" or "therefore" of its sentence. */
  boolean isPremise(int index) {
    return IntStream.range(index + 1, size())
        .takeWhile(i -> sentence(i) == sentence(index))
        .anyMatch(
            i ->
                clause(i) != clause(i - 1)
                    && role(i) == Role.MAIN
                    && word(i).matches("so|therefore|hence")
                    && figureAt(i + 1) == null);
  }

  List<Figure> figures() {
    return figures;
  }

  @Nullable Figure figureAt(int index) {
    return figures.stream().filter(f -> f.first <= index && index <= f.last).findAny().orElse(null);
  }

  /** The negating words before an index, back to the start of its clause or the last "and". */
  List<String> negatorsBefore(int index) {
    List<String> negators = new ArrayList<>();
    for (int i = index - 1; i >= 0 && clause(i) == clause(index) && !word(i).equals("and"); i--) {
      if (figureAt(i) == null && TurnsOfPhrase.NEGATOR.has(symbol(i))) {
        negators.add(word(i));
      }
    }
    return negators;
  }
}
