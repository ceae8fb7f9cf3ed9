package io.ontostream.core.reading.definition;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.linking.Mention;
import io.ontostream.core.reading.Quantity;
import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/** Builds the restrictions that a statement's properties, quantities and values spell. */
final class LiteralRestrictions {
  /** A named property with a named value is as good as "some". */
  private static final double IMPLIED = 0.85;

  private static final double PER_UNREAD_WORD = 0.97;

  /** A bound's datatype, or the kind of thing that a bare count counts, is guessed. */
  private static final double GUESSED = 0.8;

  /** The confidence from which what is said of a value becomes part of it. */
  private static final double NESTED = 0.65;

  private static final int DEEPEST = 3;

  private final Reading reading;

  LiteralRestrictions(Reading reading) {
    this.reading = reading;
  }

  List<Referent> of(Statement statement) {
    List<Referent> restrictions = new ArrayList<>();
    for (Mention property : statement.properties) {
      for (Vote vote : Vote.of(statement)) {
        if (!vote.quantity().equals(Statement.NOT_ONLY)) {
          restrictions.addAll(of(property, vote));
        }
      }
    }
    return restrictions;
  }

  private List<Referent> of(Mention named, Vote vote) {
    Statement statement = vote.statement();
    Quantity quantity = vote.quantity();
    OWLPropertyExpression property = (OWLPropertyExpression) named.entity();
    double strength =
        statement.amounts.isEmpty() && !quantity.only()
            ? IMPLIED * statement.weight(quantity)
            : vote.strength();
    double confidence =
        strength * Math.min(1, named.score() + 0.1) * Math.pow(PER_UNREAD_WORD, statement.unread);
    List<Referent> values = values(named.entity(), vote, confidence);
    boolean union = quantity.only() || (statement.cues.contains(Cue.OR) && !statement.negated);
    List<Referent> restrictions = new ArrayList<>();
    for (Referent value : union ? Referent.joined(values, true) : values) {
      OWLObject filler =
          statement.deniesValue() && value.object() instanceof OWLClassExpression type
              ? FACTORY.getOWLObjectComplementOf(type)
              : described(statement, value);
      OWLClassExpression restriction = quantity.restrict(property, filler);
      if (restriction != null) {
        restrictions.add(new Referent(restriction, value.confidence()));
      }
    }
    return restrictions;
  }

  private List<Referent> values(OWLEntity property, Vote vote, double confidence) {
    Statement statement = vote.statement();
    if (statement.bound != null) {
      return List.of(
          new Referent(reading.bounds().range(property, statement.bound), confidence * GUESSED));
    }
    List<Referent> values =
        Referent.values(
            statement,
            entity -> vote.quantity().restrict((OWLPropertyExpression) property, entity) != null,
            confidence);
    boolean bareCount =
        values.isEmpty()
            && vote.quantity().counts()
            && !statement.amounts.isEmpty()
            && !statement.cues.contains(Cue.COPULA);
    return bareCount
        ? List.of(
            new Referent(
                Restrictions.anything(property),
                statement.values.isEmpty() ? confidence : confidence * GUESSED))
        : values;
  }

  /** A statement's last value, with what the next words say of it: "a seal that has a spring". */
  private OWLObject described(Statement statement, Referent value) {
    if (depth(statement) >= DEEPEST
        || statement.values.isEmpty()
        || !statement.lastValue().name.names(value.object())) {
      return value.object();
    }
    List<Referent> conditions = new ArrayList<>(List.of(value));
    for (Statement other : reading.statements()) {
      if (statement.equals(other.describes) && other.relation == null) {
        of(other).stream()
            .filter(condition -> condition.confidence() >= NESTED)
            .forEach(conditions::add);
      }
    }
    return Referent.joined(conditions, false).stream().findFirst().orElse(value).object();
  }

  private static int depth(Statement statement) {
    return statement.describes == null ? 0 : 1 + depth(statement.describes);
  }
}
