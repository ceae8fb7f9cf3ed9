package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reasoning.Entailment;
import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** The one restriction of the class that would be right with another filler or property. */
record Lookalike(Intent intent, Draft draft) {
  /**
   * Puts what is lacking in its place, and says whether there was one.
   *
   * @param spare the class's restrictions on the intended property that were not asked for
   */
  boolean replace(List<Condition> spare, List<Restriction> lacking) {
    List<Condition> found =
        spare.stream().filter(s -> lacking.stream().anyMatch(s.restriction()::hasShapeOf)).toList();
    if (found.isEmpty()) {
      found = onOtherProperties(lacking);
    }
    if (found.size() == 1) {
      blame(found.get(0));
      draft.rewrite(found, intent.subject(), lacking);
    }
    return found.size() == 1;
  }

  /** A misfit may empty the class, and then nothing seems to be lacking: so it is mended first. */
  static void mendProperty(Intent intent, Draft draft) {
    if (draft.outline().conditions(intent.subject(), intent.property()).isEmpty()
        && draft.theory().unsatisfiable(intent.subject()) == Entailment.ENTAILED) {
      new Lookalike(intent, draft).replace(List.of(), intent.restrictions());
    }
  }

  private List<Condition> onOtherProperties(List<Restriction> lacking) {
    return draft.outline().conditions().stream()
        .filter(s -> s.owner().equals(intent.subject()) && isOnOtherProperty(s.restriction()))
        .filter(
            s ->
                lacking.stream()
                    .anyMatch(
                        w ->
                            w.hasShapeOf(s.restriction())
                                && w.filler() instanceof OWLClassExpression
                                && w.filler().equals(s.restriction().filler())))
        .toList();
  }

  /** Another property, whose domain or range does not even admit the rule, shows by that. */
  private void blame(Condition condition) {
    ToldIndex outline = draft.outline();
    Restriction found = condition.restriction();
    Stream.concat(
            outline.domains(found.property()).stream()
                .filter(end -> !outline.related(intent.subject(), end.type())),
            outline.ranges(found.property()).stream()
                .filter(end -> !outline.related(found.filler(), end.type())))
        .filter(end -> end.restrictions().isEmpty() && isOnOtherProperty(found))
        .findFirst()
        .ifPresentOrElse(
            end ->
                draft.blame(Code.DOMAIN_RANGE_MISMATCH, intent.asWritten(found), end.axiom(), null),
            () -> draft.blame(Code.OTHER, intent, condition));
  }

  private boolean isOnOtherProperty(Restriction found) {
    return !draft.outline().same(found.property(), intent.property());
  }
}
