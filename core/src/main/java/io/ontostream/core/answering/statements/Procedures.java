package io.ontostream.core.answering.statements;

import com.google.common.collect.Iterables;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.text.Focus;
import io.ontostream.core.answering.text.Polarity;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import io.ontostream.events.Notice;
import io.ontostream.events.PassageKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether a way of doing something is for the task that "how do I" asks about. */
final class Procedures {
  private Procedures() {}

  static boolean isForAnotherTask(Reading reading, Statement statement) {
    Inquiry inquiry = reading.inquiry();
    Question question = inquiry.question();
    List<Keyword> deed =
        inquiry.keywords().stream()
            .filter(keyword -> keyword.names() && question.deed().contains(keyword.token()))
            .toList();
    Entry entry = statement.entry();
    if (inquiry.asks(Wanted.METHOD)
        && !Kinds.isTroubled(question)
        && isHeadedByAnOpposite(inquiry, entry)) {
      return true;
    } else if (isHeadedByAnUnaskedTask(reading, entry) || isHeadedByWhatFails(inquiry, entry)) {
      return true;
    } else if (Kinds.isTroubled(question) || deed.isEmpty()) {
      return false;
    } else if (hasItsObjectOnlyInTheTitle(deed, reading, entry)) {
      return true;
    } else if (!inquiry.asks(Wanted.METHOD)) {
      return false;
    }
    Keyword verb = deed.get(0);
    // A light verb ("put it back") is no word to go by, so the heading must name the rest.
    if (!verb.token().equals(question.deed().get(0))
        && !reading.scope().subject().units().isEmpty()
        && !entry.isRow()
        && deed.stream().noneMatch(keyword -> keyword.isMeantIn(entry.heading()))) {
      return true;
    }
    Stems titled = Stems.of(Statement.surroundings(entry));
    if (entry.passage().getKind() == PassageKind.STEP) {
      // A step may do anything on the way to what its heading or lead-in says.
      Stems announced =
          Stems.of(Statement.surroundings(entry) + " ; " + introduction(entry, reading.index()));
      if (!announced.stems().isEmpty()
          && inquiry.keywords().stream()
              .filter(Keyword::names)
              .noneMatch(keyword -> keyword.isMeantIn(announced))) {
        return true;
      }
    }
    if (!verb.token().equals(question.deed().get(0)) || verb.qualifier() == null) {
      return false;
    }
    boolean ofTheUnit = inquiry.keywords().stream().filter(Keyword::names).count() == 1;
    return ofTheUnit
        ? !verb.isMeantIn(titled) && !isDoneToTheUnit(verb, reading, entry)
        : deed.size() > 1 && isDoneToAnother(deed, entry);
  }

  /**
   * A unit's steps are for what their heading says, whatever their own words and warnings name.
   * "Removing the bowl" tells neither how to stop the machine nor how to put the bowl back, and
   * "Replacing the oil filter" not how to change the oil.
   */
  private static boolean isHeadedByAnUnaskedTask(Reading reading, Entry entry) {
    Inquiry inquiry = reading.inquiry();
    boolean leadsToSteps =
        entry.passage().getKind() == PassageKind.STEP
            || (entry.passage().getNotice() != Notice.NONE && !inquiry.asks(Wanted.YES_OR_NO));
    return !reading.scope().subject().units().isEmpty()
        && leadsToSteps
        && (inquiry.asks(Wanted.METHOD) || Kinds.isTroubled(inquiry.question()))
        && task(Tokenizer.tokens(entry.nearestHeading())).stream()
            .map(word -> Stems.of(List.of(word)))
            .filter(word -> !reading.scope().kinds().has(word))
            .filter(word -> !reading.scope().topic(entry.manual()).has(word))
            .anyMatch(word -> inquiry.keywords().stream().noneMatch(key -> key.isMeantIn(word)));
  }

  /** "Opening the bowl" is no remedy for a bowl that will not open, or is stuck open. */
  private static boolean isHeadedByWhatFails(Inquiry inquiry, Entry entry) {
    Stems verb =
        Stems.of(task(Tokenizer.tokens(entry.nearestHeading())).stream().limit(1).toList());
    return inquiry.question().deed().isEmpty()
        && !Rows.advises(entry)
        && !Kinds.has(entry.passage().getText(), "supposing")
        && inquiry.keywords().stream()
            .anyMatch(
                keyword ->
                    inquiry.question().state(keyword.token()) != Polarity.OPEN
                        && keyword.isMeantIn(verb));
  }

  /** The verb and object of a heading such as "Replacing the oil filter"; none of any other. */
  private static List<Token> task(List<Token> heading) {
    int verb = Iterables.indexOf(heading, word -> Character.isLetter(word.word().charAt(0)));
    if (verb < 0
        || !heading.get(verb).word().endsWith("ing")
        || heading.stream()
            .skip(verb + 1L)
            .limit(2)
            .noneMatch(word -> Words.isA("determiner", word.word()))) {
      return List.of();
    }
    List<Token> named =
        heading.stream()
            .takeWhile(
                word -> !Words.isA("preposition", word.word()) || heading.indexOf(word) <= verb + 1)
            .filter(Token::isContent)
            .toList();
    return List.of(heading.get(verb), Iterables.getLast(named, heading.get(verb)));
  }

  /** An ammonia compressor's manual does not tell how to add ammonia wherever it says "add". */
  private static boolean hasItsObjectOnlyInTheTitle(
      List<Keyword> deed, Reading reading, Entry entry) {
    Keyword object = deed.get(deed.size() - 1);
    List<Token> title = Tokenizer.tokens(entry.manual().title());
    int at = Iterables.indexOf(title, word -> object.isIn(Stems.of(List.of(word))));
    List<Token> described = at < 0 ? List.of() : Focus.after(title, at);
    return deed.size() > 1
        && !object.isMeantIn(entry.heading())
        && !object.isMeantIn(entry.context())
        && !object.isMeantIn(entry.text())
        && Stems.of(described).stems().stream().anyMatch(reading.scope().kinds()::has);
  }

  /** "Cold start" does not tell how to make a hot one. */
  private static boolean isHeadedByAnOpposite(Inquiry inquiry, Entry entry) {
    return inquiry.keywords().stream()
        .filter(
            keyword -> keyword.role() != Keyword.Role.LIGHT && !keyword.isMeantIn(entry.heading()))
        .anyMatch(
            keyword ->
                !keyword.isIn(entry.text())
                    && WordNet.opposites(keyword.token().word()).stream()
                        .anyMatch(entry.heading()::has));
  }

  /** The prose right before a list of steps. */
  private static String introduction(Entry step, ManualIndex index) {
    return Stream.iterate(index.before(step), Optional::isPresent, at -> at.flatMap(index::before))
        .flatMap(Optional::stream)
        .dropWhile(other -> other.passage().getList() == step.passage().getList())
        .limit(1)
        .filter(other -> other.passage().getNotice() == Notice.NONE)
        .map(other -> other.passage().getText())
        .findFirst()
        .orElse("");
  }

  /** "To stop the pump" tells how to stop it. "To stop cavitation" and "if hot, stop it" do not. */
  private static boolean isDoneToTheUnit(Keyword verb, Reading reading, Entry entry) {
    List<Token> tokens = Tokenizer.tokens(entry.passage().getText());
    Stems kinds = reading.scope().kinds();
    Stems topic = reading.scope().topic(entry.manual());
    for (int i = 0; i < tokens.size(); i++) {
      if (verb.isMeantIn(Stems.of(List.of(tokens.get(i))))
          && (i == 0 || tokens.get(i - 1).word().matches("to|is|are|for"))) {
        List<String> object = Stems.of(Focus.after(tokens, i)).stems();
        if (object.isEmpty()
            || object.stream().anyMatch(stem -> kinds.has(stem) || topic.has(stem))) {
          return true;
        }
      }
    }
    return false;
  }

  /** "Remove the impeller" under "Replacing the seal" does not tell how to replace the impeller. */
  private static boolean isDoneToAnother(List<Keyword> deed, Entry entry) {
    Stems headings = Stems.of(String.join(" ; ", entry.headings()));
    return deed.get(0).isMeantIn(entry.heading())
        && !deed.get(0).isMeantIn(entry.text())
        && entry.heading().stems().size() > 1
        && deed.stream().skip(1).noneMatch(object -> object.isMeantIn(headings));
  }
}
