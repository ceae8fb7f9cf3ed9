package io.ontostream.core.reasoning;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAsymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLInverseObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLSymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;

/** A theory's axioms, indexed for {@link Saturation}. */
final class Rules {
  /** These hold in any model with no data values and no individuals. */
  private static final Set<AxiomType<?>> ABOUT_VALUES =
      Set.of(
          AxiomType.SUB_DATA_PROPERTY,
          AxiomType.EQUIVALENT_DATA_PROPERTIES,
          AxiomType.DISJOINT_DATA_PROPERTIES,
          AxiomType.HAS_KEY);

  /** Following the links one after another is also a step along the result. */
  record Chain(List<OWLObjectPropertyExpression> links, OWLObjectPropertyExpression result) {}

  final ListMultimap<OWLClassExpression, OWLClassExpression> told = ArrayListMultimap.create();
  final List<OWLSubClassOfAxiom> general = new ArrayList<>();
  final ListMultimap<OWLClassExpression, List<OWLClassExpression>> disjoint =
      ArrayListMultimap.create();
  final Set<Chain> chains = new LinkedHashSet<>();

  /** Whether the rules say all that the axioms do. Where they do not, they still prove. */
  boolean complete = true;

  private final ListMultimap<OWLObjectPropertyExpression, OWLObjectPropertyExpression> above =
      ArrayListMultimap.create();
  private final Map<OWLObjectPropertyExpression, Set<OWLObjectPropertyExpression>> implied =
      new HashMap<>();

  private final List<OWLObjectPropertyExpression> asymmetric = new ArrayList<>();

  Rules(Collection<OWLAxiom> axioms) {
    axioms.forEach(this::add);
  }

  /** The property and its super-properties. */
  Set<OWLObjectPropertyExpression> implied(OWLObjectPropertyExpression property) {
    return implied.computeIfAbsent(property, key -> Reach.from(List.of(key), above::get));
  }

  boolean breaksAsymmetry(Set<OWLObjectPropertyExpression> edge) {
    return asymmetric.stream()
        .anyMatch(
            property -> edge.contains(property) && edge.contains(property.getInverseProperty()));
  }

  private void add(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom inclusion) {
      if (inclusion.getSubClass().isOWLClass()) {
        told.put(inclusion.getSubClass(), inclusion.getSuperClass());
      } else {
        general.add(inclusion);
      }
    } else if (axiom instanceof OWLDisjointClassesAxiom set
        && set.classExpressions().allMatch(OWLClassExpression::isOWLClass)) {
      set.classExpressions().forEach(member -> disjoint.put(member, set.getOperandsAsList()));
    } else if (axiom instanceof OWLSubObjectPropertyOfAxiom sub) {
      complete &= sub.signature().noneMatch(OWLEntity::isBuiltIn);
      above.put(sub.getSubProperty(), sub.getSuperProperty());
      above.put(
          sub.getSubProperty().getInverseProperty(), sub.getSuperProperty().getInverseProperty());
    } else if (axiom instanceof OWLInverseObjectPropertiesAxiom inverse) {
      inverse.asSubObjectPropertyOfAxioms().forEach(this::add);
    } else if (axiom instanceof OWLEquivalentObjectPropertiesAxiom same) {
      same.asSubObjectPropertyOfAxioms().forEach(this::add);
    } else if (axiom instanceof OWLSymmetricObjectPropertyAxiom symmetric) {
      symmetric.asSubPropertyAxioms().forEach(this::add);
    } else if (axiom instanceof OWLAsymmetricObjectPropertyAxiom oneWay) {
      asymmetric.add(oneWay.getProperty());
    } else if (axiom instanceof OWLTransitiveObjectPropertyAxiom transitive) {
      addChain(
          List.of(transitive.getProperty(), transitive.getProperty()), transitive.getProperty());
    } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
      complete &= chain.signature().noneMatch(OWLEntity::isBuiltIn);
      addChain(chain.getPropertyChain(), chain.getSuperProperty());
    } else {
      Collection<OWLSubClassOfAxiom> inclusions = Inclusions.of(axiom);
      inclusions.forEach(this::add);
      complete &= !inclusions.isEmpty() || ABOUT_VALUES.contains(axiom.getAxiomType());
    }
  }

  private void addChain(
      List<OWLObjectPropertyExpression> links, OWLObjectPropertyExpression result) {
    chains.add(new Chain(links, result));
    chains.add(
        new Chain(
            Lists.reverse(links).stream()
                .map(OWLObjectPropertyExpression::getInverseProperty)
                .toList(),
            result.getInverseProperty()));
  }
}
