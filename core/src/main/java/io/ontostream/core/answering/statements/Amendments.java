package io.ontostream.core.answering.statements;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What else the manuals say of a figure, without which it would mislead. */
public final class Amendments {
  /** So many sentences after a figure may still be about it. */
  private static final int REACH = 4;

  private final Reading reading;
  private final Statement statement;
  private final Figure figure;

  public Amendments(Reading reading, Statement statement) {
    this.reading = reading;
    this.statement = statement;
    figure = requireNonNull(statement.figure());
  }

  /**
   * What follows an order that has no figure, and gives it otherwise for some case: "Below 0 °C,
   * use ...".
   */
  public static Optional<Entry> otherCase(Entry order, ManualIndex index) {
    String verb = firstWord(order.passage().getText());
    return index
        .after(order)
        .filter(next -> !order.isRow() && next.passage().getBlock() == order.passage().getBlock())
        .filter(
            next -> {
              String text = next.passage().getText();
              String opening = Conditions.opening(text);
              return !opening.isEmpty()
                  && WordNet.verbs(verb).contains(verb)
                  && firstWord(text.substring(opening.length())).equals(verb);
            });
  }

  private static String firstWord(String text) {
    return Tokenizer.tokens(text).stream().findFirst().map(Token::word).orElse("");
  }

  /** The exceptions, and then the corrections. */
  public List<Entry> all() {
    return Stream.concat(exceptions().stream(), corrections().stream()).distinct().toList();
  }

  /** The sentences soon after it that have another figure for some case of the same thing. */
  public List<Entry> exceptions() {
    Entry entry = statement.entry();
    return following(entry)
        .limit(REACH)
        // A sentence with no figure may stand between: "Never use oxygen."
        .filter(
            next ->
                next.passage().getBlock() != entry.passage().getBlock()
                    || !Clauses.amounts(next.passage().getText()).isEmpty()
                    || isException(next))
        .takeWhile(this::isException)
        .toList();
  }

  /** An erratum on the same subject, from the sentence that names it to the one with the figure. */
  public List<Entry> corrections() {
    List<Entry> corrections = new ArrayList<>();
    for (Hit hit : reading.hits()) {
      Entry entry = hit.entry();
      Statement whole = reading.whole(entry);
      String said =
          whole.words() + " ; " + Statement.surroundings(entry) + " ; " + entry.manual().title();
      if (entry.equals(statement.entry())
          || !Kinds.has(said, "correcting")
          || !isOnTheSubject(Stems.of(said))
          || reading.standing(whole) == Standing.FOREIGN) {
        continue;
      }
      List<Entry> next = following(entry).limit(1).filter(this::isException).toList();
      if (!next.isEmpty() || hasOtherFigure(whole.words())) {
        corrections.add(entry);
        corrections.addAll(next);
      }
    }
    return corrections;
  }

  private Stream<Entry> following(Entry entry) {
    ManualIndex index = reading.index();
    return Stream.iterate(index.after(entry), Optional::isPresent, at -> at.flatMap(index::after))
        .flatMap(Optional::stream)
        .takeWhile(next -> !next.isRow());
  }

  /** Its condition aside, it names nothing new, or says that it stands in the other's place. */
  private boolean isException(Entry entry) {
    String text = entry.passage().getText();
    String opening = Conditions.opening(text);
    String main = text.substring(opening.length());
    boolean adjusts =
        !opening.isEmpty()
            && Kinds.has(main, "scaling")
            && Tokenizer.tokens(main).stream()
                .map(token -> Dimension.askedBy(token.word()))
                .anyMatch(
                    scaled ->
                        scaled == figure.dimension()
                            || (scaled != null
                                && scaled == reading.inquiry().question().dimension()));
    boolean same =
        Kinds.has(main, "excepting")
            || (!new Phrases(main, reading.inquiry().keywords()).namesOthers()
                && Qualifier.in(main).stream()
                    .filter(one -> one.isSide() || one.isLevel() || one.isService())
                    .allMatch(statement::has));
    return (adjusts || (same && hasOtherFigure(main)))
        && reading.standing(reading.whole(entry)) != Standing.FOREIGN;
  }

  private boolean hasOtherFigure(String text) {
    return Clauses.amounts(text).stream()
        // "After the first 200 hours" and "every 2,000 hours" both tell when.
        .filter(
            amount ->
                amount.dimension() == figure.dimension()
                    || (figure.dimension() == Dimension.DURATION
                        && amount.dimension() == Dimension.INTERVAL))
        .anyMatch(amount -> !figure.isSameAs(Clauses.figure(text, amount, false)));
  }

  /** Whether it has the question's names that the statement itself has. */
  private boolean isOnTheSubject(Stems said) {
    Stems own = Stems.of(statement.words());
    return reading.inquiry().keywords().stream()
        .filter(keyword -> keyword.names() && !keyword.isService() && keyword.isMeantIn(own))
        .allMatch(keyword -> keyword.isMeantIn(said));
  }
}
