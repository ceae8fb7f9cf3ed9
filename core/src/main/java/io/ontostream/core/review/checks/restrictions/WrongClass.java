package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.intention.Interpretation.Latitude;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;

/** The restriction sits on the other end of its property, or on a relative of the class meant. */
final class WrongClass {
  private WrongClass() {}

  static void mend(Intent intent, Draft draft) {
    ToldIndex outline = draft.outline();
    Fillers fillers = new Fillers(outline, intent.property());
    List<Condition> present =
        outline.conditions(intent.subject(), intent.property()).stream()
            .filter(
                s ->
                    intent.fillers().stream()
                        .anyMatch(f -> fillers.akin(s.restriction().filler(), f)))
            .toList();
    if (present.stream().anyMatch(condition -> condition.owner().equals(intent.subject()))) {
      return;
    }
    // "Only ships have anchors" is no reason to take their anchors from ships.
    boolean requires = intent.restrictions().stream().anyMatch(wanted -> !wanted.isUniversal());
    List<Condition> misplaced;
    if (intent.allows(Latitude.OTHER_SUBJECTS)
        && present.stream().anyMatch(s -> hasIntendedShape(s, intent))) {
      misplaced = present.stream().filter(s -> hasIntendedShape(s, intent)).toList();
    } else {
      misplaced =
          draft.lacking(intent).isEmpty()
              ? List.of()
              : elsewhere(intent, outline, present.isEmpty() && requires && !intent.isDenial());
    }
    if (misplaced.isEmpty() || isMeantThere(misplaced.get(0), intent, draft)) {
      return;
    }
    Condition first = misplaced.get(0);
    draft.blame(Code.WRONG_CLASS, intent, first);
    if (first.isDefinition() && intent.definition() == null) {
      draft.blame(Code.EQUIVALENCE_OVERRESTRICTS, intent, first);
    }
    draft.rewrite(
        misplaced,
        intent.subject(),
        misplaced.stream().map(s -> moved(s, intent, outline)).toList());
  }

  private static boolean isMeantThere(Condition condition, Intent intent, Draft draft) {
    return isIntendedRelation(condition, intent, draft.outline())
        && !intent.allows(Latitude.OTHER_SUBJECTS)
        && (draft.isSubject(condition.owner()) || intent.isAnAddition());
  }

  /** The restrictions of the one class that most looks as if it was given the subject's. */
  private static List<Condition> elsewhere(Intent intent, ToldIndex outline, boolean anyShape) {
    Set<OWLClass> lineage = outline.lineage(intent.subject());
    List<Condition> reversed =
        outline.conditions().stream().filter(s -> isReversed(s, intent, outline)).toList();
    List<Condition> onOthers =
        outline.conditions().stream()
            .filter(s -> !lineage.contains(s.owner()) && isIntendedRelation(s, intent, outline))
            .toList();
    List<Condition> suspects =
        Stream.concat(reversed.stream(), onOthers.stream())
            .filter(s -> hasIntendedShape(s, intent))
            .toList();
    if (suspects.isEmpty() && anyShape) {
      suspects = reversed;
    }
    OWLClass owner = suspects.isEmpty() ? null : suspects.get(0).owner();
    return suspects.stream()
        .filter(condition -> condition.owner().equals(owner))
        .distinct()
        .toList();
  }

  private static boolean isReversed(Condition condition, Intent intent, ToldIndex outline) {
    Restriction found = condition.restriction();
    boolean inverted = outline.same(found.property(), outline.inverse(intent.property()));
    if (intent.property().isDataPropertyExpression()
        || !(inverted || outline.same(found.property(), intent.property()))) {
      return false;
    }
    if (condition.owner().equals(intent.subject())) {
      return inverted && intent.fillers().contains(found.filler());
    }
    return intent.fillers().stream().anyMatch(filler -> outline.related(condition.owner(), filler))
        && !outline.isA(intent.subject(), condition.owner())
        && (outline.related(found.filler(), intent.subject())
            || intent.fillers().contains(found.filler()));
  }

  private static boolean isIntendedRelation(Condition condition, Intent intent, ToldIndex outline) {
    Fillers fillers = new Fillers(outline, intent.property());
    Restriction found = condition.restriction();
    return outline.same(found.property(), intent.property())
        && intent.fillers().stream().anyMatch(filler -> fillers.same(filler, found.filler()));
  }

  private static boolean hasIntendedShape(Condition condition, Intent intent) {
    return intent.restrictions().stream().anyMatch(condition.restriction()::hasShapeOf);
  }

  private static Restriction moved(Condition condition, Intent intent, ToldIndex outline) {
    Restriction found = condition.restriction();
    if (isIntendedRelation(condition, intent, outline)) {
      return found;
    }
    return new Restriction(found.kind(), found.count(), intent.property(), intent.fillers().get(0));
  }
}
