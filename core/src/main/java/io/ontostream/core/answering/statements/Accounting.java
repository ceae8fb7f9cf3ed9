package io.ontostream.core.answering.statements;

import static java.util.Objects.requireNonNullElse;

import io.ontostream.core.answering.scope.Unit;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.Keyword.Role;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.WordNet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Where one statement has each word of a question. Keywords are known by their place. */
final class Accounting {
  private static final Set<Dimension> STATES =
      Set.of(Dimension.TEMPERATURE, Dimension.PRESSURE, Dimension.FLOW, Dimension.SPEED);

  private final Reading reading;
  private final Inquiry inquiry;
  private final Statement statement;
  private final Entry entry;
  private final Stems own;
  private final String surroundings;
  private final Stems context;
  private final List<Support> supports;

  Accounting(Reading reading, Statement statement) {
    this.reading = reading;
    this.statement = statement;
    inquiry = reading.inquiry();
    entry = statement.entry();
    own = Stems.of(statement.words());
    // The title is a passage's only heading in a short manual, and is weighed as its topic.
    surroundings =
        reading.scope().subject().units().isEmpty()
            ? Statement.surroundings(entry)
            : Statement.surroundings(entry).replace(entry.manual().title(), "");
    context =
        Stems.of(
            surroundings
                + " ; "
                + reading.antecedent(entry).map(other -> other.passage().getText()).orElse(""));
    supports = inquiry.keywords().stream().map(this::find).toList();
  }

  Support support(int keyword) {
    return supports.get(keyword);
  }

  /** The keywords that matter, and that it does not have. */
  List<Integer> loose() {
    return where((keyword, support) -> keyword.role() != Role.LIGHT && !support.isExact())
        .boxed()
        .toList();
  }

  double share(BiPredicate<Keyword, Support> test) {
    return where(test).mapToDouble(i -> inquiry.keywords().get(i).weight()).sum();
  }

  /** How many of the question's names for things it or its context has. */
  long anchors() {
    return where(
            (keyword, support) ->
                keyword.names()
                    && !keyword.isService()
                    && support.isExact()
                    && support != Support.TOPIC)
        .count();
  }

  /**
   * Whether only the figure's unit ties it to the question: "40 g" of grease for "how heavy is it".
   */
  boolean isOnlyByUnit() {
    return statement.figure() != null
        && inquiry.identifiers().isEmpty()
        && where(
                (keyword, support) ->
                    keyword.names()
                        ? support.isExact() && support != Support.TOPIC
                        : keyword.role() == Role.MEASURE
                            && (keyword.isMeantIn(own) || keyword.isMeantIn(context)))
            .findAny()
            .isEmpty();
  }

  /** "Too thin" agrees with any statement that has no other side, and is the matter of none. */
  boolean isOnlyBySide() {
    return inquiry.identifiers().isEmpty()
        && inquiry.keywords().stream().anyMatch(keyword -> keyword.qualifier() != null)
        && where(
                (keyword, support) ->
                    keyword.role() != Role.LIGHT
                        && (support == Support.SAID
                            || keyword.isMeantIn(own)
                            || keyword.isMeantIn(context)))
            .findAny()
            .isEmpty();
  }

  /** A ratio or a number in some unknown unit is a length only where it is called one. */
  boolean isOfDimension() {
    Dimension asked = inquiry.question().dimension();
    Figure figure = statement.figure();
    if (asked == null || figure == null) {
      return true;
    } else if (asked.isAnsweredBy(figure.dimension())) {
      return !(asked == Dimension.NUMBER && asksForAFill() && STATES.contains(figure.dimension()));
    }
    boolean called =
        inquiry.keywords().stream()
            .anyMatch(
                keyword ->
                    Dimension.askedBy(keyword.token().word()) == asked && keyword.isMeantIn(own));
    boolean vague =
        inquiry.question().asking().equals("how") && asked != Dimension.INTERVAL && anchors() > 1;
    return (called || vague)
        && Clauses.amounts(statement.words()).stream()
            .noneMatch(amount -> amount.dimension() == asked);
  }

  /** "Oil level" is not the oil's temperature. */
  private boolean asksForAFill() {
    List<Token> tokens = inquiry.question().tokens();
    return IntStream.range(1, tokens.size())
        .anyMatch(
            at ->
                tokens.get(at).word().equals("level")
                    && WordNet.isConcrete(tokens.get(at - 1).word()));
  }

  private IntStream where(BiPredicate<Keyword, Support> test) {
    return IntStream.range(0, supports.size())
        .filter(i -> test.test(inquiry.keywords().get(i), supports.get(i)));
  }

  private Support find(Keyword keyword) {
    Qualifier qualifier = keyword.qualifier();
    if (keyword.isIn(own)
        || keyword.isSpelledIn(statement.words())
        || (keyword.role() == Role.MEASURE && isMeasured(keyword))) {
      return Support.SAID;
    } else if (keyword.isIn(context) || keyword.isSpelledIn(surroundings)) {
      return Support.CONTEXT;
    } else if (keyword.isMeantIn(own) || keyword.isMeantIn(context)) {
      return Support.SYNONYM;
    } else if (keyword.isMeantIn(Stems.of(statement.shared()))) {
      return entry.isRow() ? Support.CONTEXT : Support.NEARBY;
    } else if (qualifier != null && reading.qualifiers().isMet(qualifier, statement)) {
      return Support.SYNONYM;
    } else if (Conditions.holdsFor(keyword.token(), inquiry, statement)) {
      return Support.SYNONYM;
    } else if (isTopic(keyword)) {
      return Support.TOPIC;
    }
    boolean lent =
        keyword.isMeantIn(Stems.of(statement.apart()))
            || reading.lenders(entry).stream().anyMatch(other -> keyword.isMeantIn(other.text()));
    return lent ? Support.NEARBY : Support.MISSING;
  }

  /** "The vanes of VP-1" are a part, though its manual is that of a "rotary vane pump". */
  private boolean isTopic(Keyword keyword) {
    List<Unit> units = reading.scope().subject().units();
    boolean part =
        !units.isEmpty()
            && inquiry
                .question()
                .text()
                .substring(keyword.token().end())
                .matches(" (?:of|on|in|for) it\\b.*")
            && !keyword.isMeantIn(reading.scope().kinds());
    return !part
        && !headsItsTwin(keyword)
        // Every "operating manual" would make each pressure the working pressure.
        && !Qualifier.OPERATION.equals(keyword.qualifier())
        && (keyword.isMeantIn(reading.scope().topic(entry.manual()))
            || keyword.isSpelledIn(entry.manual().title())
            || endsTopicsName(keyword));
  }

  /** The word picks a column ("Boiler water"), or one of several tables with the same rows. */
  private boolean headsItsTwin(Keyword keyword) {
    return entry.passage().getCells().stream()
            .anyMatch(cell -> keyword.isIn(Stems.of(cell.getColumn())))
        || (entry.isRow()
            && reading.hits().stream()
                .map(Hit::entry)
                .anyMatch(
                    other ->
                        other.manual().equals(entry.manual())
                            && Rows.label(other).equals(Rows.label(entry))
                            && keyword.isMeantIn(other.heading())));
  }

  /** A manual titled "Cold store" that opens with "the cold store plant" has both for a name. */
  private boolean endsTopicsName(Keyword keyword) {
    List<Token> tokens = inquiry.question().tokens();
    int at = tokens.indexOf(keyword.token());
    Stems name = Stems.of(tokens.subList(Math.max(0, at - 2), at));
    return name.stems().size() == 2
        && Stems.of(entry.manual().name()).has(name)
        && Stems.of(entry.manual().front().getOpening())
            .has(Stems.of(tokens.subList(at - 2, at + 1)));
  }

  /** A manual that writes "80 °C" need not also write "temperature". */
  private boolean isMeasured(Keyword keyword) {
    String word = keyword.token().word();
    Dimension named =
        requireNonNullElse(
            Dimension.askedBy(word), Dimension.BY_UNIT.getOrDefault(word, Dimension.NUMBER));
    Figure figure = statement.figure();
    if (named == Dimension.LENGTH && word.matches("wide|deep|tall|thick")) {
      // Millimetres do not tell a width from a depth.
      return false;
    }
    return named == inquiry.question().dimension()
        || (figure != null && named.isAnsweredBy(figure.dimension()))
        || (inquiry.asks(Wanted.AMOUNT) && named == Dimension.NUMBER)
        || Amount.in(statement.words()).stream()
            .anyMatch(amount -> named.isAnsweredBy(amount.dimension()));
  }
}
