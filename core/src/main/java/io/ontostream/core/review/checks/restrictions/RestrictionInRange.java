package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/** The restriction was written into its property's range or domain, and not on the class. */
final class RestrictionInRange {
  private RestrictionInRange() {}

  static void mend(Intent intent, Draft draft) {
    ToldIndex outline = draft.outline();
    List<PropertyEnd> ends =
        draft.axioms().stream().flatMap(axiom -> PropertyEnd.of(axiom).stream()).toList();
    for (PropertyEnd end : ends) {
      List<Restriction> misplaced =
          end.restrictions().stream()
              .filter(found -> isMisplaced(found, end, intent, outline))
              .toList();
      if (!misplaced.isEmpty()) {
        draft.blame(Code.RESTRICTION_IN_RANGE, intent, end.axiom(), misplaced.get(0));
        List<OWLAxiom> add = new ArrayList<>();
        misplaced.forEach(found -> add.add(moved(found, intent, outline).on(intent.subject())));
        remainder(end, misplaced, intent, outline).map(end::retyped).ifPresent(add::add);
        draft.replace(List.of(end.axiom()), add);
      }
    }
  }

  /**
   * A restriction on another property is often deliberate there ("whoever drives has a licence"),
   * unless the class that should have it has nothing of the kind.
   */
  private static boolean isMisplaced(
      Restriction found, PropertyEnd end, Intent intent, ToldIndex outline) {
    boolean onIntended = isEitherWay(found.property(), intent.property(), outline);
    boolean ofIntended = isEitherWay(end.property(), intent.property(), outline);
    boolean saysNothing =
        end.isDomain() && found.kind() == Restriction.Kind.SOME && found.filler().isTopEntity();
    boolean classLacksIt = outline.conditions(intent.subject(), intent.property()).isEmpty();
    return onIntended && (classLacksIt || (ofIntended && !saysNothing));
  }

  private static boolean isEitherWay(
      OWLPropertyExpression one, OWLPropertyExpression other, ToldIndex outline) {
    return outline.same(one, other) || outline.same(outline.inverse(one), other);
  }

  private static Restriction moved(Restriction found, Intent intent, ToldIndex outline) {
    return outline.same(found.property(), intent.property())
        ? found
        : new Restriction(found.kind(), found.count(), intent.property(), intent.fillers().get(0));
  }

  /** What else the axiom said; failing that, the plain range that it stood in for. */
  private static Optional<OWLClassExpression> remainder(
      PropertyEnd end, List<Restriction> misplaced, Intent intent, ToldIndex outline) {
    List<OWLClassExpression> rest =
        Expressions.conjuncts((OWLClassExpression) end.type()).stream()
            .filter(part -> Restriction.of(part).filter(misplaced::contains).isEmpty())
            .toList();
    if (!rest.isEmpty()) {
      return Optional.of(Expressions.allOf(rest));
    }
    // A filler with a parent may have siblings that the property takes too, so none is presumed.
    boolean soleRange =
        !end.isDomain()
            && outline.same(end.property(), intent.property())
            && outline.ranges(intent.property()).size() == 1;
    return soleRange
            && misplaced.get(0).filler() instanceof OWLClass filler
            && !filler.isOWLThing()
            && outline.parents(filler).isEmpty()
            && outline.conditions().stream()
                .noneMatch(other -> outline.same(other.restriction().property(), intent.property()))
        ? Optional.of(filler)
        : Optional.empty();
  }
}
