package io.ontostream.core.reading;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.told.ValueBounds;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.vocab.OWL2Datatype;
import org.semanticweb.owlapi.vocab.OWLFacet;

/** The numbers that a phrase takes in. They may count a property's values, or bound them. */
public record Interval(@Nullable End lower, @Nullable End upper) {
  /** An end of an interval. An open one is itself left out. */
  public record End(BigDecimal value, boolean open) {
    End flipped() {
      return new End(value, !open);
    }
  }

  private static final BigDecimal MOST = BigDecimal.valueOf(Quantity.ANY - 2);

  public static Interval between(BigDecimal one, BigDecimal other) {
    return new Interval(new End(one.min(other), false), new End(one.max(other), false));
  }

  public static Interval from(BigDecimal value, boolean open) {
    return new Interval(new End(value, open), null);
  }

  public static Interval upTo(BigDecimal value, boolean open) {
    return new Interval(null, new End(value, open));
  }

  public boolean isPoint() {
    return lower != null && lower.equals(upper);
  }

  /** Whether it has two ends, and takes both in. */
  public boolean isClosed() {
    return lower != null && upper != null && !lower.open && !upper.open;
  }

  /** Whether its ends are whole numbers, not below zero, and some count lies within them. */
  public boolean isCount() {
    return Stream.of(lower, upper)
            .allMatch(
                end ->
                    end == null
                        || (end.value.signum() >= 0 && end.value.stripTrailingZeros().scale() <= 0))
        && (upper == null
            || whole(upper) - (upper.open ? 1 : 0)
                >= (lower == null ? 0 : whole(lower) + (lower.open ? 1 : 0)));
  }

  /** The upper end, or else the lower. */
  public BigDecimal number() {
    return Objects.requireNonNull(upper == null ? lower : upper).value;
  }

  /** "Not more than 3" is up to 3, and "not 2" rules out two and more. */
  public Interval negated() {
    if (lower != null && upper != null && !isPoint()) {
      // A range is denied only as "not outside it".
      return this;
    }
    if (lower != null) {
      return new Interval(null, lower.flipped());
    }
    return new Interval(Objects.requireNonNull(upper).flipped(), null);
  }

  /** This, with an end that it lacks taken from the other, unless that would leave nothing. */
  public Interval completedBy(Interval other) {
    End low = lower == null ? other.lower : lower;
    End high = upper == null ? other.upper : upper;
    boolean empty =
        low != null
            && high != null
            && low.value.compareTo(high.value) >= (low.open || high.open ? 0 : 1);
    return empty ? this : new Interval(low, high);
  }

  /** As a count of values. */
  public Quantity quantity() {
    int min = lower == null ? 0 : whole(lower) + (lower.open ? 1 : 0);
    int max = upper == null ? Quantity.ANY : Math.max(0, whole(upper) - (upper.open ? 1 : 0));
    return Quantity.between(min, max);
  }

  /** As a bound on values of a numeric type; on decimals, where that type has no such number. */
  public OWLDataRange dataRange(OWLDatatype type) {
    boolean fractional =
        Stream.of(lower, upper)
            .anyMatch(end -> end != null && end.value.stripTrailingZeros().scale() > 0);
    OWLDatatype base =
        fractional && ValueBounds.isWhole(type)
            ? OWL2Datatype.XSD_DECIMAL.getDatatype(FACTORY)
            : type;
    List<OWLFacetRestriction> facets = new ArrayList<>();
    if (lower != null) {
      facets.add(facet(lower.open ? OWLFacet.MIN_EXCLUSIVE : OWLFacet.MIN_INCLUSIVE, lower, base));
    }
    if (upper != null) {
      facets.add(facet(upper.open ? OWLFacet.MAX_EXCLUSIVE : OWLFacet.MAX_INCLUSIVE, upper, base));
    }
    return FACTORY.getOWLDatatypeRestriction(base, facets);
  }

  private static OWLFacetRestriction facet(OWLFacet facet, End end, OWLDatatype type) {
    BigDecimal value = end.value.stripTrailingZeros();
    // Turtle writes a decimal with no quotes, and would read one with no point as an integer.
    boolean pointless = value.scale() < 1 && OWL2Datatype.XSD_DECIMAL.matches(type);
    String number = (pointless ? value.setScale(1) : value).toPlainString();
    return FACTORY.getOWLFacetRestriction(facet, FACTORY.getOWLLiteral(number, type));
  }

  private static int whole(End end) {
    return end.value.min(MOST).max(BigDecimal.ZERO).intValue();
  }
}
