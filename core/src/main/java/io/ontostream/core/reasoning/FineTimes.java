package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Multimaps;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.datatype.DatatypeFactory;
import javax.xml.datatype.XMLGregorianCalendar;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.vocab.OWLFacet;

/**
 * HermiT cuts a time to whole milliseconds. That does no harm until two different times of an
 * ontology fall in the same one.
 */
public final class FineTimes {
  private static final Pattern FINE =
      Pattern.compile("\\s*(.*:\\d\\d\\.\\d{3})(0*[1-9]\\d*?)0*(Z|[-+]\\d\\d:\\d\\d|)\\s*");
  private static final Set<String> TYPES = Set.of("dateTime", "dateTimeStamp", "time");
  private static final DatatypeFactory XSD = DatatypeFactory.newDefaultInstance();

  /** The times that HermiT would take for another. */
  private final Set<OWLLiteral> confused = new HashSet<>();

  public FineTimes(Collection<OWLAxiom> axioms) {
    List<OWLLiteral> times =
        axioms.stream()
            .filter(axiom -> !Inclusions.rulesNothingOut(axiom))
            .filter(axiom -> axiom.datatypesInSignature().anyMatch(FineTimes::isTime))
            .flatMap(axiom -> Axioms.parts(axiom, OWLLiteral.class))
            .filter(literal -> isTime(literal.getDatatype()) && Literals.meaning(literal) != null)
            .toList();
    for (Collection<OWLLiteral> alike :
        Multimaps.index(times, FineTimes::millisecond).asMap().values()) {
      if (alike.stream().map(FineTimes::finerDigits).distinct().count() > 1) {
        alike.stream().filter(time -> !finerDigits(time).isEmpty()).forEach(confused::add);
      }
    }
  }

  /** Whether it asserts such a time, of which the reasoner is told only the millisecond. */
  public boolean blurs(OWLAxiom axiom) {
    return axiom instanceof OWLDataPropertyAssertionAxiom fact
        && confused.contains(fact.getObject());
  }

  /** Whether it has such a time in a place where nothing weaker can stand for it. */
  boolean spoils(OWLAxiom axiom) {
    return !confused.isEmpty()
        && !blurs(axiom)
        && Axioms.parts(axiom, OWLLiteral.class).anyMatch(confused::contains);
  }

  OWLAxiom blurred(OWLAxiom axiom) {
    return axiom instanceof OWLDataPropertyAssertionAxiom fact && blurs(fact)
        ? FACTORY.getOWLClassAssertionAxiom(
            FACTORY.getOWLDataSomeValuesFrom(fact.getProperty(), around(fact.getObject())),
            fact.getSubject())
        : axiom;
  }

  private static boolean isTime(OWLDatatype type) {
    return Literals.isUnderstood(type) && TYPES.contains(type.getIRI().getShortForm());
  }

  private static long millisecond(OWLLiteral time) {
    try {
      return Calendars.millis(XSD.newXMLGregorianCalendar(time.getLiteral().strip()));
    } catch (IllegalArgumentException takenByHermitAlone) {
      return Long.MIN_VALUE;
    }
  }

  private static String finerDigits(OWLLiteral time) {
    Matcher fine = FINE.matcher(time.getLiteral());
    return fine.matches() ? fine.group(2) : "";
  }

  private static OWLDataRange around(OWLLiteral literal) {
    OWLDatatype type = literal.getDatatype();
    if (Calendars.covers(type)) {
      // As numbers, two neighbouring milliseconds have no room between them.
      return type;
    }
    XMLGregorianCalendar time =
        XSD.newXMLGregorianCalendar(FINE.matcher(literal.getLiteral()).replaceFirst("$1$3"));
    OWLLiteral start = FACTORY.getOWLLiteral(time.toXMLFormat(), type);
    time.add(XSD.newDuration(1));
    return FACTORY.getOWLDatatypeRestriction(
        type,
        FACTORY.getOWLFacetRestriction(OWLFacet.MIN_EXCLUSIVE, start),
        FACTORY.getOWLFacetRestriction(
            OWLFacet.MAX_EXCLUSIVE, FACTORY.getOWLLiteral(time.toXMLFormat(), type)));
  }
}
