package io.ontostream.core.review.checks.slips;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.vocab.OWLFacet;

/** "age min 18" asks for eighteen ages, where a bound on the one age was meant. */
public final class CountedValue implements TermCheck {
  /** Nobody gives one thing this many values of a numeric property. */
  private static final int IMPLAUSIBLE = 10;

  @Override
  public String id() {
    return "counted_value";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    return slip.conditions()
        .filter(
            c ->
                c.restriction().property().isDataPropertyExpression()
                    && c.restriction().count() > 1)
        .flatMap(condition -> inspect(slip, condition).stream())
        .toList();
  }

  private static Optional<Defect> inspect(Slip slip, Condition condition) {
    Restriction counted = condition.restriction();
    ToldIndex outline = slip.inspection().outline();
    Optional<OWLDatatype> numeric =
        Stream.concat(
                Stream.of(counted.filler()),
                outline.ranges(counted.property()).stream().map(PropertyEnd::type))
            .filter(type -> type instanceof OWLDatatype && ValueBounds.isNumeric(type))
            .map(OWLDatatype.class::cast)
            .findFirst();
    if (numeric.isEmpty()
        || (counted.count() < IMPLAUSIBLE && outline.functionality(counted.property()).isEmpty())) {
      return Optional.empty();
    }
    OWLLiteral number = FACTORY.getOWLLiteral(Integer.toString(counted.count()), numeric.get());
    OWLDataRange values =
        switch (counted.kind()) {
          case MIN ->
              FACTORY.getOWLDatatypeRestriction(numeric.get(), OWLFacet.MIN_INCLUSIVE, number);
          case MAX ->
              FACTORY.getOWLDatatypeRestriction(numeric.get(), OWLFacet.MAX_INCLUSIVE, number);
          default -> FACTORY.getOWLDataOneOf(number);
        };
    OWLClassExpression bound =
        (counted.atLeast() > 0
                ? Restriction.some(counted.property(), values)
                : Restriction.only(counted.property(), values))
            .expression();
    String message =
        "%s counts how many values the property has, and does not limit how large they are. To bound the value, write %s."
            .formatted(slip.quoted(condition.conjunct()), slip.quoted(bound));
    return Optional.of(
        Slip.defect(
            Code.WRONG_CONSTRAINT,
            Severity.WARNING,
            condition.axiom(),
            message,
            Slip.replacing(condition, bound)));
  }
}
