package io.ontostream.core.reasoning;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyAssertionObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/** The values that assertions give to individuals, through sub-properties and inverses too. */
final class ToldValues {
  private final Map<OWLPropertyExpression, SetMultimap<OWLIndividual, OWLPropertyAssertionObject>>
      values = new HashMap<>();
  private final SetMultimap<OWLIndividual, OWLAxiom> differences = HashMultimap.create();

  ToldValues(List<OWLAxiom> axioms) {
    Rules rules = new Rules(axioms);
    Map<Object, OWLLiteral> spellings = new HashMap<>();
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLObjectPropertyAssertionAxiom fact) {
        for (OWLObjectPropertyExpression property : rules.implied(fact.getProperty())) {
          add(property, fact.getSubject(), fact.getObject());
          add(property.getInverseProperty(), fact.getObject(), fact.getSubject());
        }
      } else if (axiom instanceof OWLDataPropertyAssertionAxiom fact) {
        Object meaning = Literals.meaning(fact.getObject());
        if (meaning != null) {
          OWLLiteral value = spellings.computeIfAbsent(meaning, key -> fact.getObject());
          rules.implied(fact.getProperty()).forEach(each -> add(each, fact.getSubject(), value));
        }
      } else if (axiom instanceof OWLDifferentIndividualsAxiom different) {
        different.individuals().forEach(each -> differences.put(each, different));
      }
    }
  }

  /** Of several spellings of a data value, only one is kept. */
  Map<OWLIndividual, List<OWLPropertyAssertionObject>> of(OWLPropertyExpression property) {
    return Maps.transformValues(
        values.getOrDefault(property, ImmutableSetMultimap.of()).asMap(), List::copyOf);
  }

  /** The most that one individual has of the property or of its inverse. */
  int most(OWLPropertyExpression property) {
    return Stream.of(
            property,
            property instanceof OWLObjectPropertyExpression link
                ? link.getInverseProperty()
                : property)
        .flatMap(each -> of(each).values().stream())
        .mapToInt(List::size)
        .max()
        .orElse(0);
  }

  /** So many of the values at least are known to differ from each other. */
  int different(List<OWLPropertyAssertionObject> some) {
    List<Set<OWLAxiom>> apart = new ArrayList<>();
    for (OWLPropertyAssertionObject value : some) {
      if (!(value instanceof OWLIndividual individual)) {
        return some.size();
      }
      Set<OWLAxiom> groups = differences.get(individual);
      if (!groups.isEmpty()
          && Iterables.all(apart, other -> !Collections.disjoint(other, groups))) {
        apart.add(groups);
      }
    }
    return apart.size();
  }

  private void add(
      OWLPropertyExpression property, OWLIndividual of, OWLPropertyAssertionObject value) {
    values.computeIfAbsent(property, key -> LinkedHashMultimap.create()).put(of, value);
  }
}
