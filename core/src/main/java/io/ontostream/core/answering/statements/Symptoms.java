package io.ontostream.core.answering.statements;

import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Polarity;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import io.ontostream.events.Passage;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether the trouble that a statement advises on is the one that a question reports. */
final class Symptoms {
  private Symptoms() {}

  /** "Stuck closed" is the trouble "does not open", and the opposite of "does not close". */
  static boolean isOpposite(Reading reading, Statement statement) {
    Inquiry inquiry = reading.inquiry();
    Question question = inquiry.question();
    String trouble = trouble(statement, reading.index());
    return (reportsALack(question) && tellsOfTooMuch(trouble))
        || failsOtherwise(inquiry, Tokenizer.tokens(trouble))
        || hasOnlyItsOpposite(inquiry, statement, trouble)
        || inquiry.keywords().stream()
            .filter(
                keyword ->
                    keyword.role() != Keyword.Role.LIGHT
                        || Polarity.fallsShort(
                            question.tokens(), question.tokens().indexOf(keyword.token())))
            .filter(keyword -> keyword.qualifier() == null || !keyword.qualifier().isSide())
            .anyMatch(
                keyword ->
                    contradicts(
                        about(keyword, statement, trouble), keyword, reported(question, keyword)));
  }

  /**
   * "Thin" is matched by its opposite where that is the trouble, and not by the "full" of the
   * advice.
   */
  private static boolean hasOnlyItsOpposite(Inquiry inquiry, Statement statement, String trouble) {
    Stems said = Stems.of(statement.words());
    return !Rows.advises(statement.entry())
        && inquiry.keywords().stream()
            .filter(
                keyword ->
                    keyword.role() == Keyword.Role.ESSENTIAL
                        && inquiry.question().state(keyword.token()) != Polarity.OPEN)
            .filter(keyword -> !keyword.isIn(said) && !keyword.isMeantIn(Stems.of(trouble)))
            .anyMatch(
                keyword -> WordNet.opposites(keyword.token().word()).stream().anyMatch(said::has));
  }

  /** A note such as "bowl turns by itself" says that it does. */
  private static Polarity reported(Question question, Keyword keyword) {
    String word = keyword.token().word();
    Polarity state = question.state(keyword.token());
    boolean happens =
        question.asking().isEmpty()
            && question.wanted() != Question.Wanted.AMOUNT
            && question.tokens().indexOf(keyword.token()) > 0
            && !Negations.anyIn(question.tokens())
            && !question.has("trouble")
            && word.matches(".*(?:s|ing)")
            && WordNet.verb(word).isPresent();
    return state == Polarity.OPEN && happens ? Polarity.AFFIRMED : state;
  }

  /** What does not hold has another fault than what does not release. */
  private static boolean failsOtherwise(Inquiry inquiry, List<Token> trouble) {
    List<Token> failing = denied(trouble);
    List<Token> reported = denied(inquiry.question().tokens());
    return failing.size() == 1
        && reported.size() == 1
        && Stream.of(failing, reported)
            .noneMatch(verb -> Lexicon.isA("functioning", verb.get(0).word()))
        && inquiry.keywords().stream()
            .filter(
                keyword -> keyword.role() != Keyword.Role.LIGHT || keyword.isIn(Stems.of(failing)))
            .noneMatch(keyword -> keyword.isMeantIn(Stems.of(failing)))
        && !WordNet.kin(reported.get(0).word()).contains(Words.stem(failing.get(0).word()));
  }

  private static List<Token> denied(List<Token> tokens) {
    return IntStream.range(0, tokens.size())
        .filter(at -> tokens.get(at).isContent() && Polarity.at(tokens, at) == Polarity.DENIED)
        .mapToObj(tokens::get)
        .filter(
            word -> !Lexicon.isA("linking", word.word()) && WordNet.verb(word.word()).isPresent())
        .toList();
  }

  /** "No water", "I cannot see any". */
  private static boolean reportsALack(Question question) {
    return question.wanted() != Question.Wanted.AMOUNT
        && question.tokens().stream()
            .noneMatch(token -> Qualifier.UPPER.equals(question.qualifier(token)))
        && (question.text().matches("(?i).*\\b(?:too little|too few|not enough)\\b.*")
            || (Negations.anyIn(question.tokens())
                && question.tokens().stream()
                    .anyMatch(token -> Lexicon.isA("lacking", token.word()))));
  }

  private static boolean tellsOfTooMuch(String trouble) {
    Set<Qualifier> sides = Qualifier.in(trouble);
    return (sides.contains(Qualifier.UPPER)
            || Kinds.has(trouble, "brimming")
            || trouble.matches("(?i).*\\btoo (?:much|many)\\b.*"))
        && !sides.contains(Qualifier.LOWER)
        && !Negations.anyIn(Tokenizer.tokens(trouble));
  }

  private static boolean contradicts(List<Token> said, Keyword keyword, Polarity asked) {
    List<Integer> places =
        IntStream.range(0, said.size())
            .filter(at -> keyword.isMeantIn(Stems.of(List.of(said.get(at)))))
            .boxed()
            .toList();
    return asked != Polarity.OPEN
        && !places.isEmpty()
        && places.stream()
            .noneMatch(
                at -> {
                  boolean alike =
                      (Polarity.at(said, at) == Polarity.DENIED) == (asked == Polarity.DENIED);
                  return alike != WordNet.areOpposites(keyword.token().word(), said.get(at).word());
                });
  }

  /** What is reported may be a row's cause, and not its symptom. */
  private static List<Token> about(Keyword keyword, Statement statement, String trouble) {
    return Tokenizer.tokens(
        Rows.advises(statement.entry()) && !keyword.isMeantIn(Stems.of(trouble))
            ? statement.words()
            : trouble);
  }

  /** A row's own, the heading and condition that advice stands under, or "it leaks too much". */
  private static String trouble(Statement statement, ManualIndex index) {
    Entry entry = statement.entry();
    if (Rows.advises(entry)) {
      return Rows.trouble(entry);
    } else if (Kinds.has(statement.words(), "supposing")) {
      return entry.nearestHeading() + " ; " + Conditions.opening(statement.words());
    } else if (entry.nearestHeading().contains(" too ")
        || Negations.anyIn(Tokenizer.tokens(entry.nearestHeading()))) {
      return entry.nearestHeading();
    }
    return Stream.concat(Stream.of(entry), index.before(entry).stream())
        .map(Entry::passage)
        .filter(passage -> passage.getBlock() == entry.passage().getBlock())
        .map(Passage::getText)
        .filter(text -> text.contains(" too "))
        .findFirst()
        .orElse("");
  }
}
