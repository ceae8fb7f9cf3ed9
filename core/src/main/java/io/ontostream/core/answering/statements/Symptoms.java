package io.ontostream.core.answering.statements;

import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Polarity;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Whether the trouble that a statement advises on is the one that a question reports. */
final class Symptoms {
  private Symptoms() {}

  /** "Stuck closed" is the trouble "does not open", and the opposite of "does not close". */
  static boolean isOpposite(Inquiry inquiry, Statement statement) {
    Question question = inquiry.question();
    return (reportsALack(question) && tellsOfTooMuch(trouble(statement)))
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
                        about(keyword, statement), keyword, question.state(keyword.token())));
  }

  /** "No water", "I cannot see any". */
  private static boolean reportsALack(Question question) {
    return question.wanted() != Question.Wanted.AMOUNT
        && question.tokens().stream()
            .noneMatch(token -> Qualifier.UPPER.equals(question.qualifier(token)))
        && Negations.anyIn(question.tokens())
        && question.tokens().stream().anyMatch(token -> Lexicon.isA("lacking", token.word()));
  }

  private static boolean tellsOfTooMuch(String trouble) {
    Set<Qualifier> sides = Qualifier.in(trouble);
    return (sides.contains(Qualifier.UPPER) || Kinds.has(trouble, "brimming"))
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
  private static List<Token> about(Keyword keyword, Statement statement) {
    String trouble = trouble(statement);
    return Tokenizer.tokens(
        Rows.advises(statement.entry()) && !keyword.isMeantIn(Stems.of(trouble))
            ? statement.words()
            : trouble);
  }

  /** A row's own, or the heading and the condition that advice stands under. */
  private static String trouble(Statement statement) {
    Entry entry = statement.entry();
    return Rows.advises(entry)
        ? Rows.trouble(entry)
        : Kinds.has(statement.words(), "supposing")
            ? entry.nearestHeading() + " ; " + Conditions.opening(statement.words())
            : "";
  }
}
