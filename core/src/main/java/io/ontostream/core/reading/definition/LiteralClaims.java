package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.Name;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.definition.Statement.Mood;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** Turns statements into axioms word for word, with no regard to what the ontology says. */
final class LiteralClaims {
  private static final double SPELT_OUT = 0.95;
  private static final double IMPLIED = 0.85;
  private static final double AFTERTHOUGHT = 0.55;

  private final Reading reading;
  private final LiteralRestrictions restrictions;

  LiteralClaims(Reading reading) {
    this.reading = reading;
    this.restrictions = new LiteralRestrictions(reading);
  }

  List<Claim> of(Statement statement) {
    OWLEntity subject = statement.subject;
    if (subject == null
        || statement.describes != null
        || (statement.isAlternative && statement.relation == null)) {
      return List.of();
    }
    Relation relation = Objects.requireNonNullElse(relation(statement), Relation.PARENT);
    List<Referent> targets = targets(statement, subject);
    if (statement.hasUnreadAlternative && relation != Relation.DISJOINT && !statement.negated) {
      targets =
          relation == Relation.PARENT ? withAlternative(statement, subject, targets) : List.of();
    }
    List<Claim> claims = new ArrayList<>();
    for (Referent target : targets) {
      OWLAxiom axiom = new Fact(subject, relation, target.object()).axiom();
      if (axiom != null) {
        boolean genus = statement.givesGenus() && target.object() instanceof OWLClass;
        claims.add(
            new Claim(
                axiom,
                reading.quote(statement),
                target.confidence(),
                genus ? Claim.Kind.GENUS : Claim.Kind.STATEMENT));
      }
    }
    return claims;
  }

  private List<Referent> targets(Statement statement, OWLEntity subject) {
    Relation relation = relation(statement);
    if (relation == null) {
      return restrictions.of(statement);
    }
    if (statement.negated && relation == statement.relation) {
      return List.of();
    }
    double confidence =
        (statement.explicit ? SPELT_OUT : isAfterthought(statement) ? AFTERTHOUGHT : IMPLIED)
            * statement.weight(statement.negated ? Quantity.NONE : Quantity.SOME);
    if (relation.isCharacteristic()) {
      return List.of(new Referent(subject, confidence));
    }
    List<Referent> names =
        Referent.values(
            statement,
            entity ->
                new Fact(subject, relation, entity).axiom() != null
                    || (relation == Relation.EQUIVALENT && entity.isOWLNamedIndividual()),
            confidence);
    return switch (relation) {
      case EQUIVALENT -> equivalent(statement, names);
      case DOMAIN, RANGE -> Referent.joined(names, true);
      case PARENT -> statement.cues.contains(Cue.OR) ? Referent.joined(names, true) : names;
      default -> names;
    };
  }

  /** "Is not a valve" says disjoint. */
  private static @Nullable Relation relation(Statement statement) {
    boolean isNot =
        statement.negated && statement.relation == Relation.PARENT && !statement.explicit;
    return isNot ? Relation.DISJOINT : statement.relation;
  }

  /** One side of an "or" claims nothing until the other has been read too. */
  private List<Referent> withAlternative(
      Statement statement, OWLEntity subject, List<Referent> targets) {
    int next = reading.statements().indexOf(statement) + 1;
    Statement other = next < reading.statements().size() ? reading.statements().get(next) : null;
    List<Referent> others =
        other != null && other.isAlternative && !other.hasUnreadAlternative
            ? targets(other, subject)
            : List.of();
    return targets.size() == 1 && others.size() == 1
        ? Referent.joined(List.of(targets.get(0), others.get(0)), true)
        : List.of();
  }

  /** A text gives its genus once, at its start. A later "is a" paraphrases it, or is another's. */
  private boolean isAfterthought(Statement statement) {
    Stream<Statement> others =
        reading.statements().stream()
            .filter(other -> !other.equals(statement) && !other.values.isEmpty() && !other.negated);
    Predicate<Statement> spellsItOut =
        other -> other.relation == statement.relation && other.explicit;
    if (statement.relation != Relation.PARENT) {
      return others.anyMatch(spellsItOut);
    }
    if (statement.subject != null && Name.isProperty(statement.subject)) {
      return true;
    }
    return !statement.negated
        && (reading.chunks().stream()
                .anyMatch(chunk -> chunk.end() <= statement.start && chunk.is(Cue.RELATIVE))
            || others.anyMatch(
                spellsItOut.or(
                    other ->
                        other.start < statement.start
                            && Objects.equals(other.subject, statement.subject))));
  }

  /** All that the rest of the sentence says belongs to the equivalence. */
  private List<Referent> equivalent(Statement statement, List<Referent> names) {
    boolean union =
        statement.cues.contains(Cue.OR)
            || statement.cues.contains(Cue.EITHER)
            || !statement.cues.contains(Cue.BOTH);
    List<Referent> conditions = new ArrayList<>(Referent.joined(names, union));
    for (Statement other : reading.statements()) {
      if (other.sentence == statement.sentence
          && other.start > statement.start
          && other.describes == null
          && other.mood == Mood.ASSERTED) {
        List<Referent> further = conditions(other, conditions.isEmpty());
        if (further.isEmpty() && other.relation == null && !conditions.isEmpty()) {
          return List.of();
        }
        conditions.addAll(further);
      }
    }
    // Words that were not read may hold a further condition; after a lone name they surely do.
    int unread =
        (int) reading.restOfClause(statement).stream().filter(Chunk.Word.class::isInstance).count();
    return Referent.joined(conditions, false).stream()
        .map(whole -> whole.times(Math.pow(whole.object().isNamed() ? 0.5 : 0.97, unread)))
        .toList();
  }

  private List<Referent> conditions(Statement statement, boolean first) {
    if (statement.relation != null) {
      return statement.relation == Relation.PARENT && !statement.explicit
          ? Referent.values(statement, OWLEntity::isOWLClass, IMPLIED)
          : List.of();
    }
    // "Is equivalent to the set that holds a, b and c."
    return first && statement.properties.isEmpty() && statement.values.size() > 1
        ? Referent.joined(
            Referent.values(statement, entity -> !Name.isProperty(entity), IMPLIED), true)
        : restrictions.of(statement);
  }
}
