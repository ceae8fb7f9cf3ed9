package io.ontostream.core.review.checks.restrictions;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.intention.Interpretation;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;

/** Finds what the intention demands and the axioms do not, and what was written in its place. */
final class Shortfall {
  private final Intent intent;
  private final Draft draft;

  private Shortfall(Intent intent, Draft draft) {
    this.intent = intent;
    this.draft = draft;
  }

  static void mend(Intent intent, Draft draft) {
    Shortfall shortfall = new Shortfall(intent, draft);
    List<Restriction> counts =
        draft.lacking(intent).stream().filter(w -> !w.isUniversal()).toList();
    if (!counts.isEmpty()) {
      shortfall.mendCounts(counts);
    }
    draft.lacking(intent).stream().filter(Restriction::isUniversal).forEach(shortfall::mendClosure);
  }

  private void mendCounts(List<Restriction> lacking) {
    Fillers fillers = fillers();
    List<Condition> akin =
        spare()
            .filter(
                s ->
                    lacking.stream()
                        .anyMatch(w -> fillers.akin(s.restriction().filler(), w.filler())))
            .toList();
    List<Condition> counts = akin.stream().filter(s -> !s.restriction().isUniversal()).toList();
    List<Condition> ownCounts = counts.stream().filter(this::isOwn).toList();
    Optional<Condition> universal =
        stated()
            .filter(s -> s.restriction().isUniversal())
            .filter(
                s ->
                    lacking.stream()
                        .anyMatch(w -> fillers.akin(s.restriction().filler(), w.filler())))
            .min(Comparator.comparing(s -> !isOwn(s)));
    boolean existence = lacking.stream().allMatch(w -> w.count() == 1 && w.atMost() > 1);

    if (existence
        && universal.isPresent()
        && ownCounts.stream().noneMatch(s -> s.restriction().atLeast() > 0)) {
      Condition only = universal.get();
      // An "only" that repeats the range says nothing, so it can only have stood in for "some".
      boolean standsIn = fillers.isAnything(only.restriction().filler()) && !wantsUniversal();
      boolean unintended =
          draft.isRewritten(only.axiom())
              || intent.allows(Interpretation.Latitude.OTHER_VALUES)
              || shutsOutOthers(only.restriction());
      draft.blame(Code.TRIVIAL_UNIVERSAL, intent, only);
      if (isOwn(only) && (standsIn || (unintended && !wantsUniversal()))) {
        replace(List.of(only), lacking);
      } else {
        addBeside(only, lacking);
      }
    } else if (!ownCounts.isEmpty()
        && ownCounts.stream()
            .allMatch(own -> existence ? isKeptCap(own) : isKeptBound(own, lacking))) {
      draft.blame(Code.WRONG_CONSTRAINT, intent, ownCounts.get(0));
      addBeside(ownCounts.get(0), lacking);
    } else if (!ownCounts.isEmpty()) {
      List<Condition> wrong = likeliestSubstitutes(ownCounts, lacking);
      draft.blame(
          hasWrongFiller(wrong.get(0).restriction(), lacking) ? Code.OTHER : Code.WRONG_CONSTRAINT,
          intent,
          wrong.get(0));
      replace(wrong, lacking);
    } else if (universal.filter(this::isOwn).isPresent()) {
      draft.blame(Code.WRONG_CONSTRAINT, intent, universal.get());
      replace(wantsUniversal() ? List.of() : List.of(universal.get()), lacking);
    } else if (!replaceLookalike(lacking)) {
      Optional<Condition> partial =
          stated()
              .filter(
                  s ->
                      lacking.stream()
                          .anyMatch(w -> fillers.same(s.restriction().filler(), w.filler())))
              .findFirst();
      partial.ifPresentOrElse(
          condition -> draft.blame(Code.WRONG_CONSTRAINT, intent, condition),
          () -> draft.blame(Code.OTHER, intent, null, null));
      replace(List.of(), lacking);
    }
  }

  /** "At most one" may be a slip for "at least one", but "at most three" is a rule of its own. */
  private boolean isKeptCap(Condition condition) {
    Restriction cap = condition.restriction();
    return cap.atLeast() == 0 && cap.atMost() >= (intent.isAnAddition() ? 1 : 2);
  }

  /** "At least four" may be a slip for "at most four", but "at least one" is a rule of its own. */
  private static boolean isKeptBound(Condition condition, List<Restriction> lacking) {
    Restriction bound = condition.restriction();
    boolean floor = bound.atLeast() > 0 && bound.atMost() == Restriction.UNBOUNDED;
    return ValueBounds.of(bound.filler()).isEmpty()
        && lacking.stream()
            .allMatch(
                wanted ->
                    switch (wanted.kind()) {
                      case MAX ->
                          floor
                              ? wanted.count() > (bound.isCardinality() ? bound.atLeast() : 0)
                              : wanted.count() == 0 && bound.atMost() == 0;
                      case MIN -> bound.atLeast() == 0 && bound.atMost() > wanted.count();
                      default -> false;
                    });
  }

  /** Whether the ontology names other kinds of value, which the intention never ruled out. */
  private boolean shutsOutOthers(Restriction only) {
    ToldIndex outline = draft.outline();
    Set<OWLClass> parents =
        only.filler()
            .classesInSignature()
            .flatMap(type -> outline.parents(type).stream())
            .collect(toSet());
    return draft.axioms().stream()
        .flatMap(OWLAxiom::classesInSignature)
        .anyMatch(
            other ->
                !outline.related(other, only.filler())
                    && !Collections.disjoint(outline.parents(other), parents));
  }

  /** Of several bounds, the wrong ones lie on the side that is lacking, or have its number. */
  private static List<Condition> likeliestSubstitutes(
      List<Condition> counts, List<Restriction> lacking) {
    return Stream.<BiPredicate<Restriction, Restriction>>of(
            (wanted, found) -> wanted.kind() == found.kind(),
            (wanted, found) -> wanted.count() == found.count() && found.isCardinality())
        .map(
            alike ->
                counts.stream()
                    .filter(s -> lacking.stream().anyMatch(w -> alike.test(w, s.restriction())))
                    .toList())
        .filter(closest -> !closest.isEmpty())
        .findFirst()
        .orElse(counts);
  }

  private boolean hasWrongFiller(Restriction found, List<Restriction> lacking) {
    boolean unqualified = found.isCardinality() && fillers().isAnything(found.filler());
    return !unqualified
        && ValueBounds.of(found.filler()).isEmpty()
        && !(found.filler() instanceof OWLDatatype)
        && (found.filler() instanceof OWLObjectComplementOf
            || lacking.stream().anyMatch(found::hasShapeOf));
  }

  private void mendClosure(Restriction wanted) {
    Fillers fillers = fillers();
    List<Condition> akin =
        stated().filter(s -> fillers.akin(s.restriction().filler(), wanted.filler())).toList();
    List<Condition> own = akin.stream().filter(this::isOwn).toList();
    Optional<Condition> universal =
        own.stream().filter(s -> s.restriction().isUniversal()).findFirst();
    boolean wantsNothingElse = intent.restrictions().size() == 1;
    if (universal.isPresent()) {
      boolean tooWide =
          draft.outline().isA(wanted.filler(), universal.get().restriction().filler());
      Code code =
          wanted.filler() instanceof OWLDataRange
              ? Code.WRONG_CONSTRAINT
              : tooWide ? Code.MISSING_CLOSURE : Code.OTHER;
      draft.blame(code, intent, universal.get());
      replace(List.of(universal.get()), List.of(wanted));
    } else if (wantsNothingElse && !own.isEmpty()) {
      draft.blame(Code.WRONG_CONSTRAINT, intent, own.get(0));
      replace(List.of(own.get(0)), List.of(wanted));
    } else if (!akin.isEmpty()) {
      Condition open = own.isEmpty() ? akin.get(0) : own.get(0);
      draft.blame(Code.MISSING_CLOSURE, intent, open);
      addBeside(open, List.of(wanted));
    } else if (!replaceLookalike(List.of(wanted))) {
      draft.blame(Code.MISSING_CLOSURE, intent, null, null);
      replace(List.of(), List.of(wanted));
    }
  }

  private boolean replaceLookalike(List<Restriction> lacking) {
    return !intent.isAnAddition()
        && !intent.isDenial()
        && new Lookalike(intent, draft).replace(spare().filter(this::isOwn).toList(), lacking);
  }

  /** Into the same definition, where the condition is part of one. */
  private void addBeside(Condition condition, List<Restriction> add) {
    if (condition.isDefinition() && isOwn(condition)) {
      replace(
          List.of(condition),
          Stream.concat(Stream.of(condition.restriction()), add.stream()).toList());
    } else {
      replace(List.of(), add);
    }
  }

  private void replace(List<Condition> remove, List<Restriction> add) {
    draft.rewrite(remove, intent.subject(), add);
  }

  private Stream<Condition> stated() {
    return draft.outline().conditions(intent.subject(), intent.property()).stream();
  }

  /** The stated restrictions that the intention did not ask for. */
  private Stream<Condition> spare() {
    Fillers fillers = fillers();
    return stated()
        .filter(
            s ->
                intent.restrictions().stream()
                    .noneMatch(
                        w ->
                            w.hasShapeOf(s.restriction())
                                && fillers.same(w.filler(), s.restriction().filler())));
  }

  private boolean wantsUniversal() {
    return intent.restrictions().stream().anyMatch(Restriction::isUniversal);
  }

  private boolean isOwn(Condition condition) {
    return condition.owner().equals(intent.subject());
  }

  private Fillers fillers() {
    return new Fillers(draft.outline(), intent.property());
  }
}
