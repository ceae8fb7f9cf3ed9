package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.Restriction.Kind;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.intention.Interpretation.Latitude;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import java.util.List;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;

/**
 * Finds where restrictions forbid what the intention allows. A bound on which the text is silent is
 * no excess: an author may know more than one sentence says.
 */
final class Excess {
  private final Intent intent;
  private final ToldIndex outline;
  private final Fillers fillers;

  private Excess(Intent intent, ToldIndex outline) {
    this.intent = intent;
    this.outline = outline;
    this.fillers = new Fillers(outline, intent.property());
  }

  static void mend(Intent intent, Draft draft) {
    new Excess(intent, draft.outline()).mendRestrictions(draft);
    mendFunctionality(intent, draft);
  }

  private void mendRestrictions(Draft draft) {
    List<Condition> all = outline.conditions(intent.subject(), intent.property());
    boolean hasOwn = all.stream().anyMatch(s -> s.owner().equals(intent.subject()));
    List<Condition> judged =
        all.stream()
            .filter(s -> s.owner().equals(intent.subject()) || !(hasOwn || isTightened(s)))
            .toList();
    List<Condition> narrowed = judged.stream().filter(s -> narrowsChoice(s.restriction())).toList();
    List<Condition> excess =
        narrowed.isEmpty()
            ? judged.stream().filter(s -> isExcess(s.restriction())).toList()
            : narrowed;
    if (excess.isEmpty()) {
      return;
    }
    draft.blame(narrowed.isEmpty() ? Code.WRONG_CONSTRAINT : Code.OTHER, intent, excess.get(0));
    // A restriction of another sort that is missing besides is a mistake of its own.
    boolean sameSortOnly =
        intent.property().isObjectPropertyExpression()
            && intent.restrictions().stream().map(Restriction::isUniversal).distinct().count() > 1;
    List<Restriction> replacements =
        intent.restrictions().stream()
            .filter(
                w ->
                    !sameSortOnly
                        || excess.stream()
                            .anyMatch(s -> s.restriction().isUniversal() == w.isUniversal()))
            .filter(
                w ->
                    judged.stream()
                        .noneMatch(s -> !excess.contains(s) && states(s.restriction(), w)))
            .map(w -> w.with(ValueBounds.within(w.filler(), excess.get(0).restriction().filler())))
            .toList();
    draft.rewrite(excess, intent.subject(), replacements);
  }

  /** A class may demand more than those above it, and their rule is then not in its way. */
  private boolean isTightened(Condition inherited) {
    return Theory.of(intent.axioms()).entails(inherited.restriction().on(intent.subject()))
        == Entailment.ENTAILED;
  }

  private boolean states(Restriction found, Restriction wanted) {
    return found.hasShapeOf(wanted) && fillers.same(found.filler(), wanted.filler());
  }

  /** "A and B", or A alone, where the text offers a choice of A or B. */
  private boolean narrowsChoice(Restriction found) {
    return intent.restrictions().stream().noneMatch(wanted -> states(found, wanted))
        && outline.conditions(intent.subject(), intent.property()).stream()
            .noneMatch(
                s ->
                    s.restriction().hasShapeOf(found)
                        && s.restriction().filler() instanceof OWLObjectUnionOf
                        && intent.fillers().contains(s.restriction().filler()))
        && intent.restrictions().stream()
            .anyMatch(
                wanted ->
                    wanted.filler() instanceof OWLObjectUnionOf
                        // To rule out each of them in turn is to rule out all.
                        && wanted.atMost() > 0
                        && wanted.hasShapeOf(found)
                        && outline.isA(found.filler(), wanted.filler()));
  }

  private boolean isExcess(Restriction found) {
    if (found.atLeast() > 0 && intent.allows(Latitude.NO_VALUE) && isAboutIntended(found)) {
      return true;
    }
    if (intent.allows(Latitude.OTHER_VALUES) && shutsOutOthers(found)) {
      return true;
    }
    Optional<ValueBounds> bounds = ValueBounds.of(found.filler());
    List<ValueBounds> wantedBounds =
        intent.fillers().stream().flatMap(filler -> ValueBounds.of(filler).stream()).toList();
    if (!wantedBounds.isEmpty()) {
      return bounds.isPresent()
          ? wantedBounds.stream().noneMatch(wanted -> wanted.agreesWith(bounds.get()))
          : found.count() > 1;
    }
    return bounds.isEmpty() && !found.isUniversal() && overshootsCount(found);
  }

  private boolean isAboutIntended(Restriction found) {
    return intent.fillers().stream().anyMatch(filler -> outline.related(found.filler(), filler));
  }

  private boolean shutsOutOthers(Restriction found) {
    return intent.fillers().stream().noneMatch(fillers::isAnything)
        && intent.restrictions().stream().noneMatch(Restriction::isUniversal)
        && (found.isUniversal()
            ? intent.fillers().contains(found.filler()) && hasExistence()
            : found.atMost() != Restriction.UNBOUNDED && fillers.isAnything(found.filler()));
  }

  /** Without it, a universal restriction is rather a failed existential one than a closure. */
  private boolean hasExistence() {
    return outline.conditions(intent.subject(), intent.property()).stream()
        .anyMatch(c -> c.restriction().atLeast() > 0);
  }

  private boolean overshootsCount(Restriction found) {
    List<Restriction> counts =
        intent.restrictions().stream()
            .filter(w -> !w.isUniversal() && fillers.same(w.filler(), found.filler()))
            .toList();
    if (counts.isEmpty()) {
      return false;
    }
    int least = counts.stream().mapToInt(Restriction::atLeast).max().orElseThrow();
    int most = counts.stream().mapToInt(Restriction::atMost).min().orElseThrow();
    boolean exact = found.kind() == Kind.EXACTLY;
    boolean moreAllowed =
        intent.allows(Latitude.SEVERAL_VALUES)
            || counts.stream().anyMatch(wanted -> wanted.kind() == Kind.MIN);
    // "Has an engine" says nothing of how many, and "at most two" nothing of how few.
    boolean setsLeast =
        least > 1
            || (least == 1
                && (moreAllowed
                    || most != Restriction.UNBOUNDED
                    || intent.allows(Latitude.SINGLE_VALUE)));
    boolean demandsMore =
        found.atLeast() > least
            && (setsLeast
                || found.atLeast() > most
                || (found.atLeast() == most && intent.allows(Latitude.FEWER_VALUES)));
    boolean allowsFewer =
        found.atMost() < most
            && (most != Restriction.UNBOUNDED
                || found.atMost() < least
                || (moreAllowed && (exact || found.atMost() == least)));
    return demandsMore || allowsFewer;
  }

  /** A functional property is a maximum of one for every class at once. */
  private static void mendFunctionality(Intent intent, Draft draft) {
    if (!intent.allows(Latitude.SEVERAL_VALUES)
        && intent.restrictions().stream().noneMatch(w -> w.count() > 1)) {
      return;
    }
    for (OWLAxiom axiom : draft.outline().functionality(intent.property())) {
      draft.blame(Code.WRONG_CONSTRAINT, intent, axiom, null);
      draft.replace(List.of(axiom), List.of());
    }
  }
}
