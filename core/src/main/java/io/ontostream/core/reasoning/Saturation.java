package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;

/**
 * All that follows of a member of some classes without trying cases. What it proves is sound. What
 * it does not prove is refuted only where {@link Model} finds that its points satisfy the theory.
 */
final class Saturation {
  private static final int MAX_POINTS = 500;
  private static final int MAX_GUESSES = 10;

  final Point root;
  private final Rules rules;
  private final Map<Set<OWLClassExpression>, Point> bySeed = new HashMap<>();
  private final Map<OWLIndividual, Point> individuals = new HashMap<>();
  private final List<Point> points = new ArrayList<>();
  private final Supplier<Model> model = Suppliers.memoize(this::checked);
  private final int maxPoints;

  /**
   * Whether each point has members if the root has, so that what one says of an individual holds.
   */
  private final boolean rooted;

  private int changes;
  private boolean changed;

  Saturation(Rules rules, Set<OWLClassExpression> seed) {
    this(rules, seed, MAX_POINTS, true);
    saturate(() -> false);
  }

  private Saturation(Rules rules, Set<OWLClassExpression> seed, int maxPoints, boolean rooted) {
    this.rules = rules;
    this.maxPoints = maxPoints;
    this.rooted = rooted;
    root = point(seed);
    rules.facts.forEach((individual, type) -> add(point(individual), type));
  }

  /** One to which {@link #member}s of many classes are added. Its root is anything at all. */
  static Saturation shared(Rules rules, int maxPoints) {
    return new Saturation(rules, Set.of(), maxPoints, false);
  }

  /** A point of its own for a member of a class. No edge leads to it. */
  Point member(OWLClass type) {
    Point point = newPoint(null);
    add(point, type);
    return point;
  }

  /** Says whether it came to an end, with a root that is still possible. */
  boolean saturate(BooleanSupplier late) {
    while (changed && !root.impossible && points.size() < maxPoints) {
      changed = false;
      for (int index = 0; index < points.size() && index < maxPoints; index++) {
        // Along a long transitive property, one sweep alone can take minutes.
        if (late.getAsBoolean()) {
          changed = true;
          return false;
        } else if (isStale(points.get(index))) {
          step(points.get(index));
        }
      }
    }
    return !changed && !root.impossible;
  }

  /** Whether it, or a point that it leads to, has changed since its last step. */
  private boolean isStale(Point point) {
    for (Point.Edge edge : point.allEdges()) {
      if (edge.target().changedAt > point.changedAt) {
        point.changedAt = edge.target().changedAt;
        changed = true;
      }
    }
    return point.changedAt > point.steppedAt && !point.impossible;
  }

  private void touch(Point point) {
    point.changedAt = ++changes;
    changed = true;
  }

  /** Whether a model of the theory has a member of the one class that is not of the other. */
  boolean separates(OWLClassExpression sub, OWLClassExpression sup) {
    return !changed && rules.complete && model.get().separates(root, sub, sup);
  }

  /** The same, after adding what a model would need. From then on the points prove nothing. */
  boolean separatesByGuessing(OWLClassExpression sub, OWLClassExpression sup) {
    for (int round = 0;
        round < MAX_GUESSES && rules.complete && !changed && !root.impossible;
        round++) {
      Model attempt = checked();
      if (attempt.separates(root, sub, sup)) {
        return true;
      }
      if (!grant(attempt)) {
        return false;
      }
      saturate(() -> false);
    }
    return false;
  }

  /** The points that are possible, read as an interpretation. */
  Model checked() {
    return new Model(rules, points.stream().filter(point -> !point.impossible).toList());
  }

  /** Adds what the model wants, and says whether any of that was new. */
  boolean grant(Model attempt) {
    attempt.wanted.forEach(this::add);
    attempt.wantedEdges.forEach(this::addShortcut);
    return changed;
  }

  void ruleOut(Point point) {
    point.impossible = true;
    // An individual exists whether or not the root leads to it.
    root.impossible |= point.individual != null;
    touch(point);
  }

  private void addShortcut(Point point, Point.Edge edge) {
    if (point.shortcuts.add(edge)) {
      touch(point);
    }
  }

  private Point point(Set<OWLClassExpression> seed) {
    Point point = bySeed.get(seed);
    if (point == null) {
      point = newPoint(null);
      bySeed.put(seed, point);
      for (OWLClassExpression type : seed) {
        add(point, type);
      }
    }
    return point;
  }

  private Point point(OWLIndividual individual) {
    return individuals.computeIfAbsent(individual, this::newPoint);
  }

  private Point newPoint(@Nullable OWLIndividual individual) {
    Point point = new Point(individual);
    points.add(point);
    add(point, FACTORY.getOWLThing());
    return point;
  }

  private void add(Point point, OWLClassExpression type) {
    if (point.types.contains(type)) {
      return;
    }
    touch(point);
    List<OWLClassExpression> pending = new ArrayList<>();
    pending.add(type);
    for (int index = 0; index < pending.size(); index++) {
      OWLClassExpression next = pending.get(index);
      if (!point.types.add(next)) {
        continue;
      }
      if (next.isOWLClass()) {
        pending.addAll(rules.told.getOrDefault(next, List.of()));
        point.disjoint.addAll(rules.disjoint.getOrDefault(next, List.of()));
        point.rules.addAll(rules.general.getOrDefault(next, List.of()));
      } else if (next instanceof OWLObjectAllValuesFrom only) {
        point.limits.add(only);
      } else {
        point.expressions.add(next);
        pending.addAll(Unfolding.of(next));
      }
    }
  }

  private void step(Point point) {
    point.steppedAt = changes;
    if (point.expanded < point.limits.size() + point.expressions.size()) {
      point.expanded = point.limits.size() + point.expressions.size();
      List<Point.Edge> edges = edges(point);
      if (!edges.equals(point.edges)) {
        point.edges = edges;
        touch(point);
      }
    }
    Set<OWLObjectPropertyExpression> linked = point.linked();
    for (Rules.Chain chain : rules.chains) {
      if (linked.contains(chain.links().get(0))) {
        follow(point, chain);
      }
    }
    for (int index = 0; index < point.rules.size(); index++) {
      Rules.General rule = point.rules.get(index);
      if ((rule.via() == null || linked.contains(rule.via())) && point.isProved(rule.sub())) {
        add(point, rule.sup());
      }
    }
    if (point.clashes()) {
      ruleOut(point);
    }
  }

  private List<Point.Edge> edges(Point point) {
    List<OWLQuantifiedObjectRestriction> demands = new ArrayList<>();
    List<OWLObjectHasValue> values = new ArrayList<>();

    for (OWLClassExpression type : point.expressions) {
      if (type instanceof OWLObjectHasValue has) {
        values.add(has);
      } else if (Point.least(type) > 0) {
        demands.add((OWLQuantifiedObjectRestriction) type);
      }
    }
    // Demands for the same kind of neighbour are met by the same neighbours.
    Map<List<Object>, Point.Edge> edges = new LinkedHashMap<>();
    for (OWLQuantifiedObjectRestriction demand : demands) {
      Set<OWLObjectPropertyExpression> properties = rules.implied(demand.getProperty());
      Set<OWLClassExpression> seed = point.fillers(properties);
      seed.add(demand.getFiller());
      Point.Edge edge = new Point.Edge(properties, Point.least(demand), point(seed));
      edges.merge(
          List.of(demand.getProperty(), edge.target()),
          edge,
          (one, other) -> one.weight() >= other.weight() ? one : other);
    }
    for (OWLObjectHasValue has : values) {
      Set<OWLObjectPropertyExpression> properties = rules.implied(has.getProperty());
      Point value = point(has.getFiller());
      if (rooted) {
        point.fillers(properties).forEach(filler -> add(value, filler));
      }
      edges.put(List.of(has.getProperty(), value), new Point.Edge(properties, 1, value));
    }
    return List.copyOf(edges.values());
  }

  private void follow(Point start, Rules.Chain chain) {
    Set<Point> reached = Set.of(start);
    for (OWLObjectPropertyExpression link : chain.links()) {
      Set<Point> next = new LinkedHashSet<>();
      for (Point point : reached) {
        for (Point.Edge edge : point.allEdges()) {
          if (edge.properties().contains(link)) {
            next.add(edge.target());
          }
        }
      }
      reached = next;
    }
    for (Point end : reached) {
      addShortcut(start, new Point.Edge(rules.implied(chain.result()), 1, end));
    }
  }
}
