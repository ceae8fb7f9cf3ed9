package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.review.checks.housekeeping.Rule.named;
import static io.ontostream.core.review.checks.housekeeping.Rule.note;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.project.ReportProfile;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** The shapes that the OBO Foundry gives a class's parents and equivalences. */
final class AxiomRules {
  static final List<Rule> ALL =
      List.of(
          Rule.ofStyle("missing_superclass", AxiomRules::noParent),
          Rule.ofStyle(ReportProfile.ON_REQUEST, AxiomRules::severalParents),
          Rule.ofStyle("equivalent_pair", AxiomRules::pairs),
          Rule.ofStyle("equivalent_class_axiom_no_genus", AxiomRules::noGenus),
          Rule.ofStyle("multiple_equivalent_classes", AxiomRules::severalEquivalents),
          Rule.ofStyle("multiple_equivalent_class_definitions", AxiomRules::severalDefinitions));

  private static final IRI IS_INFERRED = IRI.create(Said.OBO_IN_OWL + "is_inferred");

  private AxiomRules() {}

  private static List<Defect> noParent(Description term, Lookup ontology) {
    return term.entity().isOWLClass()
            && inclusions(term).findAny().isEmpty()
            && DefinitionRules.needsDescribing(term, ontology.rules())
        ? List.of(note(null, "No axiom makes it a subclass of anything."))
        : List.of();
  }

  private static List<Defect> severalParents(Description term, Lookup ontology) {
    List<OWLSubClassOfAxiom> named =
        inclusions(term).filter(axiom -> axiom.getSuperClass().isNamed()).toList();
    return named.stream().map(OWLSubClassOfAxiom::getSuperClass).distinct().count() < 2
        ? List.of()
        : Lists.reverse(named).stream()
            .filter(axiom -> !isInferred(axiom))
            .limit(1)
            .map(
                axiom ->
                    note(
                        axiom,
                        "It has several asserted parents. Assert one, and let a reasoner infer the others."))
            .toList();
  }

  /** An equivalence belongs to each of its sides, and is told to the first that is judged. */
  private static List<Defect> pairs(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>(0);
    equivalents(term, OWLClassExpression::isNamed)
        .forEach(
            (side, axiom) -> {
              Description other = ontology.describe(side.asOWLClass());
              if (!other.own() || Description.ORDER.compare(term.entity(), other.entity()) < 0) {
                defects.add(
                    note(
                        axiom,
                        "It is declared the same class as %s. Merge them, or make one a subclass."
                            .formatted(named(other))));
              }
            });
    return defects;
  }

  /**
   * With the code of the check that reasons about the same shape, so that the two are one finding.
   */
  private static List<Defect> noGenus(Description term, Lookup ontology) {
    return equivalents(
            term,
            side ->
                side instanceof OWLObjectSomeValuesFrom some
                    ? some.getFiller().isNamed()
                    : side instanceof OWLDataSomeValuesFrom data && data.getFiller().isNamed())
        .values()
        .stream()
        .map(
            axiom ->
                new Defect(
                    List.of(Code.EQUIVALENCE_OVERRESTRICTS, Code.HOUSEKEEPING),
                    Severity.NOTE,
                    1,
                    axiom,
                    "The equivalence names no parent class, so anything that meets its restriction is one, of whatever kind.",
                    null,
                    null))
        .toList();
  }

  private static List<Defect> severalEquivalents(Description term, Lookup ontology) {
    Map<OWLClassExpression, OWLAxiom> sides =
        equivalents(term, side -> !(side instanceof OWLObjectUnionOf));
    return sides.size() < 2
        ? List.of()
        : List.of(
            note(
                Iterables.getLast(sides.values()),
                "It has %d equivalents, which makes them equal to each other."
                    .formatted(sides.size())));
  }

  private static List<Defect> severalDefinitions(Description term, Lookup ontology) {
    Map<OWLClassExpression, OWLAxiom> sides =
        equivalents(term, OWLObjectIntersectionOf.class::isInstance);
    return sides.size() < 2
        ? List.of()
        : List.of(
            note(
                Iterables.getLast(sides.values()),
                "It has %d logical definitions, and an OBO file can hold one."
                    .formatted(sides.size())));
  }

  private static Stream<OWLSubClassOfAxiom> inclusions(Description term) {
    return Streams.stream(Iterables.filter(term.axioms(), OWLSubClassOfAxiom.class))
        .filter(axiom -> axiom.getSubClass().equals(term.entity()));
  }

  private static boolean isInferred(OWLAxiom axiom) {
    return axiom
        .annotations()
        .anyMatch(
            mark ->
                mark.getProperty().getIRI().equals(IS_INFERRED)
                    && mark.getValue().toString().contains("true"));
  }

  /** What the term is declared equal to, each with the axiom that says so. */
  private static Map<OWLClassExpression, OWLAxiom> equivalents(
      Description term, Predicate<OWLClassExpression> wanted) {
    Map<OWLClassExpression, OWLAxiom> sides = new LinkedHashMap<>();
    for (OWLAxiom axiom : term.axioms()) {
      if (axiom instanceof OWLEquivalentClassesAxiom equal
          && term.entity() instanceof OWLClass type
          && equal.contains(type)) {
        equal
            .classExpressions()
            .filter(side -> !side.equals(type) && wanted.test(side))
            .forEach(side -> sides.putIfAbsent(side, axiom));
      }
    }
    return sides;
  }
}
