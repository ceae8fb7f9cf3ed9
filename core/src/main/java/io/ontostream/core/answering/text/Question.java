package io.ontostream.core.answering.text;

import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A question and what it asks for.
 *
 * @param tokens its words, with no marks
 * @param focus the words that name the thing asked for: "design pressure" in "what is the design
 *     pressure of the boiler", and in "design pressure, boiler"
 * @param dimension what the amount measures, where it asks for one
 * @param asking the word that asks, such as "what" or "can"; empty for a note with none
 * @param forEvent whether it stands for a reading, which any sort of limit or its remedy may answer
 */
public record Question(
    String text,
    List<Token> tokens,
    Wanted wanted,
    List<Token> focus,
    @Nullable Dimension dimension,
    String asking,
    boolean forEvent) {
  /** The sort of answer. */
  public enum Wanted {
    AMOUNT,
    REASON,
    CONDITION,
    /** How to do something. */
    METHOD,
    /** What to do about something, or what it means. */
    REMEDY,
    YES_OR_NO,
    PLACE,
    THING
  }

  private static final Pattern OUTCOME =
      Pattern.compile(
          "(?i)\\b(?:happens?|wrong|means?|meaning|fix|remedy|troubleshoot\\w*|what now|now what|(?:i|we|to|you) (?:do|try|check))\\b(?! [a-z])|\\b(?:what|how) (?:to|\\w+ (?:i|we|you)) (?:do|fix) (?:if|when|about)\\b");

  public static Question of(String text) {
    List<Token> tokens = Tokenizer.tokens(text).stream().filter(token -> !token.isMark()).toList();
    int at = askingIndex(tokens);
    String asking =
        at < 0 ? "" : tokens.get(at).word().replaceFirst("(?<=what|how|when|where)s$", "");
    Token next = at + 1 < tokens.size() ? tokens.get(at + 1) : null;
    String second = next == null ? "" : next.word();
    boolean degree = asking.equals("how") && Dimension.askedBy(second) != null;
    List<Token> focus =
        degree || asking.matches("what|which|where|") ? Focus.after(tokens, at) : List.of();
    Dimension dimension =
        degree
            ? Focus.afterHow(tokens, at)
            : asking.equals("where") ? null : Focus.dimension(tokens, at, focus);
    Wanted wanted;
    if (asking.equals("why") || (at >= 0 && second.matches("come|cause[sd]"))) {
      wanted = Wanted.REASON;
    } else if (dimension != null) {
      wanted = Wanted.AMOUNT;
    } else if (asking.equals("how")
        || tokens.stream().anyMatch(token -> Lexicon.isA("steps", token.word()))) {
      wanted = Wanted.METHOD;
    } else if (OUTCOME.matcher(text).find() || (at < 0 && Focus.isSymptom(tokens))) {
      wanted = Wanted.REMEDY;
    } else if (asking.matches("when|where")) {
      wanted = asking.equals("when") ? Wanted.CONDITION : Wanted.PLACE;
    } else {
      wanted = Words.isA("auxiliary", asking) ? Wanted.YES_OR_NO : Wanted.THING;
    }
    boolean named =
        wanted == Wanted.AMOUNT || wanted == Wanted.PLACE || (wanted == Wanted.THING && at >= 0);
    return new Question(
        text,
        tokens,
        wanted,
        named ? focus : List.of(),
        wanted == Wanted.AMOUNT ? dimension : null,
        asking,
        false);
  }

  /** Asks for the figures that a manual gives for a quantity, such as "bearing temperature". */
  public static Question forFigures(String quantity, Dimension dimension) {
    List<Token> tokens = of(quantity).tokens;
    return new Question(quantity, tokens, Wanted.AMOUNT, tokens, dimension, "", true);
  }

  /** Asks what to do about a symptom, such as "bearing temperature high". */
  public static Question forRemedy(String symptom) {
    return new Question(symptom, of(symptom).tokens, Wanted.REMEDY, List.of(), null, "", true);
  }

  /** The verb of "how do I update" or "can we drain", and the words of its object. */
  public List<Token> deed() {
    for (int i = 1; i < tokens.size(); i++) {
      String before = tokens.get(i - 1).word();
      boolean doer =
          before.matches("i|we|you")
              || (before.equals("to")
                  && i > 1
                  && tokens.get(i - 2).word().matches("how|way|possible"));
      if (doer && i > 1 && tokens.get(i).isContent()) {
        List<Token> deed = new ArrayList<>(List.of(tokens.get(i)));
        deed.addAll(Focus.after(tokens, i));
        return deed;
      }
    }
    return List.of();
  }

  /**
   * The qualifier that one of its words is. One shuts a unit down oneself, but it trips by itself.
   */
  public @Nullable Qualifier qualifier(Token token) {
    Qualifier qualifier = Qualifier.at(tokens, tokens.indexOf(token));
    if (qualifier != null && qualifier.isEvent() && state(token) == Polarity.AFFIRMED) {
      return null;
    }
    return wanted == Wanted.METHOD
            && token.word().startsWith("shut")
            && Qualifier.TRIP.equals(qualifier)
        ? Qualifier.STOP
        : qualifier;
  }

  /**
   * What it reports of the state that one of its words names. A question for a figure reports none.
   */
  public Polarity state(Token token) {
    return wanted == Wanted.AMOUNT || wanted == Wanted.YES_OR_NO
        ? Polarity.OPEN
        : Polarity.at(tokens, tokens.indexOf(token));
  }

  /** Whether it says that something is stuck in a state, as "stays open" does. */
  public boolean reportsAState() {
    return tokens.stream().anyMatch(this::bringsInAState);
  }

  /** The "stuck" of "stuck open". */
  public boolean bringsInAState(Token token) {
    int at = tokens.indexOf(token);
    return token.isContent()
        && Lexicon.isA("persisting", token.word())
        && at + 1 < tokens.size()
        && tokens.get(at + 1).isContent()
        && state(tokens.get(at + 1)) == Polarity.AFFIRMED;
  }

  /** Whether it asks for a make or a grade: "which oil", "grease type". */
  public boolean asksWhich() {
    return wanted == Wanted.THING
        && (has("sort") || (tokens.size() > 1 && focus.contains(tokens.get(1))));
  }

  /** Whether a word of it is used as a verb, as far as its form and its neighbours show. */
  public boolean isVerb(Token token) {
    int at = tokens.indexOf(token);
    String before = at > 0 ? tokens.get(at - 1).word() : "";
    String word = token.word();
    boolean placed =
        before.matches("i|we|you|to|not|t|and")
            || (before.equals("it") && !asking.isEmpty())
            || (Words.isA("auxiliary", before) && at > 1);
    boolean closes =
        at == tokens.size() - 1
            && deed().isEmpty()
            && tokens.stream().anyMatch(other -> other.word().matches("does|do|can|should|will"));
    boolean inflected = Words.looksLikeVerb(word) && !WordNet.isConcrete(word);
    return !Words.isA("determiner", before)
        && (placed || closes || inflected || !WordNet.isNoun(word))
        && WordNet.verbSenses(word) > 0;
  }

  /** Whether any of its words is listed under a heading of words.txt. */
  public boolean has(String wordClass) {
    return tokens.stream().anyMatch(token -> Lexicon.isA(wordClass, token.word()));
  }

  /** In "when the pump trips, what do I do", the "when" asks nothing. -1 where no word asks. */
  private static int askingIndex(List<Token> tokens) {
    boolean inverted = !tokens.isEmpty() && Words.isA("auxiliary", tokens.get(0).word());
    if (inverted && tokens.stream().noneMatch(token -> token.word().matches("whats?|how|why"))) {
      return 0;
    }
    for (int i = 0; i < tokens.size(); i++) {
      String word = tokens.get(i).word();
      boolean beforeVerb =
          i + 1 < tokens.size()
              && (Words.isA("auxiliary", tokens.get(i + 1).word())
                  || tokens.get(i + 1).word().equals("to"));
      if (Lexicon.isA("asking", word) && (beforeVerb || !word.matches("when|where"))) {
        return i;
      }
    }
    return -1;
  }
}
