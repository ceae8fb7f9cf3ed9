package io.ontostream.core.review.checks.slips;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.core.verbalising.Form;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLRestriction;

/**
 * A restriction as a property's range or domain. On another property that is often deliberate; on
 * the property itself it is a class's restriction in the wrong box of the editor.
 */
public final class RestrictedRange implements TermCheck {
  @Override
  public String id() {
    return "restricted_range";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    return slip.ends().flatMap(end -> inspect(slip, end).stream()).toList();
  }

  private static Optional<Defect> inspect(Slip slip, PropertyEnd end) {
    if (!(end.type() instanceof OWLRestriction) || end.restrictions().isEmpty()) {
      return Optional.empty();
    }
    Restriction restriction = end.restrictions().get(0);
    boolean onItself = restriction.property().equals(end.property());
    boolean saysNothing =
        end.isDomain()
            && restriction.kind() == Restriction.Kind.SOME
            && restriction.filler().isTopEntity();
    boolean suspect =
        onItself
            ? !saysNothing
            : !end.isDomain() && restriction.property().isDataPropertyExpression();
    if (!suspect) {
      return Optional.empty();
    }
    String message =
        "The %s of %s is a restriction, so %s %s. To restrict a class, put %s on that class."
            .formatted(
                end.name(),
                slip.quoted(end.property()),
                end.isDomain() ? "whatever has the property" : "each of its values itself",
                slip.words().predicate(restriction.expression(), Form.SINGULAR),
                slip.quoted(end.type()));
    Edit plain =
        onItself
                && !end.isDomain()
                && restriction.filler() instanceof OWLClass filler
                && !filler.isOWLThing()
            ? new Edit(List.of(end.axiom()), List.of(end.retyped(filler)))
            : null;
    return Optional.of(
        Slip.defect(
            Code.RESTRICTION_IN_RANGE,
            onItself ? Severity.WARNING : Severity.NOTE,
            end.axiom(),
            message,
            plain));
  }
}
