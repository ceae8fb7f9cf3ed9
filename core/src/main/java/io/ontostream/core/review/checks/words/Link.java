package io.ontostream.core.review.checks.words;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;

/**
 * A class that an axiom ties a class to: a parent, or a value that it must have.
 *
 * @param property null for a parent. In a nested expression, the one nearest to the target
 */
public record Link(OWLAxiom axiom, @Nullable OWLObjectProperty property, OWLClass target) {
  /** What two terms that make the same link have in common. */
  public record Key(@Nullable OWLObjectProperty property, OWLClass target) {}

  /** Each live class under each of its links. */
  public static final Index<Key> USERS = term -> of(term).stream().map(Link::key).toList();

  /** The links of a live class. A value among alternatives, or a denied one, makes none. */
  public static List<Link> of(Description term) {
    List<Link> links = new ArrayList<>();
    if (term.entity().isOWLClass() && !term.isDeprecated()) {
      for (OWLAxiom axiom :
          Iterables.filter(term.axioms(), each -> !each.isOfType(AxiomType.DISJOINT_CLASSES))) {
        for (Fact fact : Facts.of(term.entity(), axiom)) {
          if (fact.relation() == Relation.PARENT && !isSynonymy(axiom)) {
            collect(axiom, null, (OWLClassExpression) fact.target(), links);
          }
        }
      }
    }
    return links;
  }

  /** Those whose property does not set the class against its value, as "opposite of" does. */
  public static List<Link> affirming(Description term, Lookup ontology) {
    return of(term).stream()
        .filter(
            link ->
                link.property == null
                    || !Opposites.areContrasting(
                        TermWords.of(ontology.describe(link.property)).label()))
        .toList();
  }

  /** Whether it only says that named classes are the same. */
  public static boolean isSynonymy(OWLAxiom axiom) {
    return axiom instanceof OWLEquivalentClassesAxiom same
        && same.classExpressions().allMatch(OWLClassExpression::isOWLClass);
  }

  public Key key() {
    return new Key(property, target);
  }

  public boolean isParent() {
    return property == null;
  }

  /** Whether it is part of an equivalence, which should say what the label does. */
  public boolean defines() {
    return axiom instanceof OWLEquivalentClassesAxiom;
  }

  /** Such as "the parent “pump”" or "the value “seal” of “has part”". */
  public String inWords(Lookup ontology) {
    String name = ontology.describe(target).label();
    return property == null
        ? "the %s “%s”".formatted(defines() ? "genus" : "parent", name)
        : "the value “%s” of “%s”".formatted(name, ontology.describe(property).label());
  }

  private static void collect(
      OWLAxiom axiom,
      @Nullable OWLObjectProperty property,
      OWLClassExpression expression,
      List<Link> links) {
    for (OWLClassExpression part : Expressions.conjuncts(expression)) {
      if (part instanceof OWLClass target && !target.isBuiltIn()) {
        links.add(new Link(axiom, property, target));
      } else if (part instanceof OWLObjectSomeValuesFrom some
          && some.getProperty() instanceof OWLObjectProperty next) {
        collect(axiom, next, some.getFiller(), links);
      }
    }
  }
}
