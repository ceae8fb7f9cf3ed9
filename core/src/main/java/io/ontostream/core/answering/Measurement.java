package io.ontostream.core.answering;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import io.ontostream.core.answering.text.Bounds;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.core.text.Magnitude;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A reading, as an event or a question gives it.
 *
 * @param quantity what was read, with no figure: "bearing temperature"
 * @param words the figure as it was written: "92 °C"
 * @param limit what the event says of the limit that was crossed, or empty
 */
record Measurement(
    String quantity, String words, Magnitude magnitude, Dimension dimension, String limit) {
  /** What says no more than that there is a reading, and what to do about it. */
  private static final Pattern FRAME =
      Pattern.compile(
          "(?i)\\b(?:reads?|reading|measured|value|high|low|hi|lo|alarm|warning|trip(?:ped)?|normal|acceptable|too|worry|problem|currently|now|right|today|hit|reached|stop|keep|rising|falling|climbing|dropping|ok|okay|safe)\\b");

  /** The "during cleaning" of "45 bar during cleaning" chooses among limits. */
  private static final Pattern CASE = Pattern.compile(" [\\p{L} -]+\\.?");

  /** Nothing where the text has no figure with a unit, or with the name of a quantity before it. */
  static Optional<Measurement> in(String text, String limit) {
    List<Identifier> identifiers = Identifiers.in(text);
    return Amount.in(text).stream()
        .filter(
            amount ->
                amount.magnitudes(text).size() == 1 && amount.dimension() != Dimension.INTERVAL)
        .filter(
            amount ->
                amount.dimension() != Dimension.NUMBER
                    || (identifiers.stream()
                            .noneMatch(
                                name ->
                                    name.end() == amount.end()
                                        && name.start() < amount.start()
                                        && !text.startsWith("pH", name.start()))
                        && !followsCodeWord(text, amount)))
        .min(
            comparing(
                    (Amount amount) ->
                        amount.dimension() == Dimension.NUMBER
                            || amount.dimension() == Dimension.DURATION)
                .thenComparing(
                    amount -> amount.dimension() == Dimension.NUMBER ? -amount.start() : 0))
        .map(amount -> of(text, amount, limit));
  }

  /** Whether a question reports a reading and asks what to make of it. */
  static boolean isReportedBy(Question question) {
    boolean stated =
        question.asking().isEmpty()
            && question
                .text()
                .matches("(?i).*\\b(?:is|at|reads?|reading|show\\w*|hit|reached) (?:at )?-?\\d.*")
            && !question.has("setting")
            && !question.has("bound")
            && question
                .text()
                .matches("(?i).*\\b(?:is|reads?|reading|show\\w*|hit|reached|ok|okay)\\b.*");
    return (question.wanted() != Wanted.AMOUNT || stated)
        && question.wanted() != Wanted.METHOD
        && !(question.asksWhich() && !question.asking().isEmpty())
        && Amount.in(question.text()).stream()
            .anyMatch(
                amount ->
                    !Set.of(Dimension.NUMBER, Dimension.DURATION, Dimension.INTERVAL)
                            .contains(amount.dimension())
                        && Bounds.of(question.text(), amount).isEmpty()
                        && !question
                            .text()
                            .substring(0, amount.start())
                            .matches("(?i).*\\b(?:with|an?|the|use|on|for) "));
  }

  /** Which way the event says that the reading is out, if it does. */
  @Nullable Qualifier side() {
    List<Qualifier> named = Qualifier.in(limit).stream().filter(Qualifier::isSide).toList();
    if (named.size() == 1) {
      return named.get(0);
    }
    return limits().stream()
        .flatMapToDouble(one -> one.in(magnitude).stream())
        .mapToObj(value -> magnitude.value() < value ? Qualifier.LOWER : Qualifier.UPPER)
        .findFirst()
        .orElse(null);
  }

  /** "Bearing temperature high", where the side is known. */
  String symptom() {
    Qualifier side = side();
    return side == null ? quantity : symptom(side);
  }

  String symptom(Qualifier side) {
    return quantity + (side.equals(Qualifier.UPPER) ? " high" : " low");
  }

  /** Whether one of some figures is the event's own limit. */
  boolean isLimit(List<Magnitude> figures) {
    return !Collections.disjoint(figures, limits());
  }

  /**
   * A unit that we do not know cannot be converted, so a figure must be written with that very one.
   */
  boolean sharesItsUnitWith(String figure, String statement) {
    String unit = words.replaceFirst("^[-+−\\d.,]+ ?", "");
    return dimension != Dimension.NUMBER
        || unit.isEmpty()
        || Stream.of(figure + unit, figure + " " + unit, "(" + unit + ")")
            .anyMatch(written -> Ascii.toLowerCase(statement).contains(Ascii.toLowerCase(written)));
  }

  /** "50% of setpoint", which says nothing of how many cfm that is. */
  boolean hasRelativeLimit() {
    return dimension != Dimension.SHARE
        && Amount.in(limit).stream().anyMatch(amount -> amount.dimension() == Dimension.SHARE);
  }

  /** The limit from its figure on: "50% of setpoint". */
  String limitWords() {
    return Amount.in(limit).stream()
        .findFirst()
        .map(amount -> limit.substring(amount.start()))
        .orElse("");
  }

  private List<Magnitude> limits() {
    return Amount.in(limit).stream().flatMap(amount -> amount.magnitudes(limit).stream()).toList();
  }

  private static Measurement of(String text, Amount amount, String limit) {
    String before = FRAME.matcher(text.substring(0, amount.start())).replaceAll(" ");
    String after = text.substring(amount.end());
    // An unknown unit is one word that follows the figure directly.
    String unit = amount.dimension() == Dimension.NUMBER && after.matches(" ?\\S+") ? after : "";
    String quantity =
        Stems.of(before).stems().isEmpty()
            ? FRAME.matcher(after.substring(unit.length())).replaceAll(" ")
            : before
                + (unit.isEmpty() && CASE.matcher(after).matches()
                    ? FRAME.matcher(after).replaceAll(" ")
                    : "");
    Dimension dimension = amount.dimension();
    String named =
        Tokenizer.tokens(quantity).stream()
            .filter(Token::isContent)
            .map(token -> quantity.substring(token.start(), token.end()))
            .collect(joining(" "));
    return new Measurement(
        named.isEmpty() ? dimension.name().toLowerCase(Locale.ROOT) : named,
        amount.words(text) + unit,
        amount.magnitudes(text).get(0),
        dimension,
        limit);
  }

  private static boolean followsCodeWord(String text, Amount amount) {
    List<Token> before = Tokenizer.tokens(text.substring(0, amount.start()));
    return before.isEmpty() || Lexicon.isA("code", before.get(before.size() - 1).word());
  }
}
