package io.ontostream.core.reasoning;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectMaxCardinality;
import org.semanticweb.owlapi.model.OWLObjectMinCardinality;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;

/** Stands for any member of some classes, with what is proved of it. */
final class Point {
  /**
   * So many distinct neighbours that the target stands for. A number is a weight and never a count
   * of points, so 500 costs what 1 does.
   */
  record Edge(Set<OWLObjectPropertyExpression> properties, long weight, Point target) {}

  /** The one individual that it stands for, if it does. */
  final @Nullable OWLIndividual individual;

  final Set<OWLClassExpression> types = new LinkedHashSet<>();

  /** Those of its types that say "only", as every range does. */
  final List<OWLObjectAllValuesFrom> limits = new ArrayList<>();

  /** Its other types that are not names, which are few. */
  final List<OWLClassExpression> expressions = new ArrayList<>();

  /** How many of its limits and expressions its edges take account of. */
  int expanded;

  /** The disjointnesses that name one of its types. */
  final List<List<OWLClassExpression>> disjoint = new ArrayList<>();

  /** One for each existential among its types. */
  List<Edge> edges = List.of();

  /** Those that transitivity and chains add. */
  final Set<Edge> shortcuts = new LinkedHashSet<>();

  /** The general inclusions that may apply to it. */
  final List<Rules.General> rules = new ArrayList<>();

  // Counted in its saturation's changes.
  int changedAt;
  int steppedAt;

  boolean impossible;

  Point(@Nullable OWLIndividual individual) {
    this.individual = individual;
  }

  Iterable<Edge> allEdges() {
    return shortcuts.isEmpty() ? edges : Iterables.concat(edges, shortcuts);
  }

  /** How many of its types are named classes. */
  int names() {
    return types.size() - limits.size() - expressions.size();
  }

  /** The classes that its neighbours along an edge must be in. */
  Set<OWLClassExpression> fillers(Set<OWLObjectPropertyExpression> properties) {
    Set<OWLClassExpression> fillers = new HashSet<>();
    for (OWLObjectAllValuesFrom only : limits) {
      if (properties.contains(only.getProperty())) {
        fillers.add(only.getFiller());
      }
    }
    return fillers;
  }

  boolean clashes() {
    return types.contains(Axioms.FACTORY.getOWLNothing())
        || Iterables.any(allEdges(), edge -> edge.target().impossible)
        || Iterables.any(disjoint, this::hasTwoOf)
        || Iterables.any(expressions, this::breaks);
  }

  private boolean breaks(OWLClassExpression type) {
    if (type instanceof OWLObjectComplementOf not) {
      return isProved(not.getOperand());
    }
    return type instanceof OWLObjectMaxCardinality max
        && hasAtLeast(max.getCardinality() + 1L, max);
  }

  private boolean hasTwoOf(List<OWLClassExpression> classes) {
    int found = 0;
    for (OWLClassExpression type : classes) {
      found += types.contains(type) ? 1 : 0;
    }
    return found > 1;
  }

  /** The properties of its edges. */
  Set<OWLObjectPropertyExpression> linked() {
    Set<OWLObjectPropertyExpression> linked = new HashSet<>();
    for (Edge edge : allEdges()) {
      linked.addAll(edge.properties());
    }
    return linked;
  }

  boolean isProved(OWLClassExpression type) {
    if (types.contains(type)) {
      return true;
    } else if (type.isOWLClass()) {
      return false;
    } else if (type instanceof OWLObjectIntersectionOf all) {
      return Iterables.all(all.getOperandsAsList(), this::isProved);
    } else if (type instanceof OWLObjectUnionOf any) {
      return Iterables.any(any.getOperandsAsList(), this::isProved);
    } else if (type instanceof OWLObjectSomeValuesFrom || type instanceof OWLObjectMinCardinality) {
      return hasAtLeast(least(type), (OWLQuantifiedObjectRestriction) type);
    } else if (type instanceof OWLObjectHasValue has) {
      return Iterables.any(
          allEdges(),
          edge ->
              edge.properties().contains(has.getProperty())
                  && has.getFiller().equals(edge.target().individual));
    }
    return false;
  }

  private boolean hasAtLeast(long number, OWLQuantifiedObjectRestriction counted) {
    for (Edge edge : allEdges()) {
      if (edge.weight() >= number
          && edge.properties().contains(counted.getProperty())
          && edge.target().isProved(counted.getFiller())) {
        return true;
      }
    }
    return number == 0;
  }

  /** How many neighbours the type itself demands. */
  static long least(OWLClassExpression type) {
    if (type instanceof OWLObjectMinCardinality min) {
      return min.getCardinality();
    }
    return type instanceof OWLObjectSomeValuesFrom ? 1 : 0;
  }
}
