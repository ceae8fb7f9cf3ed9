package io.ontostream.core.reading.intention;

import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.Restriction.Kind;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.intention.Counting.Count;
import io.ontostream.core.reading.intention.Counting.Manner;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives the author the benefit of the doubt. Where a text holds denials, conditions or numbers that
 * the reader may have taken the wrong way, what was written is one more reading, if the words allow
 * it.
 */
final class BenefitOfTheDoubt {
  private final Scene scene;
  private final List<Restriction> written;

  BenefitOfTheDoubt(Scene scene, ToldIndex outline) {
    this.scene = scene;
    Frame frame = scene.frame();
    this.written =
        outline.conditions(frame.subject(), frame.property()).stream()
            .filter(condition -> condition.owner().equals(frame.subject()))
            .map(Condition::restriction)
            .filter(restriction -> outline.related(restriction.filler(), frame.filler().type()))
            .toList();
  }

  /** The restrictions as written, where the text may well mean them. */
  Optional<List<Restriction>> asWritten() {
    Optional<Count> count = Counting.of(scene, scene.frame().filler().spots());
    List<Restriction> counted = written.stream().filter(Restriction::isCardinality).toList();
    if (count.isPresent() && Measures.isValueBound(scene, count.get())) {
      return Optional.of(written)
          .filter(
              all ->
                  !all.isEmpty()
                      && counted.isEmpty()
                      && all.stream().allMatch(one -> mayBound(one, count.get())));
    }
    boolean closed = scene.says(TurnsOfPhrase.CLOSED) || scene.says(TurnsOfPhrase.CLOSED_AFTER);
    if (!counted.isEmpty()
        && (!closed
            || counted.stream()
                .anyMatch(one -> one.atMost() != Restriction.UNBOUNDED && count.isEmpty()))) {
      return Optional.of(counted)
          .filter(
              all ->
                  all.stream()
                      .allMatch(
                          one ->
                              count
                                  .map(read -> mayCount(one, read))
                                  .orElseGet(() -> mayBeImplied(one))));
    }
    boolean universal = !written.isEmpty() && written.stream().allMatch(Restriction::isUniversal);
    return Optional.of(written)
        .filter(all -> universal && count.isEmpty() && !scene.says(TurnsOfPhrase.EXISTS) && !closed)
        .filter(
            all -> scene.says(TurnsOfPhrase.MAY_CLOSE) && !scene.says(TurnsOfPhrase.OTHER_VALUES));
  }

  private boolean mayCount(Restriction stated, Count read) {
    Quantity quantity = read.interval().quantity();
    int number = read.interval().number().intValue();
    boolean involved = scene.mentions(TurnsOfPhrase.INVOLVED);
    if (read.manner() == Manner.BARE) {
      // "Has two" is exact, but a further clause may have made it a limit, or the first too many.
      boolean stressed = scene.says(TurnsOfPhrase.NO_FEWER) || scene.says(TurnsOfPhrase.NO_MORE);
      boolean offByOne =
          (stated.kind() == Kind.MAX && stated.count() == number - 1)
              || (stated.kind() == Kind.MIN && stated.count() == number + 1);
      return !stressed
          && ((stated.count() == number && (involved || scene.mentions(TurnsOfPhrase.MAY_LIMIT)))
              || (offByOne && involved)
              || isOtherFigure(stated, read));
    }
    // One denial more or less turns "at least 3" into "at most 2".
    boolean opposite =
        quantity.max() == Quantity.ANY
            ? stated.kind() == Kind.MAX && stated.count() == quantity.min() - 1
            : quantity.min() == 0
                && stated.kind() == Kind.MIN
                && stated.count() == quantity.max() + 1;
    boolean deniedInVain =
        read.manner() == Manner.DENIED && read.figure().bare() && stated.count() == number;
    return (involved && opposite)
        || deniedInVain
        || (read.manner() == Manner.VAGUE && isOtherFigure(stated, read));
  }

  /** The text gives the written number as well, elsewhere. */
  private boolean isOtherFigure(Restriction stated, Count read) {
    return scene.prose().figures().stream()
        .anyMatch(
            figure ->
                !figure.equals(read.figure())
                    && !scene.isDigression(figure.first())
                    && figure.interval().number().intValue() == stated.count()
                    && stated.count() != read.interval().number().intValue());
  }

  /** No count was read, but a number or a word of number stands somewhere. */
  private boolean mayBeImplied(Restriction stated) {
    boolean named =
        scene.prose().figures().stream()
            .anyMatch(
                figure -> Math.abs(figure.interval().number().intValue() - stated.count()) <= 1);
    return named || (stated.count() <= 2 && scene.says(TurnsOfPhrase.MAY_COUNT));
  }

  private boolean mayBound(Restriction stated, Count read) {
    boolean loose = read.manner() != Manner.SPELT_OUT || scene.mentions(TurnsOfPhrase.INVOLVED);
    BigDecimal number = read.interval().number();
    return loose
        && !(stated.isUniversal() && scene.says(TurnsOfPhrase.EXISTS))
        && ValueBounds.of(stated.filler()).stream()
            .flatMap(bounds -> Stream.concat(bounds.insiders(), bounds.outsiders()))
            .anyMatch(edge -> edge.compareTo(number) == 0);
  }
}
