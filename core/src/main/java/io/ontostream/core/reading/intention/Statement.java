package io.ontostream.core.reading.intention;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Quantity;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a text says, apart from the terms that it says it of. It comes from the words alone.
 *
 * @param interval the counts or values that are required or, in a permission, allowed
 */
public record Statement(Sense sense, @Nullable Interval interval, Set<Remark> remarks) {
  static Statement of(Sense sense, Remark... remarks) {
    return new Statement(sense, null, Set.of(remarks));
  }

  /** A count, with the sense that its ends give it. */
  public static Statement counting(Interval interval) {
    Quantity count = interval.quantity();
    if (count.max() == 0) {
      return of(Sense.NONE);
    } else if (count.equals(Quantity.SOME)) {
      return of(Sense.SOME, Remark.MORE);
    }
    Sense bounded = interval.isPoint() ? Sense.EXACT : Sense.RANGE;
    Sense sense =
        interval.upper() == null ? Sense.MIN : interval.lower() == null ? Sense.MAX : bounded;
    return new Statement(sense, interval, Set.of());
  }

  boolean has(Remark remark) {
    return remarks.contains(remark);
  }

  Statement with(Remark remark) {
    return with(Set.of(remark));
  }

  Statement with(Set<Remark> more) {
    return new Statement(sense, interval, Sets.union(remarks, more).immutableCopy());
  }

  /** What "no pump" makes of it, where one restriction can say that. */
  Optional<Statement> denied() {
    return switch (sense) {
      case SOME -> Optional.of(of(Sense.NONE));
      case NONE -> Optional.of(of(Sense.SOME));
      case MIN, MAX -> Optional.of(counting(requireNonNull(interval).negated()));
      default -> Optional.empty();
    };
  }

  /** What "may" makes of it. "May have one" is not read, since it often means no more than one. */
  Optional<Statement> permitted() {
    return switch (sense) {
      case SOME -> Optional.of(of(Sense.MAY, Remark.ZERO)).filter(any -> remarks.isEmpty());
      case ONLY, MAX -> Optional.of(this);
      case EXACT ->
          Optional.of(new Statement(Sense.MAY, interval, Set.of()))
              .filter(any -> requireNonNull(interval).quantity().min() > 1);
      default -> Optional.empty();
    };
  }

  /** What "not every pump" makes of it. */
  Optional<Statement> waived() {
    return switch (sense) {
      case SOME -> Optional.of(of(Sense.FREE));
      case NONE -> Optional.of(of(Sense.MAY));
      case ONLY -> Optional.of(of(Sense.OPEN));
      case MIN, MAX ->
          Optional.of(new Statement(Sense.MAY, requireNonNull(interval).negated(), Set.of()));
      default -> Optional.empty();
    };
  }
}
