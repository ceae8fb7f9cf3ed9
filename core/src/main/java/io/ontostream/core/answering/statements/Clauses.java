package io.ontostream.core.answering.statements;

import com.google.common.collect.Sets;
import io.ontostream.core.answering.search.Codes;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Bounds;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Recent;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a sentence into statements: one for each figure, with the words that belong to it. */
final class Clauses {
  /** What parts two figures, the surest first. */
  private static final List<Pattern> PARTINGS =
      Stream.of("; ", ",? (?:but|while|whereas) ", ", (?:and|or) ", " and ", ", ", " or ", " \\(")
          .map(Pattern::compile)
          .toList();

  /** "After the first 200 hours" is no interval. */
  private static final Pattern ONCE = Pattern.compile("(?i)\\b(?:first|initial|last|final) $");

  private static final String AUXILIARY = "(?:must|shall|should|may|is|are)\\b";
  private static final Pattern SUBJECT = Pattern.compile("[^\\d,;]+? (?=" + AUXILIARY + ")");
  private static final Pattern PREDICATE =
      Pattern.compile(AUXILIARY + "|(?:not?|never) |at (?:most|least) ");
  private static final Pattern ORDER =
      Pattern.compile("(?:\\d+[.)] )?(\\p{Lu}\\p{Ll}+ )[^\\d,;]+ to \\d");

  /** Every question reads a few hundred passages, and each of them several times. */
  private static final Recent<String, List<Amount>> AMOUNTS = new Recent<>(13);

  private Clauses() {}

  static Statement whole(Entry entry) {
    String text = entry.passage().getText();
    Set<Qualifier> own = new HashSet<>(Qualifier.in(text));
    amounts(text).stream()
        .filter(amount -> amount.dimension() != Dimension.DURATION)
        .forEach(amount -> own.addAll(Bounds.of(text, amount)));
    return new Statement(entry, text, layers(entry, List.of(own)), leaning(entry), "", null, text);
  }

  static List<Statement> figures(Entry entry) {
    String text = entry.passage().getText();
    List<Amount> amounts = amounts(text);
    int[] starts = new int[amounts.size()];
    int[] ends = new int[amounts.size()];
    for (int i = 1; i < amounts.size(); i++) {
      Optional<MatchResult> parting = parting(text, amounts.get(i - 1), amounts.get(i));
      starts[i] = parting.map(MatchResult::end).orElse(starts[i - 1]);
      ends[i - 1] = parting.map(MatchResult::start).orElse(-1);
    }
    List<Statement> statements = new ArrayList<>();
    for (int i = amounts.size() - 1; i >= 0; i--) {
      ends[i] = i == amounts.size() - 1 ? text.length() : ends[i] < 0 ? ends[i + 1] : ends[i];
      statements.add(0, clause(entry, amounts, amounts.get(i), starts[i], ends[i]));
    }
    return statements;
  }

  /** An item under "Every 500 hours" has that figure, where it has none of its own. */
  static List<Statement> figuresAbove(Entry entry) {
    Passage passage = entry.passage();
    String above = passage.getLead().endsWith(":") ? passage.getLead() : entry.nearestHeading();
    Statement whole = entry.isRow() ? Rows.whole(entry, column -> false) : whole(entry);
    return amounts(above).stream()
        .filter(
            amount ->
                amount.dimension() == Dimension.INTERVAL
                    || amount.dimension() == Dimension.DURATION)
        .map(
            amount ->
                new Statement(
                    entry,
                    whole.words(),
                    whole.qualifiers(),
                    "",
                    "",
                    figure(above, amount, true),
                    above.replaceFirst(":$", "") + ": " + whole.wording()))
        .toList();
  }

  static List<Amount> amounts(String text) {
    return AMOUNTS.get(text, Clauses::findAmounts);
  }

  private static List<Amount> findAmounts(String text) {
    List<Identifier> identifiers = Identifiers.in(text);
    return Amount.in(text).stream()
        .filter(amount -> !amount.isLabel(text) && !Codes.isNumberOfOne(text, amount))
        .filter(
            amount ->
                amount.dimension() != Dimension.NUMBER
                    || identifiers.stream()
                        .noneMatch(
                            name -> name.start() <= amount.start() && amount.start() < name.end()))
        .toList();
  }

  static Figure figure(String text, Amount amount, boolean alone) {
    return new Figure(
        amount.words(text),
        amount.dimension(),
        amount.magnitudes(text),
        alone && amount.dimension() != Dimension.NUMBER);
  }

  private static Statement clause(
      Entry entry, List<Amount> amounts, Amount amount, int start, int end) {
    String text = entry.passage().getText();
    String clause = text.substring(start, end);
    String before = text.substring(0, start);
    String after = text.substring(end);
    Set<Qualifier> bounds = Bounds.of(text.substring(0, end), amount);
    // In "60 % of the design load" it is the load that is the design figure.
    boolean ofAnother =
        amount.dimension() == Dimension.SHARE && text.startsWith(" of ", amount.end());
    Set<Qualifier> leading = Qualifier.in(text.substring(start, amount.end()));
    Set<Qualifier> own =
        Sets.union(
            Sets.filter(
                Qualifier.in(clause), one -> !ofAnother || !one.isLevel() || leading.contains(one)),
            bounds);
    Predicate<Amount> alike =
        other -> other.dimension() == amount.dimension() && !other.equals(amount);
    boolean rivalled = amounts.stream().anyMatch(alike);
    boolean rivalAfter = amounts.stream().anyMatch(alike.and(other -> other.start() >= end));
    String trailing = text.substring(amount.end(), end);
    boolean hedged =
        Tokenizer.tokens(trailing + after).stream()
                .anyMatch(
                    token ->
                        Lexicon.isA("condition", token.word())
                            || token.word().matches("whichever|either"))
            || text.startsWith(" or ", end)
            || before.endsWith(" or ")
            || text.startsWith(" (", end)
            || before.endsWith("(");
    boolean conditional = Conditions.opensWithOne(text);
    boolean alone =
        !hedged
            && !(conditional && bounds.isEmpty())
            && amounts.stream()
                    .filter(other -> other.start() >= start && other.end() <= end)
                    .count()
                == 1
            && (!bounds.isEmpty() || !Negations.anyIn(Tokenizer.tokens(before + clause)))
            && !ONCE.matcher(text.substring(start, amount.start())).find()
            && Stems.of(trailing).stems().isEmpty();
    boolean standsAlone =
        rivalled
            && !hedged
            && !conditional
            && !Negations.anyIn(Tokenizer.tokens(before))
            // A question's "with" or "without" is too slight a word to pick a figure by.
            && !text.contains(" without ")
            && Stems.of(clause).stems().size() > 3;
    return new Statement(
        entry,
        rivalled ? leftOut(before, clause) + clause : before + clause + (rivalAfter ? "" : after),
        layers(entry, List.of(own, inherited(clause, before))),
        (rivalled ? before + (rivalAfter ? "" : after) : "") + " ; " + leaning(entry),
        rivalAfter ? after : "",
        figure(text, amount, alone),
        standsAlone ? clause : text);
  }

  /**
   * The subject that "and must not exceed 6 bar" goes without, or the verb of "and old belts to 400
   * N".
   */
  private static String leftOut(String before, String clause) {
    Matcher subject = SUBJECT.matcher(before);
    if (PREDICATE.matcher(clause).lookingAt() && subject.lookingAt()) {
      return subject.group();
    }
    Matcher order = ORDER.matcher(before);
    String opening = clause.replaceFirst("\\W.*", "");
    boolean gapped =
        order.lookingAt() && clause.contains(" to ") && !WordNet.verbs(opening).contains(opening);
    return gapped ? order.group(1) : "";
  }

  /** "The maximum is 10 bar in summer and 8 bar in winter" has two maxima. */
  private static Set<Qualifier> inherited(String clause, String before) {
    boolean own =
        Qualifier.in(clause).stream()
            .anyMatch(
                qualifier -> qualifier.isSide() || qualifier.isLevel() || qualifier.isService());
    return own ? Set.of() : Qualifier.in(before);
  }

  private static Optional<MatchResult> parting(String text, Amount left, Amount right) {
    return PARTINGS.stream()
        .flatMap(
            parting -> parting.matcher(text).region(left.end(), right.start()).results().limit(1))
        .findFirst();
  }

  private static String leaning(Entry entry) {
    return entry.passage().getKind() == PassageKind.SENTENCE && Statement.leansOnFigure(entry)
        ? entry.passage().getLead()
        : "";
  }

  static List<Set<Qualifier>> layers(Entry entry, List<Set<Qualifier>> inner) {
    return Stream.concat(inner.stream(), Statement.outerLayers(entry).stream()).toList();
  }

  /** Whether a sentence names nothing before its first figure, which is like one before it. */
  static boolean continues(String text, String before) {
    return amounts(text).stream()
        .limit(1)
        .anyMatch(
            first ->
                first.dimension() != Dimension.NUMBER
                    && amounts(before).stream()
                        .anyMatch(earlier -> earlier.dimension() == first.dimension())
                    && !new Phrases(text.substring(0, first.start()), List.of()).namesOthers());
  }
}
