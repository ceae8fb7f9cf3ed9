package io.ontostream.core.answering.text;

import com.google.common.collect.ImmutableSet;
import io.ontostream.core.language.Token;
import io.ontostream.core.language.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question and what it asks for.
 *
 * @param focus the words that name the thing asked for: "design pressure" in "what is the design
 *     pressure of the boiler"
 * @param dimension what the amount measures, where it asks for one
 * @param asking the index of the token that asks, such as "what"
 */
public record Question(
    String text,
    List<Token> tokens,
    Wanted wanted,
    List<Token> focus,
    @Nullable Dimension dimension,
    int asking) {

  /** The sort of answer. */
  public enum Wanted {
    AMOUNT,
    REASON,
    CONDITION,
    PERSON,
    PLACE,
    METHOD,
    YES_OR_NO,
    THING
  }

  private static final ImmutableSet<String> ASKING =
      ImmutableSet.of(
          "what", "whats", "which", "how", "hows", "why", "when", "whens", "where", "wheres", "who",
          "whos", "whom");
  private static final ImmutableSet<String> AUXILIARIES =
      ImmutableSet.of(
          "is", "are", "was", "were", "do", "does", "did", "can", "could", "may", "must", "should",
          "shall", "will", "would", "has", "have", "am");
  private static final ImmutableSet<String> BEFORE_FOCUS =
      ImmutableSet.of("is", "are", "was", "the", "a", "an", "kind", "sort", "type", "of", "our");

  public static Question of(String text) {
    List<Token> tokens = Tokenizer.tokens(text).stream().filter(token -> !token.isMark()).toList();
    if (tokens.isEmpty()) {
      return new Question(text, tokens, Wanted.THING, List.of(), null, 0);
    }
    int asking = askingIndex(tokens);
    String word = tokens.get(asking).word();
    String next = asking + 1 < tokens.size() ? tokens.get(asking + 1).word() : "";
    List<Token> focus = List.of();
    Wanted wanted =
        switch (word) {
          case "why" -> Wanted.REASON;
          case "when", "whens" -> Wanted.CONDITION;
          case "who", "whos", "whom" -> Wanted.PERSON;
          case "where", "wheres" -> Wanted.PLACE;
          case "how", "hows" -> next.equals("come") ? Wanted.REASON : Wanted.METHOD;
          default -> AUXILIARIES.contains(word) ? Wanted.YES_OR_NO : Wanted.THING;
        };
    Dimension dimension = null;
    if (wanted == Wanted.THING || (wanted == Wanted.METHOD && Dimension.askedBy(next) != null)) {
      focus = focus(tokens, ASKING.contains(word) ? asking + 1 : asking);
      dimension = dimension(focus, wanted == Wanted.METHOD);
      if (dimension == null && wanted == Wanted.METHOD) {
        dimension = Dimension.askedBy(next);
      }
    }
    if (wanted == Wanted.THING && List.of("causes", "caused").contains(next)) {
      wanted = Wanted.REASON;
    }
    return new Question(
        text, tokens, dimension == null ? wanted : Wanted.AMOUNT, focus, dimension, asking);
  }

  /** Whether any of its words is listed under a heading of words.txt. */
  public boolean has(String wordClass) {
    return tokens.stream().anyMatch(token -> Lexicon.isA(wordClass, token.word()));
  }

  /** In "when the pump trips, what do I do", the "when" asks nothing. */
  private static int askingIndex(List<Token> tokens) {
    if (AUXILIARIES.contains(tokens.get(0).word())
        && tokens.stream().noneMatch(token -> token.word().matches("whats?|how|why"))) {
      return 0;
    }
    for (int i = 0; i < tokens.size(); i++) {
      String word = tokens.get(i).word();
      boolean inverted = i + 1 < tokens.size() && AUXILIARIES.contains(tokens.get(i + 1).word());
      if (ASKING.contains(word) && (inverted || !word.matches("when|where"))) {
        return i;
      }
    }
    return 0;
  }

  private static List<Token> focus(List<Token> tokens, int from) {
    int at = from;
    while (at < tokens.size() && BEFORE_FOCUS.contains(tokens.get(at).word())) {
      at++;
    }
    List<Token> focus = new ArrayList<>();
    for (; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      if (!token.isContent() && token.joint() != Token.Joint.HYPHEN && !isHyphenated(tokens, at)) {
        break;
      }
      focus.add(token);
    }
    while (focus.size() > 1 && isVerb(focus.get(focus.size() - 1).word())) {
      focus.remove(focus.size() - 1);
    }
    return focus;
  }

  private static boolean isHyphenated(List<Token> tokens, int at) {
    return at + 1 < tokens.size() && tokens.get(at + 1).joint() == Token.Joint.HYPHEN;
  }

  private static boolean isVerb(String word) {
    return (word.endsWith("ed") && !word.endsWith("eed")) || Lexicon.isA("light", word);
  }

  /** The last word decides: a "pressure gauge" is no amount, and a "pressure limit" a pressure. */
  private static @Nullable Dimension dimension(List<Token> focus, boolean afterHow) {
    List<Dimension> named = new ArrayList<>();
    Dimension last = null;
    for (Token token : focus) {
      last = Dimension.askedBy(token.word());
      if (last != null) {
        named.add(last);
      }
    }
    if (named.isEmpty()) {
      return null;
    }
    if (afterHow) {
      return named.get(0) == Dimension.NUMBER && named.size() > 1 ? named.get(1) : named.get(0);
    }
    if (last == null) {
      return Lexicon.isA("limit", focus.get(0).word()) ? Dimension.NUMBER : null;
    }
    return named.stream().reduce((a, b) -> b == Dimension.NUMBER ? a : b).orElseThrow();
  }
}
