package io.ontostream.core.answering.text;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question and what it asks for.
 *
 * @param focus the words that name the thing asked for: "design pressure" in "what is the design
 *     pressure of the boiler"
 * @param dimension what the amount measures, where it asks for one or hints that it may
 * @param asking the index of the token that asks, such as "what"
 */
public record Question(
    String text,
    List<Token> tokens,
    Stems wording,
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
    /** What to do, or what follows: a clause. */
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

  private static final int MAX_BARE_FOCUS = 3;
  private static final Pattern OUTCOME =
      Pattern.compile("(?i)\\b(?:happens?|wrong|mean|meaning|fix|(?:i|we|to) (?:do|try))\\b");

  public static Question of(String text) {
    List<Token> tokens = Tokenizer.tokens(text).stream().filter(token -> !token.isMark()).toList();
    Stems wording = Stems.of(tokens);
    if (tokens.isEmpty()) {
      return new Question(text, tokens, wording, Wanted.THING, List.of(), null, 0);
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
    boolean degree =
        wanted == Wanted.METHOD && asking + 1 < tokens.size() && tokens.get(asking + 1).isContent();
    if (wanted == Wanted.THING || degree) {
      focus = focus(tokens, asking + 1).stream().filter(token -> ASKING.contains(word)).toList();
      // With no "is" after "which", a long focus has run on into the verb and its object.
      boolean runsOn =
          focus.size() > MAX_BARE_FOCUS && focus.get(0).word().equals(next) && !word.endsWith("s");
      dimension = degree ? dimensionAfterHow(tokens, asking) : runsOn ? null : dimension(focus);
    }
    if (wanted == Wanted.THING && List.of("causes", "caused").contains(next)) {
      wanted = Wanted.REASON;
    } else if (dimension != null || (wanted == Wanted.THING && followsBound(tokens, asking))) {
      wanted = Wanted.AMOUNT;
      dimension = requireNonNullElse(dimension, Dimension.NUMBER);
    } else if (wanted == Wanted.THING && OUTCOME.matcher(text).find()) {
      wanted = Wanted.METHOD;
      focus = List.of();
    } else if (wanted == Wanted.THING) {
      dimension = hinted(tokens);
    }
    return new Question(text, tokens, wording, wanted, focus, dimension, asking);
  }

  /** The verb of "how do I update" or "who makes", without which nothing is an answer. */
  public Optional<Token> action() {
    return wanted == Wanted.PERSON
            || (wanted == Wanted.METHOD && tokens.get(asking).word().equals("how"))
        ? tokens.stream().skip(asking + 1L).filter(Token::isContent).findFirst()
        : Optional.empty();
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

  /** "At what", "below what". */
  private static boolean followsBound(List<Token> tokens, int asking) {
    return asking > 0 && tokens.get(asking - 1).word().matches("at|below|above|under|over|past");
  }

  /** The last word decides: a "pressure gauge" is no amount, and a "pressure limit" a pressure. */
  private static @Nullable Dimension dimension(List<Token> focus) {
    if (focus.isEmpty()
        || (Dimension.askedBy(focus.get(focus.size() - 1).word()) == null
            && !Lexicon.isA("limit", focus.get(0).word()))) {
      return null;
    }
    return requireNonNullElse(hinted(Lists.reverse(focus)), Dimension.NUMBER);
  }

  /** "How hot" says it all; "how many volts" and "how much does it weigh" say it later. */
  private static Dimension dimensionAfterHow(List<Token> tokens, int asking) {
    Dimension own = Dimension.askedBy(tokens.get(asking + 1).word());
    if (own != null && own != Dimension.NUMBER) {
      return own;
    }
    List<Token> telling = new ArrayList<>(focus(tokens, asking + 1).stream().limit(3).toList());
    tokens.stream().filter(token -> token.word().matches("weighs?|costs?")).forEach(telling::add);
    Dimension unit = telling.size() > 1 ? Dimension.BY_UNIT.get(telling.get(1).word()) : null;
    return unit != null ? unit : requireNonNullElse(hinted(telling), Dimension.NUMBER);
  }

  /** The first dimension that any of the words suggests, a bare number only failing all others. */
  private static @Nullable Dimension hinted(List<Token> words) {
    return words.stream()
        .flatMap(token -> Stream.ofNullable(Dimension.askedBy(token.word())))
        .min(Comparator.comparing(dimension -> dimension == Dimension.NUMBER))
        .orElse(null);
  }
}
