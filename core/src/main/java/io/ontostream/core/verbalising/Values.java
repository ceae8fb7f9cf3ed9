package io.ontostream.core.verbalising;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLDataComplementOf;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDataUnionOf;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLNaryDataRange;
import org.semanticweb.owlapi.vocab.Namespaces;

/** Data ranges, literals and numbers in English. */
final class Values {
  private static final List<String> SMALL_NUMBERS =
      List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

  private static final Map<String, String> DATATYPES =
      Map.ofEntries(
          Map.entry("Literal", "value"),
          Map.entry("PlainLiteral", "string"),
          Map.entry("langString", "string"),
          Map.entry("anyURI", "URI"),
          Map.entry("boolean", "boolean value"),
          Map.entry("dateTime", "date and time"),
          Map.entry("dateTimeStamp", "time stamp"),
          Map.entry("decimal", "decimal number"),
          Map.entry("double", "double-precision number"),
          Map.entry("float", "floating-point number"),
          Map.entry("gYear", "year"),
          Map.entry("int", "32-bit integer"),
          Map.entry("long", "64-bit integer"),
          Map.entry("negativeInteger", "negative integer"),
          Map.entry("nonNegativeInteger", "non-negative integer"),
          Map.entry("positiveInteger", "positive integer"));

  private final SpokenNames names;

  Values(SpokenNames names) {
    this.names = names;
  }

  static String number(int number) {
    return number < SMALL_NUMBERS.size() ? SMALL_NUMBERS.get(number) : Integer.toString(number);
  }

  /** "xsd:decimal", for the datatypes of XML Schema and RDF. */
  static Optional<String> prefixed(OWLDatatype type) {
    return Stream.of(Namespaces.XSD, Namespaces.RDFS, Namespaces.RDF)
        .filter(namespace -> namespace.inNamespace(type.getIRI()))
        .map(namespace -> namespace.getPrefixName() + ":" + type.getIRI().getShortForm())
        .findFirst();
  }

  static String literal(OWLLiteral literal) {
    OWLDatatype type = literal.getDatatype();
    boolean isText = type.isString() || literal.hasLang() || type.isRDFPlainLiteral();
    return isText ? '"' + literal.getLiteral() + '"' : literal.getLiteral();
  }

  /** "an integer of at least 5", or "1, 2 or 3". */
  String indefinite(OWLDataRange range) {
    if (range instanceof OWLDataOneOf oneOf) {
      return Phrases.list(oneOf.values().map(Values::literal), "or");
    }
    return Nouns.indefinite(noun(range, false));
  }

  /** "integers of at least 5". */
  String noun(OWLDataRange range, boolean plural) {
    String value = plural ? "values" : "value";
    String thatIs = value + (plural ? " that are " : " that is ");
    if (range instanceof OWLDatatype type) {
      if (names.areAsWritten()) {
        return value + " of type " + prefixed(type).orElseGet(() -> names.of(type));
      }
      String name = DATATYPES.getOrDefault(type.getIRI().getShortForm(), names.of(type));
      return plural ? Nouns.plural(name) : name;
    }
    if (range instanceof OWLDatatypeRestriction restricted) {
      return noun(restricted.getDatatype(), plural)
          + " "
          + Phrases.list(restricted.facetRestrictions().map(Values::facet), "and");
    }
    if (range instanceof OWLDataComplementOf complement) {
      return thatIs + "not " + indefinite(complement.getDataRange());
    }
    if (range instanceof OWLNaryDataRange parts) {
      String joint = parts instanceof OWLDataUnionOf ? "or" : "and";
      return thatIs + Phrases.list(parts.operands().map(this::indefinite), joint);
    }
    return thatIs + indefinite(range);
  }

  private static String facet(OWLFacetRestriction restriction) {
    String value = literal(restriction.getFacetValue());
    return switch (restriction.getFacet()) {
      case MIN_INCLUSIVE -> "of at least " + value;
      case MAX_INCLUSIVE -> "of at most " + value;
      case MIN_EXCLUSIVE -> "above " + value;
      case MAX_EXCLUSIVE -> "below " + value;
      case LENGTH -> "of length " + value;
      case MIN_LENGTH -> "of length " + value + " or more";
      case MAX_LENGTH -> "of length " + value + " or less";
      case PATTERN -> "matching " + value;
      case LANG_RANGE -> "in the language " + value;
      case TOTAL_DIGITS -> "of at most " + value + " digits";
      case FRACTION_DIGITS -> "of at most " + value + " decimal places";
    };
  }
}
