package io.ontostream.core.reading.intention;

import io.ontostream.core.reading.Interval;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the model's probabilities into the statements that a text may make. */
final class Decoder {
  /** A statement or remark that is less likely than this is not followed up. */
  private static final double NEGLIGIBLE = 0.02;

  private static final Pattern DENYING =
      Pattern.compile(
          "zero|0|free|non|\\w+less|bans?|banned|barred|forbids?|illegal|impossible|absent|out|off"
              + "|(exclu|prohibit|disallow|outlaw|refus|reject|lack)\\w*");

  private static final Pattern LISTING =
      Pattern.compile("\\b(both|includ\\w+|as well as|alike)\\b");
  private static final Pattern CLOSING =
      Pattern.compile(
          "\\b(only|just|all|alone|else|others?|(sole|pure|entire|exclusive)(ly)?|limited)\\b");

  /** A thing may have two telephone numbers, but "five credits" is one value. */
  private static final int MOST_NUMBERS = 2;

  private final Tagging tagging;
  private final Wording wording;
  private final Figures figures;

  Decoder(Tagging tagging, Wording wording) {
    this.tagging = tagging;
    this.wording = wording;
    this.figures = new Figures(tagging);
  }

  /**
   * The likeliest first. What their probabilities lack of one is that of no readable rule.
   *
   * @param ofData whether the property has data for values, which a number may bound
   * @param ofNumbers whether those are numbers, of which nobody demands five
   */
  List<Likely<Statement>> statements(boolean ofData, boolean ofNumbers) {
    return Likely.ranked(
        Stream.of(Sense.values())
            .filter(sense -> sense != Sense.MANY && sense != Sense.OTHER)
            .filter(sense -> sense != Sense.NONE || denies())
            .filter(sense -> (sense != Sense.BOTH && sense != Sense.ONLY) || mayClose())
            .filter(sense -> sense != Sense.SOME || !wording.opensWithFiller())
            .map(sense -> new Likely<>(sense, tagging.of(sense)))
            .flatMap(sense -> sense.then(this::numbered))
            .filter(statement -> statement.probability() >= NEGLIGIBLE)
            .flatMap(statement -> statement.then(bare -> remarked(bare, ofData, ofNumbers)))
            .filter(statement -> statement.probability() >= NEGLIGIBLE));
  }

  /** The model takes "an empty barge" for no barge. A denial needs a word that says no. */
  private boolean denies() {
    return tagging.tokens().stream()
        .map(Token::word)
        .anyMatch(word -> Negations.negates(word) || DENYING.matcher(word).matches());
  }

  /**
   * Several kinds that must all be there shut out no others, unless a word says so. Nor does "must
   * be insured", which names no kind of value.
   */
  private boolean mayClose() {
    String words = Wording.words(tagging.tokens()).replaceAll("not (only|just)", "both");
    boolean lists = wording.fillers().size() > 1 && LISTING.matcher(words).find();
    return !wording.namesADeedAlone()
        && (!lists || CLOSING.matcher(words).find() || Negations.anyIn(Tokenizer.tokens(words)));
  }

  /** A sense is only as likely as the numbers that go with it. */
  private List<Likely<Statement>> numbered(Sense sense) {
    List<Likely<Statement>> found = new ArrayList<>();
    if (sense.isCount() || sense == Sense.MAY) {
      figures
          .intervals(sense)
          .forEach(one -> found.add(one.map(interval -> stated(sense, interval))));
    }
    if (!sense.isCount() && wording.fillers().stream().noneMatch(figures::counts)) {
      BigDecimal floor = sense == Sense.MAY ? BigDecimal.ZERO : BigDecimal.ONE;
      found.add(new Likely<>(Statement.of(sense), figures.noBound(floor)));
    }
    return found;
  }

  private Statement stated(Sense sense, Interval interval) {
    return sense == Sense.MAX
            && interval.isCount()
            && interval.quantity().max() > 0
            && wording.demandsOneFirst()
            && tagging.of(Remark.VALUE) < 0.5
        ? Statement.counting(
            Interval.between(BigDecimal.ONE, BigDecimal.valueOf(interval.quantity().max())))
        : new Statement(sense, interval, Set.of());
  }

  /**
   * The "two, in fact" of a clause that is only a number, where the statement lacks that number.
   */
  @Nullable String doubt(Statement statement) {
    return Clauses.binding(wording).stream()
        .filter(
            clause ->
                wording.spans().anyMatch(span -> span.last() < clause.first())
                    && wording.spans().noneMatch(clause::overlaps))
        .filter(clause -> figures.opensWithAnother(clause, statement.interval()))
        .map(clause -> Doubted.unread(clause.written()))
        .findFirst()
        .orElse(null);
  }

  private List<Likely<Statement>> remarked(Statement bare, boolean ofData, boolean ofNumbers) {
    Interval interval = bare.interval();
    boolean bounds = ofNumbers && interval != null && interval.number().intValue() > MOST_NUMBERS;
    List<Likely<Statement>> found = List.of(new Likely<>(bare, 1));
    for (Remark remark : Remark.values()) {
      double chance = suits(remark, bare, ofData) ? tagging.of(remark) : 0;
      if (chance > 1 - NEGLIGIBLE || (bounds && remark == Remark.VALUE)) {
        found = found.stream().map(one -> one.map(statement -> statement.with(remark))).toList();
      } else if (chance >= NEGLIGIBLE) {
        found =
            found.stream()
                .flatMap(
                    one ->
                        Stream.of(
                            one.times(1 - chance),
                            one.times(chance).map(statement -> statement.with(remark))))
                .toList();
      }
    }
    return found;
  }

  private boolean suits(Remark remark, Statement statement, boolean ofData) {
    Sense sense = statement.sense();
    boolean exists = sense == Sense.SOME || sense == Sense.BOTH;
    return switch (remark) {
      case DEFINES, OTHER_SUBJECTS -> !sense.isPermission();
      case CLOSED -> sense.isCount();
      case VALUE ->
          statement.interval() != null
              && (ofData || wording.fillers().stream().noneMatch(figures::counts));
      case JOINT -> exists && wording.fillers().size() > 1;
      case MORE -> exists || (sense == Sense.MAY && statement.interval() == null);
      case ZERO ->
          sense == Sense.ONLY
              || sense == Sense.MAX
              || sense == Sense.MAY
              || tagging.of(Remark.VALUE) > 0.5;
      case OTHER_KINDS -> sense == Sense.SOME || sense.isCount();
    };
  }
}
