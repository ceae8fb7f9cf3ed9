package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static javax.xml.datatype.DatatypeConstants.DAYS;
import static javax.xml.datatype.DatatypeConstants.HOURS;
import static javax.xml.datatype.DatatypeConstants.MINUTES;
import static javax.xml.datatype.DatatypeConstants.MONTHS;
import static javax.xml.datatype.DatatypeConstants.SECONDS;
import static javax.xml.datatype.DatatypeConstants.YEARS;

import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.datatype.DatatypeConstants;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.datatype.Duration;
import javax.xml.datatype.XMLGregorianCalendar;
import org.eclipse.rdf4j.model.vocabulary.XSD;
import org.semanticweb.owlapi.model.IRI;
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
  /** A duration is in the run of days, of months, or last in that of both. */
  private static final List<String> TYPES =
      List.of(
          "date",
          "time",
          "gYear",
          "gYearMonth",
          "gMonth",
          "gMonthDay",
          "gDay",
          "dayTimeDuration",
          "yearMonthDuration",
          "duration");

  private static final Map<IRI, Integer> INDEXES =
      TYPES.stream()
          .collect(Collectors.toMap(name -> IRI.create(Namespaces.XSD + name), TYPES::indexOf));

  private static final long FIRST = Double.doubleToLongBits(1e290);

  /** Room for two values in each millisecond of some 140,000 years on either side of 1970. */
  private static final long RUN = 1L << 54;

  private static final int OF_DAYS = TYPES.indexOf("dayTimeDuration");
  private static final int OF_MONTHS = TYPES.indexOf("yearMonthDuration");
  private static final int OF_BOTH = TYPES.indexOf("duration");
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
      if (index >= OF_DAYS) {
        return number(place(duration(literal)));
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
    double seconds = 60 * (60 * hours + part.applyAsDouble(MINUTES)) + part.applyAsDouble(SECONDS);
    int run = months == 0 ? OF_DAYS : seconds == 0 ? OF_MONTHS : OF_BOTH;
    long size = Double.doubleToLongBits(SECONDS_IN_A_MEAN_MONTH * months + seconds) >> 11;
    return run * RUN + RUN / 2 + length.getSign() * size;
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
      return (O) range(type, List.of());
    } else if (object instanceof OWLDatatypeRestriction limited) {
      return (O) range(limited.getDatatype(), limited.facetRestrictionsAsList());
    }
    return super.t(object);
  }

  private static OWLDataRange range(OWLDatatype type, List<OWLFacetRestriction> limits) {
    int index = index(type);
    if (index == OF_BOTH) {
      return FACTORY.getOWLDataUnionOf(
          IntStream.rangeClosed(OF_DAYS, OF_BOTH).mapToObj(run -> partOfRun(run, limits)));
    } else if (index == OF_MONTHS) {
      // No time at all is a number of months too.
      OWLDataRange zero = FACTORY.getOWLDataOneOf(number(OF_DAYS * RUN + RUN / 2));
      return FACTORY.getOWLDataUnionOf(
          partOfRun(index, limits),
          FACTORY.getOWLDataIntersectionOf(zero, partOfRun(OF_DAYS, limits)));
    } else if (index >= 0) {
      return partOfRun(index, limits);
    }
    OWLDataRange given = limits.isEmpty() ? type : FACTORY.getOWLDatatypeRestriction(type, limits);
    return type.equals(DOUBLE)
        ? FACTORY.getOWLDataIntersectionOf(
            given, FACTORY.getOWLDataComplementOf(runs(0, TYPES.size())))
        : given;
  }

  private static OWLDataRange partOfRun(int run, List<OWLFacetRestriction> limits) {
    List<OWLFacetRestriction> bounds =
        Lists.transform(
            limits, each -> FACTORY.getOWLFacetRestriction(each.getFacet(), bound(each, run)));
    return limits.isEmpty()
        ? runs(run, run + 1)
        : FACTORY.getOWLDataIntersectionOf(
            runs(run, run + 1), FACTORY.getOWLDatatypeRestriction(DOUBLE, bounds));
  }

  private static OWLLiteral bound(OWLFacetRestriction limit, int run) {
    OWLLiteral given = limit.getFacetValue();
    OWLLiteral number = asNumber(given);
    if (number.equals(given)) {
      return given;
    }
    long place = Double.doubleToLongBits(number.parseDouble()) - FIRST;
    if (run >= OF_DAYS && index(given.getDatatype()) >= OF_DAYS) {
      return number(run * RUN + place % RUN);
    }
    // A moment has two places, with and without a zone, and a bound puts both on one side.
    boolean liesAbove =
        limit.getFacet() == OWLFacet.MAX_INCLUSIVE || limit.getFacet() == OWLFacet.MIN_EXCLUSIVE;
    return number(liesAbove ? place | 1 : place & ~1L);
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
    return INDEXES.getOrDefault(type.getIRI(), -1);
  }
}
