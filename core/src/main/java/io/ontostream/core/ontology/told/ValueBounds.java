package io.ontostream.core.ontology.told;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.vocab.OWL2Datatype;
import org.semanticweb.owlapi.vocab.OWLFacet;

/**
 * The numeric bounds of a data range, as the least and the greatest value that it takes in. Where a
 * bound on decimals is exclusive, the value lies a hair inside it.
 */
public record ValueBounds(@Nullable BigDecimal least, @Nullable BigDecimal greatest) {
  private static final BigDecimal HAIR = new BigDecimal("1e-12");
  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d*\\.?\\d+([eE][+-]?\\d{1,3})?");
  private static final Set<OWL2Datatype> FRACTIONAL =
      EnumSet.of(
          OWL2Datatype.XSD_DECIMAL,
          OWL2Datatype.XSD_DOUBLE,
          OWL2Datatype.XSD_FLOAT,
          OWL2Datatype.OWL_REAL,
          OWL2Datatype.OWL_RATIONAL);

  /** Empty unless the range bounds numbers, or is a single number. */
  public static Optional<ValueBounds> of(OWLPropertyRange range) {
    if (range instanceof OWLDataOneOf listed && listed.values().count() == 1) {
      return listed.values().findAny().flatMap(ValueBounds::number).map(n -> new ValueBounds(n, n));
    }
    if (!(range instanceof OWLDatatypeRestriction bounded) || !isNumeric(bounded.getDatatype())) {
      return Optional.empty();
    }
    BigDecimal step = isWhole(bounded.getDatatype()) ? BigDecimal.ONE : HAIR;
    BigDecimal least = null;
    BigDecimal greatest = null;
    for (OWLFacetRestriction facet : bounded.facetRestrictionsAsList()) {
      BigDecimal value = number(facet.getFacetValue()).orElse(null);
      if (value != null) {
        switch (facet.getFacet()) {
          case MIN_INCLUSIVE -> least = value;
          case MIN_EXCLUSIVE -> least = value.add(step);
          case MAX_INCLUSIVE -> greatest = value;
          case MAX_EXCLUSIVE -> greatest = value.subtract(step);
          default -> {}
        }
      }
    }
    return Optional.of(new ValueBounds(least, greatest));
  }

  /** One bound, with the other end of a range that it is to mend, where a value lies between. */
  public static OWLPropertyRange within(OWLPropertyRange bound, OWLPropertyRange range) {
    if (!(bound instanceof OWLDatatypeRestriction wanted
        && range instanceof OWLDatatypeRestriction found
        && wanted.getDatatype().equals(found.getDatatype())
        && wanted.facetRestrictionsAsList().size() == 1
        && found.facetRestrictionsAsList().size() == 2)) {
      return bound;
    }
    OWLFacetRestriction end = wanted.facetRestrictionsAsList().get(0);
    OWLPropertyRange both =
        FACTORY.getOWLDatatypeRestriction(
            wanted.getDatatype(),
            Stream.concat(
                    Stream.of(end),
                    found.facetRestrictions().filter(other -> isLower(other) != isLower(end)))
                .toList());
    return of(both).filter(ValueBounds::isClosedAroundAValue).isPresent() ? both : bound;
  }

  private static boolean isLower(OWLFacetRestriction end) {
    return end.getFacet() == OWLFacet.MIN_INCLUSIVE || end.getFacet() == OWLFacet.MIN_EXCLUSIVE;
  }

  private boolean isClosedAroundAValue() {
    return least != null && greatest != null && least.compareTo(greatest) < 0;
  }

  public static boolean isNumeric(OWLPropertyRange range) {
    OWLPropertyRange base = range instanceof OWLDatatypeRestriction r ? r.getDatatype() : range;
    return base instanceof OWLDatatype type
        && type.isBuiltIn()
        && type.getBuiltInDatatype().isNumeric();
  }

  public static boolean isWhole(OWLDatatype type) {
    return isNumeric(type) && !FRACTIONAL.contains(type.getBuiltInDatatype());
  }

  /** Whether the text is a number within the bounds. */
  public boolean takeIn(String text) {
    return number(text)
        .filter(value -> least == null || value.compareTo(least) >= 0)
        .filter(value -> greatest == null || value.compareTo(greatest) <= 0)
        .isPresent();
  }

  /** A whole number just inside each bound. */
  public Stream<BigDecimal> insiders() {
    return Stream.concat(
        Stream.ofNullable(least).map(value -> value.setScale(0, RoundingMode.CEILING)),
        Stream.ofNullable(greatest).map(value -> value.setScale(0, RoundingMode.FLOOR)));
  }

  /** A whole number just outside each bound. */
  public Stream<BigDecimal> outsiders() {
    return Stream.concat(
        Stream.ofNullable(least)
            .map(value -> value.setScale(0, RoundingMode.CEILING).subtract(BigDecimal.ONE)),
        Stream.ofNullable(greatest)
            .map(value -> value.setScale(0, RoundingMode.FLOOR).add(BigDecimal.ONE)));
  }

  /** Whether each bound given here is also the other's. */
  public boolean agreesWith(ValueBounds other) {
    return agree(least, other.least) && agree(greatest, other.greatest);
  }

  private static boolean agree(@Nullable BigDecimal mine, @Nullable BigDecimal theirs) {
    return mine == null || (theirs != null && mine.compareTo(theirs) == 0);
  }

  private static Optional<BigDecimal> number(OWLLiteral literal) {
    return number(literal.getLiteral());
  }

  private static Optional<BigDecimal> number(String text) {
    return Optional.of(text).filter(NUMBER.asMatchPredicate()).map(BigDecimal::new);
  }
}
