package io.ontostream.core.reasoning;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * Shows without reasoning that every class of a plain theory can have members. Classes that an
 * axiom says of the same thing are one branch. Picture one thing for each branch, in all of its
 * classes, and related in every way to every thing. That obeys any axiom of names, "and", "or" and
 * "some", and a disjointness whose classes lie on different branches.
 */
final class Branches {
  private static final Set<AxiomType<?>> OF_PROPERTIES =
      Set.of(
          AxiomType.SUB_OBJECT_PROPERTY,
          AxiomType.EQUIVALENT_OBJECT_PROPERTIES,
          AxiomType.INVERSE_OBJECT_PROPERTIES,
          AxiomType.SYMMETRIC_OBJECT_PROPERTY,
          AxiomType.TRANSITIVE_OBJECT_PROPERTY,
          AxiomType.SUB_PROPERTY_CHAIN_OF);

  private final Map<OWLClassExpression, OWLClassExpression> joinedTo = new HashMap<>();
  private final List<List<OWLClassExpression>> disjoint = new ArrayList<>();

  private Branches() {}

  /** False where that picture does not obey the axioms, which proves nothing. */
  static boolean areAModelOf(Collection<OWLAxiom> axioms) {
    Branches branches = new Branches();
    return Iterables.all(axioms, branches::take)
        && Iterables.all(
            branches.disjoint,
            classes -> classes.stream().map(branches::root).distinct().count() == classes.size());
  }

  private boolean take(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom inclusion) {
      return keepsToABranch(inclusion.getSubClass())
          && join(List.of(inclusion.getSubClass(), inclusion.getSuperClass()));
    } else if (axiom instanceof OWLEquivalentClassesAxiom equivalence) {
      List<OWLClassExpression> sides = equivalence.getOperandsAsList();
      return Iterables.all(sides, Branches::keepsToABranch) && join(sides);
    } else if (axiom instanceof OWLDisjointClassesAxiom set) {
      disjoint.add(set.getOperandsAsList());
      return Iterables.all(set.getOperandsAsList(), Branches::isName);
    }
    return OF_PROPERTIES.contains(axiom.getAxiomType())
        && !Iterables.any(Axioms.entities(axiom), OWLEntity::isBottomEntity);
  }

  /** Makes them all true of one thing, and says whether it could. */
  private boolean join(List<OWLClassExpression> types) {
    List<OWLClassExpression> names = new ArrayList<>(2);
    boolean plain = Iterables.all(types, type -> collect(type, names));
    for (int index = 1; index < names.size(); index++) {
      OWLClassExpression first = root(names.get(0));
      OWLClassExpression other = root(names.get(index));
      if (!first.equals(other)) {
        joinedTo.put(first, other);
      }
    }
    return plain;
  }

  private boolean collect(OWLClassExpression type, List<OWLClassExpression> names) {
    if (type instanceof OWLNaryBooleanClassExpression parts) {
      return Iterables.all(parts.getOperandsAsList(), part -> collect(part, names));
    } else if (type instanceof OWLObjectSomeValuesFrom some) {
      return !some.getProperty().getNamedProperty().isBottomEntity()
          && join(List.of(some.getFiller()));
    }
    return isName(type) ? names.add(type) : type.isOWLThing();
  }

  private OWLClassExpression root(OWLClassExpression name) {
    OWLClassExpression root = name;
    for (OWLClassExpression next = joinedTo.get(root); next != null; next = joinedTo.get(root)) {
      root = next;
    }
    if (!root.equals(name)) {
      joinedTo.put(name, root);
    }
    return root;
  }

  /** A "some" on its own is true of every thing in the picture. */
  private static boolean keepsToABranch(OWLClassExpression type) {
    return type instanceof OWLObjectIntersectionOf all
        ? Iterables.any(all.getOperandsAsList(), Branches::isName)
        : isName(type);
  }

  private static boolean isName(OWLClassExpression type) {
    return type.isOWLClass() && !type.isOWLThing() && !type.isOWLNothing();
  }
}
