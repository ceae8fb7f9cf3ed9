package io.ontostream.core.reading.intention;

import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.intention.Prose.Figure;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out the one interval that an intention's numbers, limits and denials come to. */
final class Counting {
  /** How the interval was put, which tells how else it may have been meant. */
  enum Manner {
    /** "at most three". */
    SPELT_OUT,
    /** "three". */
    BARE,
    /** "several". */
    VAGUE,
    /** "not two": only the upper end is spelt out. */
    DENIED
  }

  /** An interval, and the figure that it was mainly read from. */
  record Count(Interval interval, Manner manner, Figure figure) {}

  private static final double RELEVANT = 0.9;

  private final Scene scene;
  private final Prose prose;
  private final List<Spot> counted;
  private final Map<Figure, Count> resolved = new HashMap<>();

  private Counting(Scene scene, List<Spot> counted) {
    this.scene = scene;
    this.prose = scene.prose();
    this.counted = counted;
  }

  /** The count of the things that the spots name. */
  static Optional<Count> of(Scene scene, List<Spot> counted) {
    return new Counting(scene, counted).count();
  }

  private Optional<Count> count() {
    List<Count> counts =
        prose.figures().stream()
            .filter(
                figure ->
                    relevance(figure)
                        >= (figure.bare() || figure.vague() || !counted.isEmpty()
                            ? RELEVANT
                            : RELEVANT / 2))
            .sorted(Comparator.comparingDouble(this::relevance).reversed())
            .map(this::resolved)
            .filter(
                count ->
                    count.manner != Manner.DENIED
                        || count.interval.quantity().max() > 0
                        || !count.figure.bare()
                        || governsCounted(count.figure))
            .filter(count -> !isMerePossibility(count))
            .filter(
                count ->
                    !count.figure.vague()
                        || count.manner == Manner.DENIED
                        || isStressed(count.figure))
            .toList();
    return counts.stream().reduce(this::combined);
  }

  /** "Possibly more than one" sets no minimum. */
  private boolean isMerePossibility(Count count) {
    int index = count.figure.first();
    return count.interval.upper() == null
        && prose.word(index).matches("more|over")
        && prose.negatorsBefore(index).isEmpty()
        && scene.frame().property().isObjectPropertyExpression()
        && scene.clauseSays(index, TurnsOfPhrase.HEDGED);
  }

  private boolean isStressed(Figure figure) {
    return governsCounted(figure)
        && (prose.word(figure.first()).matches("several|multiple")
            || (prose.word(figure.first()).equals("second")
                && scene.clauseSays(figure.first(), TurnsOfPhrase.REQUIRES)))
        && !scene.clauseSays(figure.first(), TurnsOfPhrase.PERMITS);
  }

  /** A later figure adds the other end to a limit, and overrules a number that was put loosely. */
  private Count combined(Count first, Count next) {
    if (next.manner == Manner.BARE || next.manner == Manner.VAGUE) {
      boolean confirms =
          first.manner == Manner.DENIED
              && next.manner == Manner.BARE
              && scene.isInRule(next.figure.first());
      return confirms ? combined(next, first) : first;
    }
    if (first.manner == Manner.SPELT_OUT || first.manner == Manner.DENIED) {
      Quantity one = first.interval.quantity();
      Quantity other = next.interval.quantity();
      // "Beyond three it gets messy, so three at most": of two limits that clash, the later
      // concludes.
      boolean clash = one.min() > other.max() || other.min() > one.max();
      return clash
              && next.figure.first() > first.figure.first()
              && (one.min() == 0 || one.max() == Quantity.ANY)
              && Math.abs(first.interval.number().subtract(next.interval.number()).doubleValue())
                  <= 1
          ? next
          : new Count(first.interval.completedBy(next.interval), first.manner, first.figure);
    }
    Quantity loose = first.interval.quantity();
    Quantity firm = next.interval.quantity();
    if (first.manner == Manner.BARE
        && next.manner == Manner.DENIED
        && firm.max() <= loose.max()
        && (firm.max() == loose.max() || next.figure.bare())) {
      return new Count(first.interval, Manner.SPELT_OUT, first.figure);
    }
    boolean isLowerEnd =
        first.manner == Manner.BARE
            && firm.min() == 0
            && firm.max() > loose.min()
            && scene.ruleSays(TurnsOfPhrase.REQUIRES);
    Interval interval = isLowerEnd ? next.interval.completedBy(first.interval) : next.interval;
    return new Count(interval, Manner.SPELT_OUT, first.figure);
  }

  private double relevance(Figure figure) {
    int index = figure.first();
    Spot subject = scene.frame().subjectSpot();
    boolean inName = scene.isSubject(figure.last()) || scene.isFiller(figure.last());
    boolean measures = scene.frame().property().isDataPropertyExpression();
    if (inName
        || (!governsCounted(figure) && Pronouns.isOne(scene, figure))
        || (!scene.isInRule(index) && scene.clauseSays(index, TurnsOfPhrase.TYPICAL))
        || scene.isDigression(index)
        || (subject != null
            && figure.equals(scene.roles().figure(subject))
            && !governsCounted(figure))) {
      return 0;
    }
    boolean concludes =
        prose.isPremise(scene.frame().anchor())
            && !prose.isPremise(index)
            && prose.role(index) == Prose.Role.MAIN;
    double relevance =
        scene.isInRule(index) || concludes ? 1 : prose.role(index) == Prose.Role.MAIN ? 0 : -0.8;
    relevance -= prose.sentence(index) == prose.sentence(scene.frame().anchor()) ? 0 : 0.3;
    relevance +=
        !figure.bare() || !resolved(figure).interval.isPoint() ? 1 : figure.isOne() ? -0.6 : 0;
    if (governsCounted(figure)) {
      return relevance + 3;
    }
    if (governsOther(figure)) {
      return 0;
    }
    int next = figure.last() + 1;
    boolean hasNoun =
        next < prose.size()
            && prose.token(next).isContent()
            && !TurnsOfPhrase.TALK.has(prose.symbol(next));
    if (!hasNoun || measures) {
      return relevance + 1;
    }
    // A number with a noun of its own counts the filler only where the filler has no determiner.
    boolean fillerIsFree =
        counted.stream()
            .allMatch(
                spot ->
                    spot.score() < Spot.NAMED
                        || scene.roles().governor(spot) == Roles.Governor.NONE
                        || spot.first() > index);
    boolean isMeasure = TurnsOfPhrase.UNIT.has(prose.symbol(next));
    return isMeasure ? 0 : relevance + (fillerIsFree ? 0.5 : -0.7);
  }

  private boolean governsCounted(Figure figure) {
    Stream<Spot> repeated =
        scene.named().stream()
            .filter(
                spot ->
                    counted.stream().anyMatch(one -> one.entity().equals(spot.entity()))
                        && !scene.isSubject(spot.first()));
    return Stream.concat(counted.stream(), repeated)
        .anyMatch(spot -> figure.equals(scene.roles().figure(spot)));
  }

  /** It counts a class that is neither the filler nor a wider word for it. */
  private boolean governsOther(Figure figure) {
    return scene.named().stream()
        .filter(spot -> spot.score() >= Spot.NAMED && figure.equals(scene.roles().figure(spot)))
        .anyMatch(spot -> !scene.isAkinToFiller(spot) || scene.isFiller(spot.first()));
  }

  private Count resolved(Figure figure) {
    return resolved.computeIfAbsent(figure, this::resolve);
  }

  private Count resolve(Figure figure) {
    int index = figure.first();
    Interval interval = figure.interval();
    Manner manner = figure.vague() ? Manner.VAGUE : Manner.SPELT_OUT;
    if (figure.bare() || (interval.isPoint() && prose.word(index).equals("a"))) {
      interval = limited(figure);
      manner =
          interval.isPoint()
                  && figure.bare()
                  && !scene.saysOf(index, TurnsOfPhrase.NO_MORE_THAN_THIS)
              ? Manner.BARE
              : Manner.SPELT_OUT;
    }
    if (!scene.polarity().isDenied(index)) {
      return new Count(interval, manner, figure);
    }
    boolean tooFew =
        interval.isPoint()
            && (interval.number().signum() == 0
                || scene.saysOf(index, TurnsOfPhrase.TOO_FEW)
                || prose.word(index).matches("only|just|single")
                || (prose.word(index).equals("a") && !prose.word(index - 1).equals("not")));
    return tooFew
        ? new Count(Interval.from(interval.number(), true), Manner.SPELT_OUT, figure)
        : new Count(interval.negated(), Manner.DENIED, figure);
  }

  private Interval limited(Figure figure) {
    int index = figure.first();
    Interval point = figure.interval();
    BigDecimal number = point.number();
    Optional<Interval> compared = Comparatives.around(prose, figure);
    if (compared.isPresent()) {
      return compared.get();
    }
    if (scene.saysOf(index, TurnsOfPhrase.BELOW)) {
      return Interval.upTo(number, true);
    }
    if (scene.saysOf(index, TurnsOfPhrase.ABOVE)) {
      return Interval.from(number, true);
    }
    int lower = scene.distanceOf(index, TurnsOfPhrase.LOWER_LIMIT);
    int upper = scene.distanceOf(index, TurnsOfPhrase.UPPER_LIMIT);
    if (lower == upper) {
      return point;
    }
    return lower < upper ? Interval.from(number, false) : Interval.upTo(number, false);
  }
}
