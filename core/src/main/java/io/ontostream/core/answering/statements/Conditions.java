package io.ontostream.core.answering.statements;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Bounds;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Magnitude;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The case for which a sentence holds: "above 200 °C", "on the larger model", "before opening". */
public final class Conditions {
  private static final String SUPPOSING = "if|when|whenever|should|unless|once";
  private static final String PLACING = "for|at|with|on|in|after|before|during|upon";
  private static final String MARK = "(?i)^\\W*(?:\\d+\\W+|[\\p{L} ]{3,30}: (?=if |when ))?";
  private static final Pattern OPENER =
      Pattern.compile(MARK + "(?:" + SUPPOSING + "|" + PLACING + ")\\b");

  /** Up to its comma, or for want of one to the subject that follows. */
  private static final Pattern OPENING =
      Pattern.compile(
          MARK
              + "(?:(?:%s|%s|above|below)\\b.*?, |(?:%2$s|above|below) \\S+.*? (?=the |it |use ))"
                  .formatted(SUPPOSING, PLACING));

  private static final Pattern SCOPING = Pattern.compile(MARK + "(?:for|within|on|in) .*?, ");

  /** "Wool blankets must not exceed 30 kg" limits no other load. */
  private static final Pattern OF_A_KIND =
      Pattern.compile("(?!The |All |Its |These )\\p{Lu}[\\p{Ll} -]+s (?=must|shall|should)");

  private static final Pattern ORDER =
      Pattern.compile("(?i)\\b(before|after) (?:(?:the|an?|you|i|we) )?(\\p{L}+)");

  /** What no longer holds, and a question that may want it. */
  private static final Pattern BYGONE =
      Pattern.compile(
          "(?i)^(?!.*\\bnow\\b)\\W*(?:until|before|formerly|previously|originally)\\b[^,;]{0,40},? [^,;]*\\b(?:was|were)\\b");

  private static final Pattern PAST = Pattern.compile("(?i)\\b(?:was|were|did|used to)\\b");

  /** How many words may stand between "above" and its figure: "above a gas temperature of". */
  private static final int REACH = 5;

  private Conditions() {}

  static boolean opensWithOne(String sentence) {
    return OPENER.matcher(sentence).find();
  }

  /** The condition with which a sentence starts, or empty. */
  static String opening(String sentence) {
    Matcher opening = OPENING.matcher(sentence);
    return opening.find() ? opening.group() : "";
  }

  /** Whether a figure holds only in a case that the question does not state. */
  public static boolean isOpen(Inquiry inquiry, Statement statement) {
    Figure figure = requireNonNull(statement.figure());
    String words = statement.words();
    String opening =
        statement.entry().isRow() ? "" : opening(statement.entry().passage().getText());
    if (opening.contains(figure.text())) {
      // "Below 0 °C, use thin oil" is about the weather, and sets the oil no limit.
      return words.startsWith("use ", opening.length())
          && inquiry.keywords().stream()
              .filter(Keyword::names)
              .noneMatch(keyword -> keyword.isMeantIn(Stems.of(opening)));
    }
    Matcher kind = OF_A_KIND.matcher(words);
    boolean ofOtherThings =
        kind.lookingAt()
            && inquiry.keywords().stream().noneMatch(one -> one.isMeantIn(Stems.of(kind.group())));
    return ofOtherThings
        || new Phrases(opening, inquiry.keywords()).namesOthers()
        || Clauses.amounts(words).stream()
            .filter(amount -> isCircumstance(amount, figure))
            .anyMatch(
                amount ->
                    amount.dimension() != Dimension.DURATION && direction(words, amount) != 0);
  }

  /** "For tanks over 500 l, fit a vent" says which tanks it means, and not how large one may be. */
  static boolean isOnlyScope(Inquiry inquiry, Statement statement) {
    Figure figure = statement.figure();
    Matcher scoping = SCOPING.matcher(statement.entry().passage().getText());
    Question question = inquiry.question();
    boolean asksForCase =
        Kinds.has(question.text(), "condition")
            || question.tokens().stream()
                .limit(1)
                .anyMatch(first -> Words.isA("preposition", first.word()));
    return figure != null
        && !asksForCase
        && !statement.entry().isRow()
        && scoping.find()
        && scoping.group().contains(figure.text());
  }

  /** Why the statement is for another case than the question's, or empty. */
  static String objection(Inquiry inquiry, Statement statement) {
    String question = inquiry.question().text();
    String words = statement.words();
    for (Amount asked : Clauses.amounts(question)) {
      List<Amount> stated = circumstances(inquiry, statement, asked);
      if (!stated.isEmpty()
          && stated.stream().noneMatch(one -> admits(words, one, question, asked))) {
        return "it does not hold for " + asked.words(question);
      }
    }
    boolean bygone = BYGONE.matcher(words).find() && !PAST.matcher(question).find();
    return bygone || isAtAnotherTime(question, words) ? "it is about another moment" : "";
  }

  /** Whether a word is of a figure in the question for which the statement holds. */
  static boolean holdsFor(Token word, Inquiry inquiry, Statement statement) {
    String question = inquiry.question().text();
    return statement.figure() != null
        && CharMatcher.inRange('0', '9').matchesAnyOf(question)
        && Clauses.amounts(question).stream()
            .filter(asked -> asked.start() <= word.start() && word.start() < asked.end())
            .anyMatch(
                asked ->
                    circumstances(inquiry, statement, asked).stream()
                        .anyMatch(one -> admits(statement.words(), one, question, asked)));
  }

  /** Its amounts that can be compared with one that a question for some other figure gives. */
  private static List<Amount> circumstances(Inquiry inquiry, Statement statement, Amount asked) {
    if ((statement.entry().isRow() && statement.figure() == null)
        || asked.dimension() == Dimension.NUMBER
        || asked.dimension() == inquiry.question().dimension()) {
      return List.of();
    }
    List<Amount> amounts = Clauses.amounts(statement.words());
    return amounts.size() < 2
        ? List.of()
        : amounts.stream().filter(one -> one.dimension() == asked.dimension()).toList();
  }

  /** Whether a sentence belongs to a case, its own or an earlier one's, on the other side. */
  static boolean isForOtherSide(Qualifier side, Entry entry, ManualIndex index) {
    boolean upper = side.equals(Qualifier.UPPER);
    return Stream.iterate(Optional.of(entry), Optional::isPresent, at -> at.flatMap(index::before))
        .flatMap(Optional::stream)
        .takeWhile(one -> !one.isRow() && one.passage().getBlock() == entry.passage().getBlock())
        .map(one -> opening(one.passage().getText()))
        .filter(opening -> Kinds.has(opening, "supposing"))
        .limit(1)
        .anyMatch(
            opening ->
                tells(opening, !upper)
                    && !tells(opening, upper)
                    && !Negations.anyIn(Tokenizer.tokens(opening)));
  }

  /** "At most 5 %" says how much is too much, and not what to do about it. */
  static boolean isOnlyLimit(Qualifier side, Statement statement) {
    String words = statement.words();
    int permitted = side.equals(Qualifier.UPPER) ? -1 : 1;
    return !statement.entry().isRow()
        && !Kinds.has(words, "supposing")
        && !tells(Statement.surroundings(statement.entry()), side.equals(Qualifier.UPPER))
        && Clauses.amounts(words).stream()
            .anyMatch(
                amount ->
                    direction(words, amount) == permitted
                        && Bounds.of(words, amount).contains(side));
  }

  private static boolean tells(String text, boolean upper) {
    return Qualifier.in(text).contains(upper ? Qualifier.UPPER : Qualifier.LOWER)
        || Kinds.has(text, upper ? "above" : "below");
  }

  /** "After closing" is answered neither by "before closing" nor by "before opening". */
  private static boolean isAtAnotherTime(String question, String words) {
    Matcher asked = ORDER.matcher(question);
    if (!asked.find()
        || Tokenizer.tokens(words).stream()
            .anyMatch(token -> token.word().equalsIgnoreCase(asked.group(1)))) {
      return false;
    }
    String event = asked.group(2).toLowerCase(Locale.ROOT);
    return ORDER
        .matcher(words)
        .results()
        .map(said -> said.group(2).toLowerCase(Locale.ROOT))
        .anyMatch(
            other ->
                Words.stem(other).equals(Words.stem(event))
                    || (WordNet.areOpposites(event, other)
                        && !Stems.of(question).has(Words.stem(other))));
  }

  private static boolean isCircumstance(Amount amount, Figure figure) {
    return amount.dimension() != figure.dimension() && amount.dimension() != Dimension.NUMBER;
  }

  private static boolean admits(String words, Amount stated, String question, Amount asked) {
    int direction = direction(words, stated);
    for (Magnitude value : asked.magnitudes(question)) {
      DoubleSummaryStatistics range =
          stated.magnitudes(words).stream()
              .flatMapToDouble(one -> one.in(value).stream())
              .summaryStatistics();
      if (range.getCount() > 0
          && ((direction >= 0 && value.value() < range.getMin())
              || (direction <= 0 && value.value() > range.getMax()))) {
        return false;
      }
    }
    int side = direction(question, asked);
    return side * direction >= 0;
  }

  /** 1 for "above" a figure, -1 for "below" or "up to" it, and else 0. */
  private static int direction(String text, Amount amount) {
    String before = text.substring(0, amount.start());
    if (before.matches("(?is).*\\b(?:up to|at most|within) ")) {
      return -1;
    } else if (before.matches("(?is).*\\b(?:from|at least) ")) {
      return Bounds.of(text, amount).size() == 2 ? 0 : 1;
    }
    return Lists.reverse(Tokenizer.tokens(before)).stream()
        .limit(REACH)
        .map(Token::word)
        .takeWhile(word -> !word.matches("\\d.*|,"))
        .mapToInt(word -> Lexicon.isA("above", word) ? 1 : Lexicon.isA("below", word) ? -1 : 0)
        .filter(sign -> sign != 0)
        .findFirst()
        .orElse(0);
  }
}
