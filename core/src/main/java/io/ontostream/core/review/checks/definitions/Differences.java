package io.ontostream.core.review.checks.definitions;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Sets;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Relation;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.ClassExpressionType;
import org.semanticweb.owlapi.model.OWLAnonymousClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectRestriction;

/** The ways in which two unequal facts can be near enough to be one thing, said differently. */
final class Differences {
  private Differences() {}

  static boolean inOperator(Fact stated, Fact claimed) {
    return !inDirection(stated, claimed)
        && stated.relation() == claimed.relation()
        && stated.target().isAnonymous()
        && names(stated).equals(names(claimed));
  }

  static boolean inOneName(Fact stated, Fact claimed) {
    if (stated.relation() != claimed.relation() || stated.relation() == Relation.DISJOINT) {
      return false;
    }
    return inDirection(stated, claimed)
        || (Objects.equals(shape(stated), shape(claimed))
            && Sets.difference(names(stated), names(claimed)).size() == 1
            && Sets.difference(names(claimed), names(stated)).size() == 1);
  }

  /** Whether one has a property and the other its inverse. */
  static boolean inDirection(Fact stated, Fact claimed) {
    return stated.target() instanceof OWLObjectRestriction one
        && claimed.target() instanceof OWLObjectRestriction other
        && one.getProperty().getInverseProperty().equals(other.getProperty())
        && names(stated).equals(names(claimed));
  }

  private static @Nullable ClassExpressionType shape(Fact fact) {
    return fact.target() instanceof OWLAnonymousClassExpression expression
        ? expression.getClassExpressionType()
        : null;
  }

  static Set<OWLEntity> names(Fact fact) {
    return fact.target().signature().collect(toImmutableSet());
  }
}
