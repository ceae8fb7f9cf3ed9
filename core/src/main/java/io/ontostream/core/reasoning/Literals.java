package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.axioms.Axioms;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.semanticweb.HermiT.datatypes.DatatypeRegistry;
import org.semanticweb.HermiT.datatypes.MalformedLiteralException;
import org.semanticweb.HermiT.datatypes.UnsupportedDatatypeException;
import org.semanticweb.HermiT.datatypes.UnsupportedFacetException;
import org.semanticweb.HermiT.model.Constant;
import org.semanticweb.HermiT.model.DatatypeRestriction;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.reasoner.OWLReasoner;
import org.semanticweb.owlapi.vocab.OWL2Datatype;

/** What data values mean. */
final class Literals {
  private static final OWLDataProperty PROBE =
      FACTORY.getOWLDataProperty(LargeNumbers.FRESH + "probe");

  private Literals() {}

  /** Equal for two spellings of one value. Null where the datatype is unknown, or refuses it. */
  static @Nullable Object meaning(OWLLiteral given) {
    OWLLiteral literal = Calendars.asNumber(given);
    if (literal.hasLang()
        || literal.isRDFPlainLiteral()
        || literal.getDatatype().isString()
        || literal.getDatatype().getIRI().equals(OWL2Datatype.RDF_LANG_STRING.getIRI())) {
      return literal.hasLang() ? literal : literal.getLiteral();
    }
    String type = literal.getDatatype().toStringID();
    try {
      Object value = DatatypeRegistry.parseLiteral(literal.getLiteral(), type);
      // HermiT's parser takes 300 for a byte.
      DatatypeRestriction whole = DatatypeRestriction.create(type, new String[0], new Constant[0]);
      return DatatypeRegistry.createValueSpaceSubset(whole).containsDataValue(value) ? value : null;
    } catch (MalformedLiteralException | UnsupportedDatatypeException refused) {
      return null;
    }
  }

  /** Whether HermiT would have to read it, and cannot. */
  static boolean isRefused(OWLLiteral literal) {
    OWLDatatype type = literal.getDatatype();
    return isUnderstood(type) && !type.isTopDatatype() && meaning(literal) == null;
  }

  /** HermiT refuses some addresses and XML that the standards allow. */
  static boolean isReadTooStrictly(OWLDatatype type) {
    return type.getIRI().equals(OWL2Datatype.XSD_ANY_URI.getIRI())
        || type.getIRI().equals(OWL2Datatype.RDF_XML_LITERAL.getIRI());
  }

  /** Whether OWL 2 gives the datatype such a limit, with such a value. */
  static boolean allows(OWLDatatype type, OWLFacetRestriction limit) {
    try {
      Axioms.parts(
              Hermit.readable(FACTORY.getOWLDatatypeRestriction(type, limit)),
              OWLDatatypeRestriction.class)
          .map(Literals::forHermit)
          .forEach(DatatypeRegistry::validateDatatypeRestriction);
      return true;
    } catch (UnsupportedFacetException
        | MalformedLiteralException
        | PatternSyntaxException refused) {
      return false;
    } catch (UnsupportedDatatypeException notCompared) {
      return !isUnderstood(type);
    }
  }

  private static DatatypeRestriction forHermit(OWLDatatypeRestriction range) {
    List<OWLFacetRestriction> limits = range.facetRestrictionsAsList();
    return DatatypeRestriction.create(
        range.getDatatype().toStringID(),
        limits.stream().map(limit -> limit.getFacet().getIRI().toString()).toArray(String[]::new),
        limits.stream()
            .map(OWLFacetRestriction::getFacetValue)
            .map(
                value ->
                    Constant.create(
                        value.getLiteral(),
                        (value.isRDFPlainLiteral() || value.hasLang()
                                ? FACTORY.getStringOWLDatatype()
                                : value.getDatatype())
                            .toStringID()))
            .toArray(Constant[]::new));
  }

  static boolean isUnderstood(OWLDatatype type) {
    return OWL2Datatype.isBuiltIn(type.getIRI()) || Calendars.covers(type);
  }

  static boolean isIn(OWLLiteral value, OWLDataRange range, OWLReasoner hermit) {
    return !hermit.isSatisfiable(
        Hermit.readable(
            FACTORY.getOWLDataSomeValuesFrom(
                PROBE,
                FACTORY.getOWLDataIntersectionOf(
                    FACTORY.getOWLDataOneOf(value), FACTORY.getOWLDataComplementOf(range)))));
  }
}
