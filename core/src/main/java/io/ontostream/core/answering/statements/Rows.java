package io.ontostream.core.answering.statements;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Bounds;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Magnitude;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads a table's row as statements: the row whole, or each figure with its column and labels. */
public final class Rows {
  private static final Pattern BRACKETED =
      Pattern.compile("[(\\[]([^()\\[\\]]{1,16})[)\\]]|(?:, | in )(\\S{1,8})$");
  private static final Pattern BARE =
      Pattern.compile("[<>≤≥±~]? ?[-−+]?\\d[\\d.,]*(?:(?: ?[-–] ?| to )[-−+]?\\d[\\d.,]*)?");
  private static final Pattern TICK = Pattern.compile("(?i)[x✓✔●•■*]|yes");
  private static final Pattern BLANK = Pattern.compile("(?i)[-–—]*|n/?a");

  /** It stands in a figure's place, and says nothing of the other figures of its row. */
  private static final Pattern NO_FIGURE = Pattern.compile("(?i)none|nil|not \\p{L}+");

  /** A cell with more words than this beside its figure is prose that happens to hold one. */
  private static final int MAX_WORDS_BESIDE = 3;

  private static final Set<Qualifier> GUARDS = Set.of(Qualifier.ALARM, Qualifier.TRIP);

  private Rows() {}

  /** The cells as "column: value", but for the columns of other units. */
  public static Statement whole(Entry entry, Predicate<String> foreign) {
    List<Cell> cells =
        cells(entry).stream().filter(cell -> !foreign.test(cell.getColumn())).toList();
    // A remedy names other things than the trouble that it is for.
    List<Cell> subject =
        cells.stream().filter(cell -> cell.equals(cells.get(0)) || !holds(cell, "remedy")).toList();
    List<Set<Qualifier>> layers = new ArrayList<>();
    subject.forEach(cell -> layers.add(Qualifier.in(cell.getValue())));
    layers.add(Qualifier.in(join(subject, Cell::getColumn)));
    return new Statement(
        entry,
        join(subject, cell -> cell.getColumn() + " ; " + cell.getValue()),
        Clauses.layers(entry, layers),
        "",
        join(cells.stream().filter(cell -> !subject.contains(cell)).toList(), Cell::getValue),
        null,
        join(cells, Rows::labelled));
  }

  /** Whether the row tells the cause of some trouble, or what to do about it. */
  public static boolean advises(Entry entry) {
    return entry.passage().getCells().stream()
        .skip(1)
        .anyMatch(cell -> holds(cell, "remedy") || holds(cell, "cause"));
  }

  static List<Statement> figures(Entry entry) {
    List<Cell> cells = cells(entry);
    List<Cell> values = cells.stream().filter(cell -> isValue(cell, cells)).toList();
    List<Cell> advice =
        cells.stream()
            .skip(1)
            .filter(
                cell -> !values.contains(cell) && (holds(cell, "remedy") || holds(cell, "cause")))
            .toList();
    List<Cell> labels =
        cells.stream()
            .filter(cell -> !values.contains(cell) && !advice.contains(cell))
            .filter(
                cell -> cell.equals(cells.get(0)) || !NO_FIGURE.matcher(cell.getValue()).matches())
            .toList();
    String label = join(labels, Cell::getValue);
    List<Statement> statements = new ArrayList<>();
    for (Cell cell : values) {
      String text = TICK.matcher(cell.getValue()).matches() ? cell.getColumn() : cell.getValue();
      List<Amount> amounts = Clauses.amounts(text);
      Set<Qualifier> own = new HashSet<>(Qualifier.in(cell.getColumn() + " ; " + text));
      // "Below 5" is where a value has to stay, unless it is what sets off an alarm.
      boolean guards =
          advises(entry)
              || Qualifier.in(cell.getColumn() + " ; " + label).stream().anyMatch(GUARDS::contains);
      String worded = (guards ? "if " : "must be ") + text;
      Clauses.amounts(worded).forEach(amount -> own.addAll(Bounds.of(worded, amount)));
      Dimension dimension =
          amounts.stream()
              .map(Amount::dimension)
              .filter(found -> found != Dimension.NUMBER)
              .findFirst()
              .orElse(named(cell.getColumn()));
      Figure figure =
          new Figure(
              text,
              dimension,
              amounts.stream().flatMap(amount -> amount.magnitudes(text).stream()).toList(),
              true);
      statements.add(
          new Statement(
              entry,
              label + " ; " + cell.getColumn() + " ; " + text,
              Clauses.layers(entry, List.of(own, Qualifier.in(label), side(cell, values))),
              join(labels, Cell::getColumn),
              join(advice, Cell::getValue),
              figure,
              (label.isEmpty() ? "" : label + " — ") + labelled(cell)));
    }
    Statement whole = whole(entry, column -> false);
    for (Cell cell : Iterables.concat(labels, advice)) {
      String text = cell.getValue();
      for (Amount amount : Clauses.amounts(text)) {
        Set<Qualifier> own = Sets.union(Qualifier.in(text), Bounds.of(text, amount));
        if (amount.dimension() != Dimension.NUMBER) {
          statements.add(
              new Statement(
                  entry,
                  label + " ; " + text,
                  Clauses.layers(entry, List.of(own, Qualifier.in(label))),
                  "",
                  "",
                  Clauses.figure(text, amount, false),
                  whole.wording()));
        }
      }
    }
    return statements;
  }

  /** A row's first cell, and empty for any other passage. */
  public static String label(Entry entry) {
    return entry.passage().getCells().stream().map(Cell::getValue).findFirst().orElse("");
  }

  /** What a row advises on: its cells but the cause and the remedy. */
  static String trouble(Entry entry) {
    List<Cell> cells = cells(entry);
    return join(
        cells.stream()
            .filter(
                cell ->
                    cell.equals(cells.get(0)) || !(holds(cell, "remedy") || holds(cell, "cause")))
            .toList(),
        Cell::getValue);
  }

  /** What the row says to do, as "column: value". */
  public static String advice(Entry entry) {
    return join(
        cells(entry).stream()
            .skip(1)
            .filter(cell -> holds(cell, "remedy") || holds(cell, "cause"))
            .toList(),
        Rows::labelled);
  }

  /** The cells that hold anything, each bare figure with the unit that its table gives it. */
  public static List<Cell> cells(Entry entry) {
    List<Cell> cells = entry.passage().getCells();
    Optional<Cell> units = cells.stream().skip(1).filter(cell -> isUnits(cell)).findFirst();
    List<Cell> read = new ArrayList<>();
    for (Cell cell : cells) {
      String value = cell.getValue();
      if (isBare(cell, cells)) {
        value +=
            unitIn(cell.getColumn())
                .or(() -> units.filter(column -> reaches(column, cell, cells)).map(Cell::getValue))
                .or(() -> unitIn(cells.get(0).getValue()).filter(unit -> fits(unit, cell)))
                .map(unit -> " " + unit)
                .orElse("");
      }
      boolean repeats =
          !read.isEmpty() && read.get(read.size() - 1).equals(new Cell(cell.getColumn(), value));
      if (!BLANK.matcher(value).matches() && !units.equals(Optional.of(cell)) && !repeats) {
        read.add(new Cell(cell.getColumn(), value));
      }
    }
    return read;
  }

  private static boolean isBare(Cell cell, List<Cell> cells) {
    return BARE.matcher(cell.getValue()).matches()
        && !cell.equals(cells.get(0))
        && !holds(cell, "ordinal");
  }

  /** A column of units that follows a figure is not also that of whatever number comes after it. */
  private static boolean reaches(Cell units, Cell cell, List<Cell> cells) {
    List<Cell> before = cells.subList(0, cells.indexOf(units));
    return !BLANK.matcher(units.getValue()).matches()
        && fits(units.getValue(), cell)
        && (before.contains(cell)
            || before.stream().noneMatch(other -> isBare(other, cells))
            || holds(cell, "setting")
            || !Qualifier.in(cell.getColumn()).isEmpty());
  }

  /** A row's unit is not that of its "Delay". */
  private static boolean fits(String unit, Cell cell) {
    Dimension given = Amount.in("1 " + unit).get(0).dimension();
    return Tokenizer.tokens(cell.getColumn()).stream()
        .map(token -> Dimension.askedBy(token.word()))
        .allMatch(asked -> asked != Dimension.DURATION || asked.isAnsweredBy(given));
  }

  private static boolean isUnits(Cell cell) {
    String value = cell.getValue();
    return (Dimension.BY_UNIT.containsKey(value.toLowerCase(Locale.ROOT))
            && !TICK.matcher(value).matches())
        || (Lexicon.isA("unit", cell.getColumn().toLowerCase(Locale.ROOT))
            && value.length() <= 10
            && Identifiers.in(value).isEmpty()
            && !value.matches("\\p{Lu}\\p{Ll}{3,}.*"));
  }

  private static Optional<String> unitIn(String name) {
    return BRACKETED
        .matcher(name)
        .results()
        .map(found -> requireNonNullElse(found.group(1), found.group(2)))
        .filter(
            unit ->
                !unit.matches("(?i)min\\.|max\\.?")
                    && (Amount.in("1 " + unit).get(0).dimension() != Dimension.NUMBER
                        || unit.matches("per \\w+|.*[/°].*")))
        .findFirst();
  }

  private static boolean isValue(Cell cell, List<Cell> cells) {
    String text = cell.getValue();
    if (TICK.matcher(text).matches()) {
      return !Clauses.amounts(cell.getColumn()).isEmpty();
    }
    List<Amount> amounts = Clauses.amounts(text);
    boolean first = cell.equals(cells.get(0));
    if (amounts.isEmpty() || (first && amounts.get(0).dimension() == Dimension.NUMBER)) {
      return !first && named(cell.getColumn()) == Dimension.INTERVAL;
    }
    int beside =
        Stems.of(text).stems().size()
            - amounts.stream()
                .mapToInt(amount -> Stems.of(amount.words(text)).stems().size())
                .sum();
    // The first cell is the row's label, "10 bar" or not, unless it is the interval of a schedule.
    return first
        ? amounts.get(0).dimension() == Dimension.INTERVAL
            || named(cell.getColumn()) == Dimension.INTERVAL
        : beside <= MAX_WORDS_BESIDE;
  }

  private static Dimension named(String column) {
    return Tokenizer.tokens(column).stream()
        .map(
            token ->
                token.word().matches("frequency|when|every")
                    ? Dimension.INTERVAL
                    : Lexicon.isA("measure", token.word()) ? Dimension.askedBy(token.word()) : null)
        .filter(dimension -> dimension != null && dimension != Dimension.QUANTITY)
        .findFirst()
        .orElse(Dimension.NUMBER);
  }

  /** An alarm is an upper limit where the figures rise from normal to alarm to trip. */
  private static Set<Qualifier> side(Cell cell, List<Cell> values) {
    List<Qualifier> levels = List.of(Qualifier.NORMAL, Qualifier.ALARM, Qualifier.TRIP);
    List<Double> rising =
        levels.stream()
            .flatMap(
                level ->
                    values.stream()
                        .filter(other -> Qualifier.in(other.getColumn()).contains(level))
                        .limit(1))
            .flatMap(
                other ->
                    Amount.in(other.getValue()).stream()
                        .flatMap(amount -> amount.magnitudes(other.getValue()).stream())
                        .limit(1))
            .map(Magnitude::value)
            .toList();
    return rising.size() < 2
            || Collections.disjoint(Qualifier.in(cell.getColumn()), levels.subList(1, 3))
        ? Set.of()
        : Set.of(rising.get(rising.size() - 1) > rising.get(0) ? Qualifier.UPPER : Qualifier.LOWER);
  }

  private static boolean holds(Cell cell, String what) {
    return Tokenizer.tokens(cell.getColumn()).stream()
        .anyMatch(token -> Lexicon.isA(what, token.word()));
  }

  public static String labelled(Cell cell) {
    return cell.getColumn().isEmpty() ? cell.getValue() : cell.getColumn() + ": " + cell.getValue();
  }

  private static String join(List<Cell> cells, Function<Cell, String> words) {
    return cells.stream().map(words).collect(joining("; "));
  }
}
