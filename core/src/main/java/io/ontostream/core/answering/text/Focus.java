package io.ontostream.core.answering.text;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the words of a question that name what it asks for, and the dimension of that. */
public final class Focus {
  /** With no "is" after "which", a longer run has gone on into the verb and its object. */
  private static final int MAX_BARE_WORDS = 4;

  private Focus() {}

  /** The first run of content words after a token, or from the start for -1. */
  public static List<Token> after(List<Token> tokens, int index) {
    int at = index + 1;
    while (at < tokens.size() && Lexicon.isA("before-focus", tokens.get(at).word())) {
      at++;
    }
    List<Token> focus = new ArrayList<>();
    for (; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      boolean hyphenated =
          token.joint() == Token.Joint.HYPHEN
              || (at + 1 < tokens.size() && tokens.get(at + 1).joint() == Token.Joint.HYPHEN);
      // "It" stands where a unit was named, which in a terse note may be anywhere.
      if (token.isContent() || hyphenated || (index < 0 && token.word().equals("out"))) {
        focus.add(token);
      } else if (index >= 0 || !token.word().equals("it")) {
        break;
      }
    }
    while (focus.size() > 1 && trails(focus.get(focus.size() - 1).word())) {
      focus.remove(focus.size() - 1);
    }
    return focus;
  }

  /** The last word decides: a "pressure gauge" is no amount, and a "pressure limit" a pressure. */
  static @Nullable Dimension dimension(List<Token> tokens, int asking, List<Token> focus) {
    if (focus.isEmpty() || (asking < 0 && isSymptom(tokens))) {
      return null;
    }
    int first = tokens.indexOf(focus.get(0));
    boolean runsOn =
        asking >= 0
            && first == asking + 1
            && focus.size() > MAX_BARE_WORDS
            && !tokens.get(asking).word().endsWith("s");
    String head = focus.get(focus.size() - 1).word();
    Dimension hinted = hinted(Lists.reverse(focus));
    boolean amount =
        Dimension.askedBy(head) != null
            || focus.stream().anyMatch(token -> Lexicon.isA("bound", token.word()))
            || (focus.size() > 1
                && isSetting(tokens, focus)
                && (hinted != null || head.matches("trip|point")))
            || (asking > 0 && tokens.get(asking - 1).word().matches("at|below|above"))
            || (asking >= 0 && tokens.get(tokens.size() - 1).word().equals("at"));
    return amount && !runsOn ? requireNonNullElse(hinted, Dimension.NUMBER) : null;
  }

  /** "How hot" says it all; "how many volts" and "how much does it weigh" say it later. */
  static Dimension afterHow(List<Token> tokens, int asking) {
    Dimension own = requireNonNull(Dimension.askedBy(tokens.get(asking + 1).word()));
    if (own == Dimension.QUANTITY && asking > 0 && tokens.get(asking - 1).word().equals("by")) {
      // "By how much" asks for a change, which anything may undergo.
      return Dimension.NUMBER;
    } else if (!isVague(own)
        || (asking + 2 < tokens.size() && tokens.get(asking + 2).word().equals("of"))) {
      return own;
    }
    List<Token> telling = new ArrayList<>(after(tokens, asking + 1));
    Dimension unit = telling.isEmpty() ? null : Dimension.BY_UNIT.get(telling.get(0).word());
    tokens.stream().filter(token -> token.word().matches("weighs?|costs?")).forEach(telling::add);
    Dimension hinted = hinted(telling);
    return unit != null ? unit : hinted == null || isVague(hinted) ? own : hinted;
  }

  /** "Low oil pressure" reports something, where "low oil pressure limit" asks for a figure. */
  static boolean isSymptom(List<Token> tokens) {
    boolean trouble = false;
    boolean setting = false;
    for (int i = 0; i < tokens.size(); i++) {
      String word = tokens.get(i).word();
      Qualifier qualifier = Qualifier.at(tokens, i);
      boolean bound = Lexicon.isA("bound", word) || Lexicon.isA("setting", word);
      trouble |=
          Negations.negates(word)
              || Lexicon.isA("trouble", word)
              || (qualifier != null && qualifier.isSide() && !bound);
      // "It is knocking", "belt slipping".
      trouble |=
          word.endsWith("ing")
              && WordNet.verbSenses(word) > 0
              && !WordNet.isConcrete(word)
              && Dimension.askedBy(word) == null
              && (i == tokens.size() - 1
                  || (i > 0 && Words.isA("auxiliary", tokens.get(i - 1).word())));
      setting |= bound || (qualifier != null && qualifier.isLevel());
    }
    return trouble && !setting;
  }

  /** "Vibration trip", "oil pressure alarm", "dew point". */
  private static boolean isSetting(List<Token> tokens, List<Token> focus) {
    return focus.stream()
        .skip(Math.max(0, focus.size() - 2))
        .map(token -> Qualifier.at(tokens, tokens.indexOf(token)))
        .anyMatch(qualifier -> qualifier != null && qualifier.isLevel());
  }

  private static boolean trails(String word) {
    return (word.endsWith("ed") && !word.endsWith("eed"))
        || ((Lexicon.isA("light", word) || Lexicon.isA("idle", word))
            && Dimension.askedBy(word) == null
            && !word.matches("types?|kinds?|point"));
  }

  /** The first dimension that any of the words suggests, a vague one only failing all others. */
  private static @Nullable Dimension hinted(List<Token> words) {
    return words.stream()
        .flatMap(token -> Stream.ofNullable(Dimension.askedBy(token.word())))
        .min(comparing(dimension -> dimension == Dimension.NUMBER))
        .orElse(null);
  }

  private static boolean isVague(Dimension dimension) {
    return dimension == Dimension.NUMBER || dimension == Dimension.QUANTITY;
  }
}
