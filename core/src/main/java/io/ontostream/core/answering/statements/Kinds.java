package io.ontostream.core.answering.statements;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import io.ontostream.events.Cell;
import io.ontostream.events.PassageKind;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Whether a statement is of the kind that a question wants: a way, a reason, a time. */
public final class Kinds {
  /** "ISO VG 68", "EP2", "15W-40", or whatever is to be used. */
  private static final Pattern GRADE =
      Pattern.compile("\\b\\p{Lu}{2,} ?\\d|\\d\\p{Lu}-\\d|\\b[Uu]s(?:e|ed|ing)\\b");

  /** "Never open the hood" tells of no failure to open. */
  private static final Pattern FORBIDDING = Pattern.compile("(?i)^\\W*(?:never|do not|don.t) ");

  private Kinds() {}

  /** Whether it has the form that was asked for. */
  static boolean suits(Inquiry inquiry, Statement statement) {
    Entry entry = statement.entry();
    String words = statement.words();
    Statement.Figure figure = statement.figure();
    return switch (inquiry.question().wanted()) {
      case AMOUNT ->
          figure != null
              && figure.dimension() != Dimension.NUMBER
              && requireNonNull(inquiry.question().dimension()).isAnsweredBy(figure.dimension());
      case REASON, REMEDY ->
          has(words, "reason")
              || has(words, "supposing")
              || Rows.advises(entry)
              || isAboutFailure(statement);
      case CONDITION ->
          has(words, "condition")
              || !Clauses.amounts(words + " ; " + Statement.surroundings(entry)).isEmpty();
      case METHOD -> entry.passage().getKind() == PassageKind.STEP;
      case PLACE -> tellsAPlace(statement);
      case THING -> inquiry.question().asksWhich() && GRADE.matcher(words).find();
      default -> false;
    };
  }

  /** Whether it has a form that was not asked for. */
  static boolean isUnsuited(Inquiry inquiry, Statement statement) {
    List<Amount> amounts = Clauses.amounts(statement.words());
    boolean advises = Rows.advises(statement.entry());
    return switch (inquiry.question().wanted()) {
      case AMOUNT, CONDITION -> false;
      case PLACE -> advises || !tellsAPlace(statement);
      case METHOD, REASON, REMEDY ->
          !advises
              && !has(statement.words(), "supposing")
              && statement.entry().passage().getKind() != PassageKind.STEP
              && amounts.stream().anyMatch(amount -> amount.dimension() != Dimension.NUMBER);
      default ->
          advises || amounts.stream().anyMatch(amount -> amount.dimension() == Dimension.INTERVAL);
    };
  }

  /** "Which oil" is answered by "use ISO 68 oil", and not by "change the oil" or "oil pressure". */
  static boolean isUnspecified(Inquiry inquiry, Phrases phrases) {
    Question question = inquiry.question();
    List<Keyword> keywords = inquiry.keywords();
    int head =
        IntStream.range(0, keywords.size())
            .filter(
                i ->
                    keywords.get(i).names()
                        && (question.focus().isEmpty()
                            || question.focus().contains(keywords.get(i).token())))
            .max()
            .orElse(-1);
    return question.asksWhich() && head >= 0 && !phrases.specifies(head);
  }

  private static boolean isAboutFailure(Statement statement) {
    String around = statement.words() + " ; " + Statement.surroundings(statement.entry());
    return Negations.anyIn(Tokenizer.tokens(FORBIDDING.matcher(around).replaceFirst("")))
        || has(around, "trouble")
        || Rows.advises(statement.entry());
  }

  /** How far the nearest heading, or a row's first cell, is the question and nothing else. */
  public static double headed(Inquiry inquiry, Entry entry) {
    List<Cell> cells = entry.passage().getCells();
    Stems heading = cells.isEmpty() ? entry.heading() : Stems.of(cells.get(0).getValue());
    List<String> stems = heading.stems();
    long asked =
        IntStream.range(0, stems.size())
            .filter(
                i ->
                    Character.isDigit(stems.get(i).charAt(0))
                        || inquiry.keywords().stream().anyMatch(keyword -> keyword.isAt(stems, i)))
            .count();
    return Math.sqrt(
        inquiry.share(
                keyword ->
                    keyword.isMeantIn(heading)
                        || (cells.isEmpty() && asked > 0 && keyword.isMeantIn(entry.context())))
            * asked
            / Math.max(1, stems.size()));
  }

  /** Whether a row's trouble has a word of the question, and names nothing else. */
  public static boolean isLabelledBy(Inquiry inquiry, Entry row) {
    Stems trouble = Stems.of(Rows.trouble(row));
    Dimension asked = quantityIn(inquiry.question().text());
    Dimension said = quantityIn(Rows.trouble(row));
    return (asked == null || said == null || asked == said)
        && !new Phrases(Rows.trouble(row), inquiry.keywords()).namesOthers()
        && inquiry.keywords().stream()
            .anyMatch(
                keyword ->
                    (keyword.qualifier() == null || !keyword.qualifier().isSide())
                        && keyword.isIn(trouble));
  }

  /** "Flow too low" is no trouble of the "seal water flow". */
  public static boolean namesWhoseItIs(Inquiry inquiry, Entry row) {
    Stems said = Stems.of(Rows.trouble(row) + " ; " + row.nearestHeading());
    List<Keyword> things =
        inquiry.keywords().stream()
            .filter(keyword -> keyword.names() && keyword.qualifier() == null)
            .filter(keyword -> Dimension.askedBy(keyword.token().word()) == null)
            .filter(keyword -> WordNet.isConcrete(keyword.token().word()))
            .toList();
    return things.isEmpty() || things.stream().anyMatch(thing -> thing.isMeantIn(said));
  }

  private static @Nullable Dimension quantityIn(String text) {
    return Tokenizer.tokens(text).stream()
        .map(Token::word)
        .filter(WordNet::isNoun)
        .filter(word -> !Qualifier.words().contains(word))
        .map(Dimension::askedBy)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Whether a sentence has the question's words with none that narrows them to something else. */
  public static boolean isOnlyAbout(Inquiry inquiry, Statement statement) {
    Stems own = Stems.of(statement.words() + " ; " + statement.entry().nearestHeading());
    return new Phrases(statement.words(), inquiry.keywords()).modifiers(false).isEmpty()
        && inquiry.keywords().stream()
            .filter(Keyword::names)
            .allMatch(keyword -> keyword.isMeantIn(own));
  }

  /** Why a statement that has all the words is still no answer, or empty. */
  static String objection(Inquiry inquiry, Statement statement) {
    Question question = inquiry.question();
    Entry entry = statement.entry();
    String subject = entry.isRow() ? statement.words() : entry.nearestHeading();
    boolean troubled = isTroubled(question);
    if (question.wanted() == Wanted.METHOD && !troubled) {
      if (Negations.anyIn(Tokenizer.tokens(subject)) && (Rows.advises(entry) || !entry.isRow())) {
        return "it is about a fault";
      } else if (isOnlyWhen(inquiry, statement)) {
        return "it says when, and not how";
      }
    }
    if (question.asksWhich()
        && entry.isRow()
        && isUnsuited(inquiry, statement)
        && !suits(inquiry, statement)
        && question.focus().stream().anyMatch(word -> WordNet.isConcrete(word.word()))) {
      return "it does not say which";
    }
    if (isStrayStep(inquiry, statement)) {
      return "it is a step of another task";
    } else if (question.asking().equals("who") && !entry.isRow() && !namesSomeone(statement)) {
      return "it does not say who";
    } else if (question.asking().equals("when")
        && entry.passage().getKind() == PassageKind.STEP
        && !statement
            .words()
            .matches("(?is).*\\b(?:if|when\\w*|once|before|after|until|every|at)\\b.*")) {
      return "it says how, and not when";
    }
    boolean failing =
        (Negations.anyIn(question.tokens()) || question.reportsAState())
            && (question.asking().isEmpty()
                || question.wanted() == Wanted.REASON
                || question.wanted() == Wanted.REMEDY);
    return failing && !isAboutFailure(statement) && !has(statement.words(), "supposing")
        ? "it is about no failure"
        : "";
  }

  /** A step is no answer because the sentence above its list has the question's words. */
  private static boolean isStrayStep(Inquiry inquiry, Statement statement) {
    Entry entry = statement.entry();
    return entry.passage().getKind() == PassageKind.STEP
        && !inquiry.asks(Wanted.METHOD)
        && !inquiry.asks(Wanted.AMOUNT)
        && !entry.passage().getLead().endsWith(":")
        && inquiry.identifiers().isEmpty()
        && inquiry.keywords().stream()
            .filter(Keyword::names)
            .noneMatch(word -> word.isMeantIn(entry.text()) || word.isMeantIn(entry.heading()));
  }

  /** By a preposition, a menu's path, or its place in a list or a table. */
  private static boolean tellsAPlace(Statement statement) {
    return statement.words().contains(">")
        || statement.entry().passage().getKind() != PassageKind.SENTENCE
        || Tokenizer.tokens(statement.words()).stream()
            .anyMatch(token -> Words.isA("preposition", token.word()));
  }

  private static boolean namesSomeone(Statement statement) {
    String words = statement.words();
    return Tokenizer.tokens(words).stream()
        .anyMatch(
            token ->
                WordNet.isPerson(token.word())
                    || Words.isA("anyone", token.word())
                    || token.word().matches("by|you")
                    || (token.start() > 0 && Character.isUpperCase(words.charAt(token.start()))));
  }

  /** Whether a passage says hardly more than the question, as a symptom above its remedy does. */
  public static boolean echoes(Inquiry inquiry, Entry entry) {
    List<String> stems = entry.text().stems();
    return IntStream.range(0, stems.size())
                .filter(
                    i -> inquiry.keywords().stream().noneMatch(keyword -> keyword.isAt(stems, i)))
                .count()
            * 2
        <= stems.size();
  }

  /** "Replace the seal every year" does not tell how. */
  private static boolean isOnlyWhen(Inquiry inquiry, Statement statement) {
    return statement.entry().passage().getKind() != PassageKind.STEP
        && (statement.entry().isRow() || headed(inquiry, statement.entry()) == 0)
        && (Clauses.amounts(statement.words()).stream()
                .anyMatch(amount -> amount.dimension() == Dimension.INTERVAL)
            || (statement.entry().isRow()
                && !Rows.advises(statement.entry())
                && statement.words().matches("(?i).*\\b(?:interval|frequency)\\b.*")))
        && !statement.words().matches("(?i).*\\b(?:with|using|by)\\b.*");
  }

  static boolean isTroubled(Question question) {
    return question.has("trouble") || Negations.anyIn(question.tokens());
  }

  static boolean has(String text, String wordClass) {
    return Tokenizer.tokens(text).stream().anyMatch(token -> Lexicon.isA(wordClass, token.word()));
  }
}
