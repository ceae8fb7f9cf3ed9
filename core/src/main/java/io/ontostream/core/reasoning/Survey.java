package io.ontostream.core.reasoning;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/**
 * Places many classes at once without a tableau. Saturation proves some classes above each, and its
 * points are then grown into one model of the whole theory. A class is settled if its member is in
 * no further class there, for then the model refutes every other parent.
 */
final class Survey {
  private static final int POINTS_FOR_EACH_AXIOM = 10;
  private static final int MAX_ROUNDS = 30;

  private Survey() {}

  /** Null unless it finds a model, and so shows that the theory is consistent. */
  static @Nullable Placements of(
      Collection<OWLAxiom> axioms, Collection<OWLClass> classes, Deadline deadline) {
    Rules rules = new Rules(axioms);
    if (!rules.complete) {
      return null;
    }
    Saturation saturation =
        Saturation.shared(rules, POINTS_FOR_EACH_AXIOM * (axioms.size() + classes.size()));
    Map<OWLClass, Point> members = Maps.toMap(classes, saturation::member);
    if (!saturation.saturate(deadline::passed)) {
      return null;
    }
    Placements placed = new Placements();
    placed.empty.addAll(Maps.filterValues(members, point -> point.impossible).keySet());
    Map<OWLClass, Integer> proved =
        Maps.toMap(classes, type -> requireNonNull(members.get(type)).names());
    if (!growsIntoAModel(saturation, deadline)) {
      return null;
    }
    members.forEach(
        (type, point) -> {
          if (!point.impossible && Objects.equals(proved.get(type), point.names())) {
            placed.lineages.put(type, lineage(point));
          }
        });
    return placed;
  }

  /** A point that no guess can mend is left out, and with it those that lead to it. */
  private static boolean growsIntoAModel(Saturation saturation, Deadline deadline) {
    for (int round = 0; round < MAX_ROUNDS; round++) {
      Model attempt = saturation.checked();
      if (attempt.isValid()) {
        return true;
      } else if (!saturation.grant(attempt)) {
        attempt.faulty.forEach(saturation::ruleOut);
      }
      if (!saturation.saturate(deadline::passed)) {
        return false;
      }
    }
    return false;
  }

  private static Set<OWLClass> lineage(Point point) {
    Set<OWLClass> lineage = new HashSet<>();
    for (OWLClassExpression type : point.types) {
      if (type.isOWLClass() && !type.isOWLThing()) {
        lineage.add(type.asOWLClass());
      }
    }
    return lineage;
  }
}
