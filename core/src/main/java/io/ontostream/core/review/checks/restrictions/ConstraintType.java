package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.Restriction.Kind;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reading.intention.Likely;
import io.ontostream.core.reading.intention.Reading;
import io.ontostream.core.reading.intention.Understanding;
import java.util.List;

/** The kind of restriction that a user asks to have generated. */
public enum ConstraintType {
  EXISTENTIAL,
  UNIVERSAL,
  CARDINALITY;

  /** Each reading in those of its writings that have this kind; failing those, as it was. */
  Understanding impose(Understanding understanding) {
    return new Understanding(
        understanding.readings().stream()
            .map(
                one ->
                    new Likely<>(
                        new Reading(impose(one.value().writings()), one.value().doubt()),
                        one.probability()))
            .toList(),
        understanding.obstacle());
  }

  private List<Interpretation> impose(List<Interpretation> writings) {
    List<Interpretation> suited =
        writings.stream()
            .map(this::recast)
            .filter(
                writing ->
                    Intent.of(writing).stream()
                        .flatMap(intent -> intent.restrictions().stream())
                        .anyMatch(this::covers))
            .toList();
    return suited.isEmpty() ? writings : suited;
  }

  private boolean covers(Restriction restriction) {
    return switch (this) {
      case EXISTENTIAL -> restriction.kind() == Kind.SOME;
      case UNIVERSAL -> restriction.isUniversal();
      case CARDINALITY -> restriction.isCardinality();
    };
  }

  /** "some" and "min 1" are one thing, so either may be asked for. The meaning is never changed. */
  private Interpretation recast(Interpretation reading) {
    return new Interpretation(
        reading.claims().stream().map(this::recast).toList(),
        reading.permissions(),
        reading.latitude());
  }

  private Claim recast(Claim claim) {
    List<Condition> conditions = Condition.in(claim.axiom());
    if (this == UNIVERSAL || conditions.size() != 1 || conditions.get(0).isDefinition()) {
      return claim;
    }
    Condition condition = conditions.get(0);
    Restriction recast =
        condition.restriction().with(this == EXISTENTIAL ? Kind.SOME : Kind.MIN, 1);
    return recast.hasShapeOf(condition.restriction())
        ? new Claim(recast.on(condition.owner()), claim.quote(), claim.confidence())
        : claim;
  }
}
