package io.ontostream.core.ontology.told;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLInverseFunctionalObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLInverseObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectInverseOf;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.OWLUnaryPropertyAxiom;

/** The stated hierarchy, domains, ranges, inverses and restrictions of some axioms. */
public final class ToldIndex {
  private final SetMultimap<OWLClass, OWLClass> parents = LinkedHashMultimap.create();
  private final ListMultimap<OWLPropertyExpression, PropertyEnd> ends = ArrayListMultimap.create();
  private final Map<OWLPropertyExpression, OWLPropertyExpression> inverses = new HashMap<>();
  private final ListMultimap<OWLPropertyExpression, OWLPropertyExpression> superProperties =
      ArrayListMultimap.create();
  private final ListMultimap<OWLIndividual, OWLClassExpression> types = ArrayListMultimap.create();
  private final Map<OWLAxiom, OWLPropertyExpression> functional = new LinkedHashMap<>();
  private final Map<OWLClass, Set<OWLClass>> lineages = new ConcurrentHashMap<>();
  private final List<Condition> conditions = new ArrayList<>();

  public ToldIndex(Collection<? extends OWLAxiom> axioms) {
    for (OWLAxiom axiom : axioms) {
      conditions.addAll(Condition.in(axiom));
      PropertyEnd.of(axiom).ifPresent(end -> ends.put(end.property(), end));
      if (axiom instanceof OWLSubClassOfAxiom sub) {
        addParents(sub);
      } else if (axiom instanceof OWLEquivalentClassesAxiom same) {
        same.asOWLSubClassOfAxioms().stream().sorted().forEach(this::addParents);
      } else if (axiom instanceof OWLDisjointUnionAxiom union) {
        union.getOWLEquivalentClassesAxiom().asOWLSubClassOfAxioms().forEach(this::addParents);
      } else if (axiom instanceof OWLInverseObjectPropertiesAxiom pair) {
        inverses.put(pair.getFirstProperty(), pair.getSecondProperty());
        inverses.put(pair.getSecondProperty(), pair.getFirstProperty());
      } else if (axiom instanceof OWLClassAssertionAxiom member) {
        types.put(member.getIndividual(), member.getClassExpression());
      } else if (axiom instanceof OWLInverseFunctionalObjectPropertyAxiom unique) {
        functional.put(axiom, unique.getProperty().getInverseProperty());
      } else if (axiom.isOfType(
          AxiomType.FUNCTIONAL_OBJECT_PROPERTY, AxiomType.FUNCTIONAL_DATA_PROPERTY)) {
        functional.put(axiom, ((OWLUnaryPropertyAxiom<?>) axiom).getProperty());
      } else if (axiom instanceof OWLSubPropertyAxiom<?> sub) {
        superProperties.put(sub.getSubProperty(), sub.getSuperProperty());
      }
    }
  }

  private void addParents(OWLSubClassOfAxiom axiom) {
    for (OWLClassExpression sub : Expressions.disjuncts(axiom.getSubClass())) {
      for (OWLClassExpression sup : Expressions.conjuncts(axiom.getSuperClass())) {
        if (sub instanceof OWLClass child && sup instanceof OWLClass parent && !sup.isOWLThing()) {
          parents.put(child, parent);
        }
      }
    }
  }

  public List<Condition> conditions() {
    return conditions;
  }

  /** The restrictions on a property that a class has itself or inherits. */
  public List<Condition> conditions(OWLClass type, OWLPropertyExpression property) {
    Set<OWLClass> lineage = lineage(type);
    return conditions.stream()
        .filter(s -> lineage.contains(s.owner()) && same(s.restriction().property(), property))
        .toList();
  }

  public Set<OWLClass> parents(OWLClass type) {
    return parents.get(type);
  }

  /** The class and its ancestors, the nearest first. */
  public Set<OWLClass> lineage(OWLClass type) {
    return lineages.computeIfAbsent(type, start -> closure(start, parents::get));
  }

  /** The property and those above it, the nearest first. */
  public Set<OWLPropertyExpression> superProperties(OWLPropertyExpression property) {
    return closure(named(property), superProperties::get);
  }

  /** Whether the stated hierarchy puts one class or expression under another. */
  public boolean isA(OWLPropertyRange sub, OWLPropertyRange sup) {
    if (sup.isTopEntity() || sub.equals(sup)) {
      return true;
    }
    if (sub instanceof OWLObjectUnionOf union) {
      return union.operands().allMatch(part -> isA(part, sup));
    }
    if (sup instanceof OWLObjectIntersectionOf both) {
      return both.operands().allMatch(part -> isA(sub, part));
    }
    if (sup instanceof OWLObjectUnionOf union) {
      return union.operands().anyMatch(part -> isA(sub, part));
    }
    if (sub instanceof OWLObjectIntersectionOf both) {
      return both.operands().anyMatch(part -> isA(part, sup));
    }
    if (sub instanceof OWLObjectOneOf listed) {
      return listed
          .individuals()
          .allMatch(
              one ->
                  sup instanceof OWLObjectOneOf wider
                      ? wider.individuals().anyMatch(one::equals)
                      : types.get(one).stream().anyMatch(type -> isA(type, sup)));
    }
    if (sub instanceof OWLDatatypeRestriction bounded) {
      return bounded.getDatatype().equals(sup);
    }
    return sub instanceof OWLClass child
        && sup instanceof OWLClass parent
        && lineage(child).contains(parent);
  }

  /** The axioms that allow the property only one value. */
  public List<OWLAxiom> functionality(OWLPropertyExpression property) {
    return functional.keySet().stream()
        .filter(axiom -> same(Objects.requireNonNull(functional.get(axiom)), property))
        .toList();
  }

  /** Whether either is under the other. */
  public boolean related(OWLPropertyRange one, OWLPropertyRange other) {
    return isA(one, other) || isA(other, one);
  }

  /** The other direction of an object property, by its name where it has one. */
  public OWLPropertyExpression inverse(OWLPropertyExpression property) {
    return property instanceof OWLObjectPropertyExpression link
        ? inverses.getOrDefault(link, link.getInverseProperty())
        : property;
  }

  /** {@code partOf} for {@code inverse hasPart}, where the two are declared inverses. */
  public OWLPropertyExpression named(OWLPropertyExpression property) {
    return property instanceof OWLObjectInverseOf link ? inverse(link.getInverse()) : property;
  }

  public boolean same(OWLPropertyExpression one, OWLPropertyExpression other) {
    return named(one).equals(named(other));
  }

  /**
   * What the subjects of a property must be: its domains and its inverse's ranges, inherited too.
   */
  public List<PropertyEnd> domains(OWLPropertyExpression property) {
    return ends(property, true);
  }

  /** What the values of a property must be. */
  public List<PropertyEnd> ranges(OWLPropertyExpression property) {
    return ends(property, false);
  }

  private List<PropertyEnd> ends(OWLPropertyExpression property, boolean domain) {
    Stream<PropertyEnd> own = declaredEnds(property, domain);
    if (property.isObjectPropertyExpression()) {
      own = Stream.concat(own, declaredEnds(inverse(property), !domain));
    }
    return own.distinct().toList();
  }

  private Stream<PropertyEnd> declaredEnds(OWLPropertyExpression property, boolean domain) {
    return superProperties(property).stream()
        .flatMap(link -> ends.get(link).stream())
        .filter(end -> end.isDomain() == domain);
  }

  private static <T> Set<T> closure(T start, Function<T, Collection<T>> next) {
    Set<T> found = new LinkedHashSet<>();
    Deque<T> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      T current = open.remove();
      if (found.add(current)) {
        open.addAll(next.apply(current));
      }
    }
    return found;
  }
}
