package io.ontostream.core.answering.statements;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import io.ontostream.core.answering.scope.Scope;
import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.search.Ranker;
import io.ontostream.core.answering.text.Focus;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the passages that were found for a question, statement by statement. */
public record Reading(
    Inquiry inquiry, Scope scope, ManualIndex index, Qualifiers qualifiers, List<Hit> hits) {
  /** Close reading is the costly part, and is kept for the leaders that have anything to say. */
  private static final int READ_CLOSELY = 20;

  /** How many sentences either way may lend a statement a word. */
  private static final int LENDING = 2;

  /** Further into a sentence, a pronoun stands for something that the sentence names itself. */
  private static final int REFERRING_WORDS = 5;

  public static Reading of(Question question, Scope scope, ManualIndex index) {
    Inquiry inquiry = Inquiry.of(question, scope.holdings().terms(), index);
    List<Hit> hits = inquiry.isEmpty() ? List.of() : Ranker.rank(inquiry, scope.manuals(), index);
    return new Reading(inquiry, scope, index, new Qualifiers(inquiry, index), hits);
  }

  /** The statements that are in scope and of the sort asked for, the best first, answers or not. */
  public List<Match> matches() {
    return candidates().stream()
        .map(Candidate::match)
        .sorted(comparingDouble(Match::odds).thenComparingDouble(Match::covered).reversed())
        .toList();
  }

  public List<Candidate> candidates() {
    return hits.stream()
        .map(this::candidates)
        .filter(some -> !some.isEmpty())
        .limit(READ_CLOSELY)
        .flatMap(List::stream)
        .toList();
  }

  private List<Candidate> candidates(Hit hit) {
    List<Candidate> candidates = new ArrayList<>();
    for (Statement statement : statements(hit.entry())) {
      Standing standing = standing(statement);
      if (standing != Standing.FOREIGN) {
        candidates.add(new Candidate(this, hit, statement, standing));
      }
    }
    return candidates;
  }

  /** A passage whole, without the columns of other units. */
  public Statement whole(Entry entry) {
    return entry.passage().getCells().isEmpty()
        ? Clauses.whole(entry)
        : Rows.whole(entry, column -> scope.isForeign(column, entry.manual()));
  }

  public Standing standing(Statement statement) {
    Passage passage = statement.entry().passage();
    List<String> texts =
        new ArrayList<>(
            statement.entry().isRow()
                ? Splitter.on(';').trimResults().splitToList(statement.words())
                : List.of(statement.words()));
    texts.addAll(List.of(passage.getText(), passage.getLead(), passage.getCaption()));
    return scope.standing(texts, statement.entry());
  }

  /**
   * Whether a statement has an identifier. A code's row is that code's, whatever others it names.
   */
  public boolean identifies(String identifier, Statement statement) {
    Entry entry = statement.entry();
    String series = Keys.series(Identifiers.key(identifier));
    boolean anothers =
        index.codes().explainsOne(entry)
            && Keys.shapedIn(entry.passage().getText()).stream()
                .limit(1)
                .map(Keys::series)
                .anyMatch(series::equals);
    String around =
        String.join(
            " ; ", statement.words(), Statement.surroundings(entry), entry.manual().title());
    return !anothers && !Identifiers.occurrences(identifier, around).isEmpty();
  }

  /** A statement for each figure of a passage. */
  public static List<Statement> figures(Entry entry) {
    return entry.passage().getCells().isEmpty() ? Clauses.figures(entry) : Rows.figures(entry);
  }

  /**
   * The sentence before one that says "it" or "them", or that only gives a further figure for the
   * same thing, as "An alarm is raised at 75 °C" does.
   */
  public Optional<Entry> antecedent(Entry entry) {
    String text = entry.passage().getText();
    boolean refers =
        Tokenizer.tokens(text).stream()
            .limit(REFERRING_WORDS)
            .anyMatch(token -> token.word().matches("it|them|they|then"));
    return index
        .before(entry)
        .filter(other -> !entry.isRow() && other.passage().getBlock() == entry.passage().getBlock())
        .filter(
            other ->
                (refers && Clauses.amounts(other.passage().getText()).isEmpty())
                    || Clauses.continues(text, other.passage().getText()));
  }

  /** A row lends no other row its words, nor does a sentence that has its own figure for them. */
  List<Entry> lenders(Entry entry) {
    Dimension asked = inquiry.question().dimension();
    return index.around(entry, LENDING).stream()
        .filter(
            other ->
                !other.equals(entry)
                    && !other.isRow()
                    && (other.passage().getKind() != PassageKind.ITEM
                        || other.passage().getBlock() == entry.passage().getBlock()))
        .filter(
            other ->
                asked == null
                    || Clauses.amounts(other.passage().getText()).stream()
                        .noneMatch(amount -> asked.isAnsweredBy(amount.dimension())))
        .toList();
  }

  private List<Statement> statements(Entry entry) {
    Dimension asked = inquiry.question().dimension();
    if (asked == null) {
      return List.of(whole(entry));
    }
    List<Statement> fitting = fitting(figures(entry), asked);
    Predicate<Statement> sure =
        statement -> asked.isAnsweredBy(requireNonNull(statement.figure()).dimension());
    if (fitting.stream().noneMatch(sure)
        && asked != Dimension.NUMBER
        && asked.isAnsweredBy(Dimension.INTERVAL)) {
      fitting = Stream.concat(fitting.stream(), Clauses.figuresAbove(entry).stream()).toList();
    }
    return fitting.stream().noneMatch(sure) && answersInWords(entry, asked)
        ? List.of(whole(entry))
        : fitting;
  }

  private List<Statement> fitting(List<Statement> statements, Dimension asked) {
    return statements.stream()
        .filter(
            statement -> {
              Dimension found = requireNonNull(statement.figure()).dimension();
              if (asked == Dimension.NUMBER
                  && inquiry.question().text().matches("(?i).*how many.*")) {
                return found == Dimension.NUMBER && counts(statement);
              }
              if (asked == Dimension.QUANTITY && found == Dimension.DURATION) {
                return isOfWhatIsAsked(statement);
              }
              if (asked == Dimension.NUMBER
                  && found == Dimension.DURATION
                  && inquiry.question().text().matches("(?i).*how (?:high|low)\\b.*")) {
                return false;
              }
              if (asked == Dimension.DURATION && found == Dimension.LENGTH) {
                return inquiry
                    .question()
                    .text()
                    .matches("(?i).*how long (?:is|are|\\w+ .* be)\\b.*");
              }
              if (asked == Dimension.INTERVAL && found == Dimension.DURATION) {
                return statement.entry().isRow()
                    || !statement.on("service").isEmpty()
                    || statement
                        .words()
                        .matches("(?i).*\\b(?:intervals?|life\\w*|lasts?|due|apart|between)\\b.*");
              }
              return asked.isAnsweredBy(found)
                  || found == Dimension.NUMBER
                  || found == Dimension.SHARE;
            })
        .toList();
  }

  /** A store may be measured by how long it lasts: "two days of fuel" for "how much fuel". */
  private boolean isOfWhatIsAsked(Statement statement) {
    String figure = requireNonNull(statement.figure()).text();
    int at = statement.words().indexOf(figure + " of ");
    List<Token> stuff =
        at < 0
            ? List.of()
            : Focus.after(Tokenizer.tokens(statement.words().substring(at + figure.length())), 0);
    return inquiry.keywords().stream()
        .filter(Keyword::names)
        .limit(1)
        .anyMatch(keyword -> keyword.isIn(Stems.of(stuff)));
  }

  /** "Six starts" for "how many starts", or a bare number in a cell. */
  private boolean counts(Statement statement) {
    String words = statement.words();
    Stems after =
        Stems.of(
            words.substring(Math.max(0, words.indexOf(requireNonNull(statement.figure()).text()))));
    Stems counted = new Stems(after.stems().stream().limit(4).toList());
    return after.stems().size() == 1
        || inquiry.keywords().stream()
            .filter(Keyword::names)
            .limit(1)
            .anyMatch(keyword -> keyword.isMeantIn(counted));
  }

  /** "Do not grease them" and "test it before each run" both tell how often. */
  private boolean answersInWords(Entry entry, Dimension asked) {
    String text = entry.passage().getText();
    return (asked == Dimension.INTERVAL || asked == Dimension.QUANTITY)
        && inquiry.keywords().stream()
            .anyMatch(
                keyword ->
                    keyword.qualifier() != null
                        && keyword.qualifier().isService()
                        && keyword.isMeantIn(entry.text()))
        && (text.matches(
                "(?i)(?:do not|never|don't)\\b.*|.*\\b(?:no|not) (?:need|requir).*|.*\\b(?:needs?|requires?) no\\b.*")
            || (asked == Dimension.INTERVAL
                && text.matches("(?i).*\\b(?:each|every|whenever|when)\\b.*")));
  }
}
