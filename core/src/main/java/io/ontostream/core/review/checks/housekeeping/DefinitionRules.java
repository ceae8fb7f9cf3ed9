package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.review.checks.housekeeping.Rule.note;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.HouseRules;
import io.ontostream.core.review.inspection.HouseRules.Habit;
import io.ontostream.core.review.inspection.Lookup;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyCharacteristicAxiom;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** Each term has one definition in words. */
final class DefinitionRules {
  static final List<Rule> ALL =
      List.of(
          new Rule("missing_definition", DefinitionRules::missing),
          new Rule("multiple_definitions", DefinitionRules::multiple),
          Rule.ofStyle("lowercase_definition", DefinitionRules::lowercase));

  /** A primitive term has an elucidation in the place of a definition. */
  private static final List<IRI> DEFINING =
      List.of(Said.DEFINITION, IRI.create(Said.OBO + "IAO_0000600"));

  private static final CharMatcher OPENING =
      CharMatcher.inRange('A', 'Z').or(CharMatcher.inRange('0', '9'));

  private DefinitionRules() {}

  /** Not a retired term, a subset, or one that is only declared or set against another. */
  static boolean needsDescribing(Description term, HouseRules rules) {
    return !Said.isDeprecated(term)
        && !rules.subProperties().containsEntry(AnnotationRules.SUBSETS, term.entity().getIRI())
        && (!term.annotations().isEmpty()
            || (term.own() && isAllotted(term, rules))
            || Iterables.any(
                term.axioms(),
                axiom ->
                    !(axiom instanceof OWLNaryAxiom<?>
                        || axiom instanceof OWLObjectPropertyCharacteristicAxiom)));
  }

  /** An id of the project's own is no reference to another ontology, however bare it stands. */
  private static boolean isAllotted(Description term, HouseRules rules) {
    return Iterables.any(
            Iterables.concat(rules.namespaces(), rules.digits().keySet()),
            term.entity().toStringID()::startsWith)
        && OpaqueId.of(term.entity()).isPresent();
  }

  private static List<Defect> missing(Description term, Lookup ontology) {
    HouseRules rules = ontology.rules();
    if (!Said.by(term, DEFINING).isEmpty()
        || term.entity().isOWLNamedIndividual()
        || !needsDescribing(term, rules)) {
      return List.of();
    } else if (term.definition() == null) {
      return rules.asksFor("missing_definition") || rules.has(Habit.DEFINITIONS)
          ? List.of(note(null, "It has no definition. Write one."))
          : List.of();
    }
    return rules.holdsToTheLetter("missing_definition")
        ? List.of(
            note(null, "It has no definition under IAO:0000115, where OBO's tools look for one."))
        : List.of();
  }

  private static List<Defect> multiple(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>(0);
    for (IRI property : defining(term, ontology.rules().named().contains("multiple_definitions"))) {
      defects.addAll(
          Said.several(
              Said.by(term, property),
              "definitions",
              DEFINING.contains(property)
                  && ontology.rules().holdsToTheLetter("multiple_definitions")));
    }
    return defects;
  }

  /** OBO's properties, and for a rule that the project names, the one that defines this term. */
  private static List<IRI> defining(Description term, boolean named) {
    Definition definition = term.definition();
    if (Said.isDeprecated(term)) {
      return List.of();
    } else if (!named || definition == null) {
      return DEFINING;
    }
    Stream<IRI> own =
        term.annotations().stream()
            .map(Said::new)
            .filter(said -> said.text().strip().equals(definition.text()))
            .map(Said::property)
            // A term may have any number of comments, though the first stands in for a definition.
            .filter(property -> !property.equals(OWLRDFVocabulary.RDFS_COMMENT.getIRI()));
    return Stream.concat(DEFINING.stream(), own).distinct().toList();
  }

  private static List<Defect> lowercase(Description term, Lookup ontology) {
    return Said.faults(
        Said.by(term, defining(term, ontology.rules().named().contains("lowercase_definition"))),
        definition ->
            definition.isText() && OPENING.indexIn(definition.text()) != 0
                ? note(
                    definition.axiom(),
                    "The definition does not start with a capital letter or a digit.")
                : null);
  }
}
