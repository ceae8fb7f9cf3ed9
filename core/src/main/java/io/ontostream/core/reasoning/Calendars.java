package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static javax.xml.datatype.DatatypeConstants.DAYS;
import static javax.xml.datatype.DatatypeConstants.HOURS;
import static javax.xml.datatype.DatatypeConstants.MINUTES;
import static javax.xml.datatype.DatatypeConstants.MONTHS;
import static javax.xml.datatype.DatatypeConstants.SECONDS;
import static javax.xml.datatype.DatatypeConstants.YEARS;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import javax.xml.datatype.DatatypeConstants;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.datatype.Duration;
import javax.xml.datatype.XMLGregorianCalendar;
import org.eclipse.rdf4j.model.vocabulary.XSD;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.semanticweb.owlapi.vocab.OWLFacet;

/**
 * Dates, times, years and durations, which OWL 2 leaves out and so HermiT does not know. Each such
 * datatype becomes a run of adjacent doubles, too large for any real figure, in the order of its
 * values.
 */
final class Calendars extends Rewriter {
  private static final List<String> TYPES =
      List.of("date", "time", "gYear", "gYearMonth", "gMonth", "gMonthDay", "gDay", "duration");
  private static final long FIRST = Double.doubleToLongBits(1e290);

  /** Room for two values in each millisecond of some 140,000 years on either side of 1970. */
  private static final long RUN = 1L << 54;

  private static final int DURATION = TYPES.indexOf("duration");
  private static final double SECONDS_IN_A_MEAN_MONTH = 2_629_746;

  private static final OWLDatatype DOUBLE = FACTORY.getDoubleOWLDatatype();
  private static final DatatypeFactory XSD = DatatypeFactory.newDefaultInstance();

  private Calendars() {}

  static boolean covers(OWLDatatype type) {
    return index(type) >= 0;
  }

  /** The same axioms where none has a date. */
  static Collection<OWLAxiom> asNumbers(Collection<OWLAxiom> axioms) {
    if (axioms.stream().flatMap(OWLAxiom::datatypesInSignature).noneMatch(Calendars::covers)) {
      return axioms;
    }
    Calendars rewriter = new Calendars();
    return axioms.stream()
        .map(
            each ->
                each.datatypesInSignature().findAny().isEmpty()
                    ? each
                    : rewriter.duplicateObject(each))
        .toList();
  }

  static <O extends OWLObject> O asNumbers(O object) {
    return object.datatypesInSignature().anyMatch(Calendars::covers)
        ? new Calendars().duplicateObject(object)
        : object;
  }

  /** Any other literal, and one that is no value of its datatype, comes back as it is. */
  static OWLLiteral asNumber(OWLLiteral literal) {
    int index = index(literal.getDatatype());
    if (index < 0) {
      return literal;
    }
    try {
      if (index == DURATION) {
        return number(index * RUN + RUN / 2 + place(duration(literal)));
      }
      XMLGregorianCalendar value = XSD.newXMLGregorianCalendar(literal.getLiteral().strip());
      long millis = millis(value);
      // A value with a time zone never equals one without.
      long place = 2 * millis + (value.getTimezone() == DatatypeConstants.FIELD_UNDEFINED ? 0 : 1);
      return value.getXMLSchemaType().getLocalPart().equals(TYPES.get(index))
              && Math.abs(place) < RUN / 2
          ? number(index * RUN + RUN / 2 + place)
          : literal;
    } catch (IllegalArgumentException | IllegalStateException malformed) {
      return literal;
    }
  }

  private static Duration duration(OWLLiteral literal) {
    String text = literal.getLiteral().strip();
    return switch (literal.getDatatype().getIRI().getShortForm()) {
      case "dayTimeDuration" -> XSD.newDurationDayTime(text);
      case "yearMonthDuration" -> XSD.newDurationYearMonth(text);
      default -> XSD.newDuration(text);
    };
  }

  /** The bits of a double are in the order of its size, and the first 52 keep twelve digits. */
  private static long place(Duration length) {
    ToDoubleFunction<DatatypeConstants.Field> part =
        field -> length.isSet(field) ? length.getField(field).doubleValue() : 0;
    double months = 12 * part.applyAsDouble(YEARS) + part.applyAsDouble(MONTHS);
    double hours = 24 * part.applyAsDouble(DAYS) + part.applyAsDouble(HOURS);
    double seconds =
        SECONDS_IN_A_MEAN_MONTH * months
            + 60 * (60 * hours + part.applyAsDouble(MINUTES))
            + part.applyAsDouble(SECONDS);
    return length.getSign() * (Double.doubleToLongBits(seconds) >> 11);
  }

  static long millis(XMLGregorianCalendar value) {
    return value
        .toGregorianCalendar(value.getTimeZone(0), Locale.ROOT, leapYear())
        .getTimeInMillis();
  }

  /** Fills the fields that a value lacks, and has room for the 29th of February. */
  private static XMLGregorianCalendar leapYear() {
    return XSD.newXMLGregorianCalendar("1972-01-01T00:00:00");
  }

  @Override
  @SuppressWarnings("unchecked")
  protected <O extends OWLObject> O t(O object) {
    if (object instanceof OWLLiteral literal) {
      return (O) asNumber(literal);
    } else if (object instanceof OWLDatatype type) {
      return (O) range(type, type);
    } else if (object instanceof OWLDatatypeRestriction limited) {
      OWLDatatype type = limited.getDatatype();
      List<OWLFacetRestriction> facets =
          limited
              .facetRestrictions()
              .map(each -> FACTORY.getOWLFacetRestriction(each.getFacet(), bound(each)))
              .toList();
      return (O)
          range(type, FACTORY.getOWLDatatypeRestriction(covers(type) ? DOUBLE : type, facets));
    }
    return super.t(object);
  }

  /** A moment has two places, with and without a zone, and a bound puts both on one side. */
  private static OWLLiteral bound(OWLFacetRestriction limit) {
    OWLLiteral given = limit.getFacetValue();
    OWLLiteral number = asNumber(given);
    if (number.equals(given) || index(given.getDatatype()) == DURATION) {
      return number;
    }
    long place = Double.doubleToLongBits(number.parseDouble()) - FIRST;
    boolean liesAbove =
        limit.getFacet() == OWLFacet.MAX_INCLUSIVE || limit.getFacet() == OWLFacet.MIN_EXCLUSIVE;
    return number(liesAbove ? place | 1 : place & ~1L);
  }

  private static OWLDataRange range(OWLDatatype type, OWLDataRange limits) {
    if (type.equals(DOUBLE)) {
      return FACTORY.getOWLDataIntersectionOf(
          limits, FACTORY.getOWLDataComplementOf(runs(0, TYPES.size())));
    } else if (!covers(type)) {
      return limits;
    }
    OWLDataRange run = runs(index(type), index(type) + 1);
    return limits.equals(type) ? run : FACTORY.getOWLDataIntersectionOf(run, limits);
  }

  private static OWLDataRange runs(int from, int to) {
    return FACTORY.getOWLDatatypeRestriction(
        DOUBLE,
        FACTORY.getOWLFacetRestriction(OWLFacet.MIN_INCLUSIVE, number(from * RUN)),
        FACTORY.getOWLFacetRestriction(OWLFacet.MAX_EXCLUSIVE, number(to * RUN)));
  }

  private static OWLLiteral number(long place) {
    return FACTORY.getOWLLiteral(Double.longBitsToDouble(FIRST + place));
  }

  private static int index(OWLDatatype type) {
    return type.getIRI().getNamespace().equals(Namespaces.XSD.toString())
        ? TYPES.indexOf(type.getIRI().getShortForm().replaceFirst("^(dayTime|yearMonth)D", "d"))
        : -1;
  }
}
