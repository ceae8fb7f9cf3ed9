package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAsymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyExpression;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentDataPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLInverseObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubDataPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLSymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;

/** A theory's axioms, indexed for {@link Saturation}. */
final class Rules {

  /** Following the links one after another is also a step along the result. */
  record Chain(List<OWLObjectPropertyExpression> links, OWLObjectPropertyExpression result) {}

  /**
   * An inclusion of an expression.
   *
   * @param via the property of an existential on its left, as that of a domain is
   */
  record General(
      OWLClassExpression sub, OWLClassExpression sup, @Nullable OWLObjectPropertyExpression via) {}

  final Map<OWLClassExpression, List<OWLClassExpression>> told = new HashMap<>();

  /** Each under a class that the members of its left side must have, if only owl:Thing. */
  final Map<OWLClassExpression, List<General>> general = new HashMap<>();

  final Map<OWLClassExpression, List<List<OWLClassExpression>>> disjoint = new HashMap<>();
  final Set<Chain> chains = new LinkedHashSet<>();

  /** What is asserted of each individual. */
  final ListMultimap<OWLIndividual, OWLClassExpression> facts = LinkedListMultimap.create();

  /** Whether an axiom that no rule stands for holds only where no individual or value occurs. */
  boolean mindsParticulars;

  /** Whether the rules say all that the axioms do. Where they do not, they still prove. */
  boolean complete = true;

  private final ListMultimap<OWLObjectPropertyExpression, OWLObjectPropertyExpression> above =
      ArrayListMultimap.create();
  private final Map<OWLObjectPropertyExpression, Set<OWLObjectPropertyExpression>> implied =
      new HashMap<>();

  private final ListMultimap<OWLDataPropertyExpression, OWLDataPropertyExpression> aboveData =
      ArrayListMultimap.create();
  private final Map<Set<OWLObjectPropertyExpression>, Set<OWLObjectPropertyExpression>> inverses =
      new HashMap<>();

  /** Groups of properties, no two of which may join the same pair. */
  private final List<List<OWLObjectPropertyExpression>> exclusive = new ArrayList<>();

  Rules(Collection<OWLAxiom> axioms) {
    axioms.forEach(this::add);
  }

  /** The property and its super-properties. */
  Set<OWLObjectPropertyExpression> implied(OWLObjectPropertyExpression property) {
    return implied.computeIfAbsent(property, key -> Reach.from(List.of(key), above::get));
  }

  Set<OWLDataPropertyExpression> implied(OWLDataPropertyExpression property) {
    return Reach.from(List.of(property), aboveData::get);
  }

  Set<OWLObjectPropertyExpression> inverses(Set<OWLObjectPropertyExpression> properties) {
    return inverses.computeIfAbsent(
        properties,
        key ->
            key.stream()
                .map(OWLObjectPropertyExpression::getInverseProperty)
                .collect(Collectors.toSet()));
  }

  boolean forbids(Set<OWLObjectPropertyExpression> edge) {
    return Iterables.any(exclusive, group -> group.stream().filter(edge::contains).count() > 1);
  }

  private void add(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom inclusion) {
      OWLClassExpression sub = inclusion.getSubClass();
      if (sub.isOWLClass()) {
        told.computeIfAbsent(sub, key -> new ArrayList<>(4)).add(inclusion.getSuperClass());
      } else {
        OWLClassExpression genus =
            Iterables.find(
                Inclusions.conjuncts(sub), OWLClassExpression::isOWLClass, FACTORY.getOWLThing());
        general
            .computeIfAbsent(genus, key -> new ArrayList<>())
            .add(
                new General(
                    sub,
                    inclusion.getSuperClass(),
                    sub instanceof OWLObjectSomeValuesFrom some && !isBuiltIn(some.getProperty())
                        ? some.getProperty()
                        : null));
      }
    } else if (axiom instanceof OWLDisjointClassesAxiom set
        && Iterables.all(set.getOperandsAsList(), OWLClassExpression::isOWLClass)) {
      List<OWLClassExpression> members = set.getOperandsAsList();
      members.forEach(
          member -> disjoint.computeIfAbsent(member, key -> new ArrayList<>(2)).add(members));
    } else if (axiom instanceof OWLDisjointUnionAxiom union) {
      Inclusions.ofHierarchy(union).forEach(this::add);
      add(union.getOWLDisjointClassesAxiom());
    } else if (axiom instanceof OWLSubObjectPropertyOfAxiom sub) {
      addSubProperty(sub.getSubProperty(), sub.getSuperProperty());
    } else if (axiom instanceof OWLInverseObjectPropertiesAxiom inverse) {
      inverse.asSubObjectPropertyOfAxioms().forEach(this::add);
    } else if (axiom instanceof OWLEquivalentObjectPropertiesAxiom same) {
      same.asSubObjectPropertyOfAxioms().forEach(this::add);
    } else if (axiom instanceof OWLSymmetricObjectPropertyAxiom symmetric) {
      symmetric.asSubPropertyAxioms().forEach(this::add);
    } else if (axiom instanceof OWLAsymmetricObjectPropertyAxiom oneWay) {
      addExclusive(List.of(oneWay.getProperty(), oneWay.getProperty().getInverseProperty()));
    } else if (axiom instanceof OWLDisjointObjectPropertiesAxiom apart) {
      addExclusive(apart.getOperandsAsList());
    } else if (axiom instanceof OWLTransitiveObjectPropertyAxiom transitive) {
      addChain(
          List.of(transitive.getProperty(), transitive.getProperty()), transitive.getProperty());
    } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
      complete &=
          chain.getPropertyChain().stream().noneMatch(Rules::isBuiltIn)
              && !isBuiltIn(chain.getSuperProperty());
      addChain(chain.getPropertyChain(), chain.getSuperProperty());
    } else if (!addParticulars(axiom)) {
      Collection<OWLSubClassOfAxiom> inclusions = Inclusions.of(axiom);
      inclusions.forEach(this::add);
      complete &= !inclusions.isEmpty();
    }
  }

  /** Takes in an axiom about individuals or data values, and says whether it was one. */
  private boolean addParticulars(OWLAxiom axiom) {
    if (axiom instanceof OWLClassAssertionAxiom fact) {
      facts.put(fact.getIndividual(), fact.getClassExpression());
    } else if (axiom instanceof OWLObjectPropertyAssertionAxiom fact) {
      facts.put(
          fact.getSubject(), FACTORY.getOWLObjectHasValue(fact.getProperty(), fact.getObject()));
    } else if (axiom instanceof OWLSubDataPropertyOfAxiom sub) {
      aboveData.put(sub.getSubProperty(), sub.getSuperProperty());
      mindsParticulars |= sub.getSuperProperty().isBottomEntity();
    } else if (axiom instanceof OWLEquivalentDataPropertiesAxiom same) {
      same.asSubDataPropertyOfAxioms().forEach(this::add);
    } else if (axiom.isOfType(AxiomType.DISJOINT_DATA_PROPERTIES, AxiomType.HAS_KEY)) {
      mindsParticulars = true;
    } else {
      // Each individual has a point of its own, so they all differ.
      return axiom instanceof OWLDifferentIndividualsAxiom;
    }
    return true;
  }

  private void addExclusive(List<OWLObjectPropertyExpression> properties) {
    complete &= properties.stream().noneMatch(Rules::isBuiltIn);
    exclusive.add(properties);
    exclusive.add(
        properties.stream().map(OWLObjectPropertyExpression::getInverseProperty).toList());
    mindsParticulars = true;
  }

  private void addSubProperty(OWLObjectPropertyExpression sub, OWLObjectPropertyExpression sup) {
    // Editors write that a property is under the top one, which says nothing.
    if (!sup.isOWLTopObjectProperty()) {
      complete &= !isBuiltIn(sub) && !isBuiltIn(sup);
      above.put(sub, sup);
      above.put(sub.getInverseProperty(), sup.getInverseProperty());
    }
  }

  static boolean isBuiltIn(OWLObjectPropertyExpression property) {
    return property.getNamedProperty().isBuiltIn();
  }

  private void addChain(
      List<OWLObjectPropertyExpression> links, OWLObjectPropertyExpression result) {
    if (links.isEmpty()) {
      complete = false;
      return;
    }
    chains.add(new Chain(links, result));
    chains.add(
        new Chain(
            Lists.reverse(links).stream()
                .map(OWLObjectPropertyExpression::getInverseProperty)
                .toList(),
            result.getInverseProperty()));
  }
}
