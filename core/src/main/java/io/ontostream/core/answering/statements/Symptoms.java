package io.ontostream.core.answering.statements;

import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.text.Polarity;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import java.util.List;
import java.util.stream.IntStream;

/** Whether the trouble that a statement advises on is the one that a question reports. */
final class Symptoms {
  private Symptoms() {}

  /** "Stuck closed" is the trouble "does not open", and the opposite of "does not close". */
  static boolean isOpposite(Inquiry inquiry, Statement statement) {
    List<Token> said = Tokenizer.tokens(trouble(statement));
    Question question = inquiry.question();
    return inquiry.keywords().stream()
        .filter(keyword -> keyword.role() != Keyword.Role.LIGHT)
        .filter(keyword -> keyword.qualifier() == null || !keyword.qualifier().isSide())
        .anyMatch(keyword -> contradicts(said, keyword, question.state(keyword.token())));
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

  /** A row's first cell, or the heading and the condition that advice stands under. */
  private static String trouble(Statement statement) {
    Entry entry = statement.entry();
    return Rows.advises(entry)
        ? Rows.label(entry)
        : Kinds.has(statement.words(), "supposing")
            ? entry.nearestHeading() + " ; " + Conditions.opening(statement.words())
            : "";
  }
}
