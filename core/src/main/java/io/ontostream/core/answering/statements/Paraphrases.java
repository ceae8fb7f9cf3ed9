package io.ontostream.core.answering.statements;

import com.google.common.collect.Iterables;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.Keyword.Role;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import io.ontostream.events.PassageKind;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which words of a question a statement may have in other words, and which it must have itself. */
final class Paraphrases {
  private static final Pattern PLAIN_WORD = Pattern.compile("\\p{L}{3,}");

  /** With more of its words missing, a question is about something else. */
  private static final int MAX_LOOSE = 4;

  /** A verb with more senses than this, such as "check", may mean nearly anything. */
  private static final int VAGUE_SENSES = 12;

  /** With this many of its names for things found, a question may put another in its own words. */
  private static final int CORROBORATING = 3;

  private final Reading reading;
  private final Inquiry inquiry;
  private final Statement statement;
  private final Entry entry;
  private final Accounting accounting;
  private final Phrases phrases;

  Paraphrases(Reading reading, Statement statement, Accounting accounting, Phrases phrases) {
    this.reading = reading;
    this.statement = statement;
    this.accounting = accounting;
    this.phrases = phrases;
    inquiry = reading.inquiry();
    entry = statement.entry();
  }

  /** The places of the keywords whose lack makes the statement one about something else. */
  List<Integer> inexcusable() {
    List<Integer> loose = accounting.loose();
    return loose.size() > MAX_LOOSE
        ? loose
        : IntStream.range(0, inquiry.keywords().size())
            .filter(i -> isUnranked(i) || (loose.contains(i) ? isFatal(i) : isOtherState(i)))
            .boxed()
            .toList();
  }

  /**
   * No paraphrase excuses another number, another part's figure, another service, or the opposite.
   */
  private boolean isFatal(int i) {
    Keyword keyword = inquiry.keywords().get(i);
    String word = keyword.token().word();
    boolean missing = accounting.support(i) == Support.MISSING;
    if (Character.isDigit(word.charAt(0))) {
      return keyword.role() == Role.ESSENTIAL;
    } else if (isNeededAtAUnit(i)) {
      return true;
    } else if (unclaimed().stream().anyMatch(other -> WordNet.areOpposites(word, other))
        || (missing && (isOtherKind(i) || isOtherEvent(keyword)))) {
      return true;
    } else if (phrases.displaces(i)
        && (inquiry.asks(Wanted.AMOUNT)
            || inquiry.asks(Wanted.CONDITION)
            || inquiry.keywords().get(i + 1).role() == Role.MEASURE
            || (missing
                && Kinds.has(statement.words(), "supposing")
                && WordNet.isConcrete(inquiry.keywords().get(i + 1).token().word())
                && !isAkin(word)))
        && keyword.qualifier() == null
        && WordNet.isNoun(word)) {
      return true;
    } else if (inquiry.question().isVerb(keyword.token())) {
      List<Token> deed = inquiry.question().deed();
      return missing
          && keyword.isService()
          && deed.size() > 1
          && deed.get(0).equals(keyword.token())
          && inquiry.asks(Wanted.METHOD)
          && WordNet.isConcrete(deed.get(deed.size() - 1).word())
          && !isAkin(word)
          && WordNet.verbSenses(word) <= VAGUE_SENSES;
    }
    return inquiry.asks(Wanted.AMOUNT) ? isOtherPart(i) : missing && isWhatIsOutOfOrder(i);
  }

  /**
   * Someone at a unit acts on the answer, so no word of a task is spared. Nor is a word that the
   * manual uses elsewhere, and so would have used here.
   */
  private boolean isNeededAtAUnit(int i) {
    if (reading.scope().subject().units().isEmpty()) {
      return false;
    } else if (inquiry.question().forEvent()) {
      return inquiry.asks(Wanted.AMOUNT) && isInUse(i) && phrases.isCompound(i);
    }
    boolean task =
        (entry.passage().getKind() == PassageKind.STEP && !inquiry.asks(Wanted.AMOUNT))
            || (inquiry.asks(Wanted.METHOD) && !Kinds.isTroubled(inquiry.question()));
    // A table tells its rows apart by a single word.
    boolean picksARow =
        entry.isRow()
            && phrases.isCompound(i)
            && (inquiry.asks(Wanted.AMOUNT) || accounting.loose().size() > 1);
    return task
        || picksARow
        || isANeighboursSubject(i)
        || headsWhatIsAsked(i)
        || (isInUse(i)
            && (entry.isRow()
                || (i > 0 && phrases.isCompound(i - 1) && isAThing(i))
                || !isAkin(inquiry.keywords().get(i).token().word())));
  }

  private boolean isAThing(int i) {
    Token token = inquiry.keywords().get(i).token();
    return WordNet.isConcrete(token.word())
        && Dimension.askedBy(token.word()) == null
        && !inquiry.question().isVerb(token);
  }

  /** A sentence on the oil is not on the oil filter. */
  private boolean headsWhatIsAsked(int i) {
    String word = inquiry.keywords().get(i).token().word();
    return i > 0
        && phrases.isCompound(i - 1)
        && accounting.support(i) == Support.NEARBY
        && !inquiry.keywords().get(i).isMeantIn(entry.text())
        && WordNet.isConcrete(word)
        && Dimension.askedBy(word) == null
        && !isAkin(word);
  }

  /** "If lye gets in the eyes" is no advice on bleach for standing beside a sentence on it. */
  private boolean isANeighboursSubject(int i) {
    Token token = inquiry.keywords().get(i).token();
    return accounting.support(i) == Support.NEARBY
        && WordNet.isNoun(token.word())
        && Kinds.has(statement.words(), "supposing")
        && unclaimed(Conditions.opening(statement.words())).stream().anyMatch(WordNet::isConcrete);
  }

  /** The manual has the word, though nowhere near the statement. */
  boolean isInUse(int i) {
    return accounting.support(i) == Support.MISSING
        && reading
            .index()
            .vocabulary(entry.manual())
            .contains(Words.stem(inquiry.keywords().get(i).token().word()));
  }

  /** The row for a cold oven is not that for cold oil, where the manual knows of both. */
  private boolean isWhatIsOutOfOrder(int i) {
    String word = inquiry.keywords().get(i).token().word();
    return Rows.advises(entry)
        && WordNet.isConcrete(word)
        && reading.index().vocabulary(entry.manual()).contains(Words.stem(word))
        && inquiry.keywords().stream()
            .skip(i + 1L)
            .limit(1)
            .anyMatch(next -> next.qualifier() != null && next.qualifier().isSide());
  }

  /** No one statement tells which of several things is the fastest, unless it ranks them. */
  private boolean isUnranked(int i) {
    Keyword keyword = inquiry.keywords().get(i);
    return inquiry.asks(Wanted.THING)
        && WordNet.isSuperlative(keyword.token().word())
        && !keyword.isIn(Stems.of(statement.words()))
        && Tokenizer.tokens(statement.words()).stream()
            .map(Token::word)
            .noneMatch(
                word -> WordNet.isSuperlative(word) || word.matches("most|least|recommend.*"));
  }

  /** "The feedwater pump" is not just any pump. */
  private boolean isOtherKind(int i) {
    Keyword keyword = inquiry.keywords().get(i);
    return phrases.isCompound(i)
        && inquiry.keywords().get(i + 1).isIn(reading.scope().kinds())
        && inquiry.named().stream()
            .anyMatch(name -> name.term().isOWLClass() && name.covers(keyword.token()));
  }

  /** In "when does the valve reseat" the verb is all that is asked. */
  private boolean isOtherEvent(Keyword keyword) {
    String word = keyword.token().word();
    return (inquiry.asks(Wanted.AMOUNT) || inquiry.asks(Wanted.CONDITION))
        && inquiry.question().isVerb(keyword.token())
        && keyword.token().equals(Iterables.getLast(inquiry.question().tokens()))
        && inquiry.question().tokens().stream().noneMatch(token -> token.word().matches("i|we|you"))
        && WordNet.verbSenses(word) <= VAGUE_SENSES
        && !isAkin(word);
  }

  /**
   * "Working" may go unsaid, but the oil pressure is not the working pressure. Nor is the air
   * filter the oil filter for standing under "Lubrication".
   */
  private boolean isOtherState(int i) {
    Keyword keyword = inquiry.keywords().get(i);
    boolean unsaid =
        keyword.qualifier() != null
            ? !accounting.support(i).isExact()
            : accounting.support(i) == Support.SYNONYM
                && WordNet.isConcrete(keyword.token().word())
                && !keyword.isMeantIn(Stems.of(statement.words()));
    return inquiry.asks(Wanted.AMOUNT) && unsaid && phrases.displaces(i);
  }

  /** Whether the figure may well be that of another thing than the keyword names. */
  private boolean isOtherPart(int i) {
    Keyword keyword = inquiry.keywords().get(i);
    String word = keyword.token().word();
    if (!WordNet.isConcrete(word) || Dimension.askedBy(word) != null) {
      return false;
    }
    // A unit's manual has few words for each part, but a long question on a standard has many.
    boolean corroborated =
        accounting.anchors() >= CORROBORATING && reading.scope().subject().units().isEmpty();
    return !corroborated
        && (accounting.support(i) == Support.MISSING
            ? !isAkin(word)
            : unclaimed(statement.words()).stream().anyMatch(WordNet::isConcrete));
  }

  boolean isAkin(String word) {
    return unclaimed().stream()
        .anyMatch(
            other ->
                WordNet.kin(word).contains(Words.stem(other))
                    || WordNet.kin(other).contains(Words.stem(word)));
  }

  /** The words of the statement and its heading that are none of the question's. */
  private List<String> unclaimed() {
    return unclaimed(entry.nearestHeading() + " ; " + statement.words());
  }

  private List<String> unclaimed(String text) {
    return Tokenizer.tokens(text).stream()
        .filter(token -> token.isContent() && PLAIN_WORD.matcher(token.word()).matches())
        .filter(
            token -> {
              Stems stems = Stems.of(List.of(token));
              return inquiry.keywords().stream().noneMatch(keyword -> keyword.isMeantIn(stems));
            })
        .map(Token::word)
        .distinct()
        .toList();
  }
}
