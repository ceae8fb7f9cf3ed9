package io.ontostream.core.review.checks.patterns;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.checks.words.Link;
import io.ontostream.core.review.checks.words.NamedClasses;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;

/** An equivalence lets in more than the label promises. */
public final class BroadEquivalence implements OntologyCheck {
  private static final double LIKELIHOOD = 0.45;

  private static final Index<OWLEntity> BY_INFERRED_PARENT =
      type ->
          type.parents().stream().filter(parent -> !type.toldParents().contains(parent)).toList();

  @Override
  public String id() {
    return "broad_equivalence";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : term.isDeprecated() ? List.<OWLAxiom>of() : term.axioms()) {
      if (axiom instanceof OWLEquivalentClassesAxiom same
          && same.contains(term.entity().asOWLClass())) {
        List<Description> names =
            Axioms.entities(axiom.getAxiomWithoutAnnotations()).stream()
                .filter(name -> !name.equals(term.entity()))
                .map(ontology::describe)
                .toList();
        if (names.stream().noneMatch(OpaqueId::isNameless)) {
          lackedDifferentia(term, axiom, names, ontology)
              .or(() -> capturedSiblings(term, axiom, ontology))
              .map(
                  message ->
                      Defect.warning(Code.EQUIVALENCE_OVERRESTRICTS, LIKELIHOOD, axiom, message)
                          .asSuspicion())
              .ifPresent(defects::add);
        }
      }
    }
    return defects;
  }

  private static Optional<String> lackedDifferentia(
      Description term, OWLAxiom axiom, List<Description> names, Lookup ontology) {
    TermWords words = TermWords.of(term);
    Predicate<String> isLacked =
        word -> names.stream().noneMatch(name -> TermWords.of(name).mentions(word));
    List<String> lacked = words.labelWords().stream().filter(isLacked).toList();
    boolean saysNoMore =
        names.stream()
            .filter(name -> name.entity().isOWLClass())
            .allMatch(name -> words.lacks(TermWords.of(name)).isEmpty());
    if (lacked.isEmpty()
        || words.names().stream()
            .anyMatch(name -> TermWords.content(name.tokens()).stream().noneMatch(isLacked))) {
      return Optional.empty();
    }
    Optional<String> differentia =
        Link.isSynonymy(axiom)
            ? Optional.of(words.written(lacked.get(0)))
                .filter(
                    word ->
                        names.stream().allMatch(name -> name.own() && name.entity().isOWLClass())
                            && lacked.size() < words.labelWords().size())
            : NamedClasses.inLabel(term, ontology).stream()
                .filter(named -> saysNoMore && lacked.containsAll(named.words()))
                .filter(
                    named ->
                        !Relatives.lineage(term.entity(), ontology).contains(named.type().entity()))
                .filter(
                    named ->
                        names.stream()
                            .noneMatch(
                                name ->
                                    Relatives.lineage(name.entity(), ontology)
                                        .contains(named.type().entity())))
                .map(named -> named.type().label())
                .findFirst();
    return differentia.map(
        word ->
            "The label says “%s”, but the equivalence does not ask for that. Whatever meets the rest is put in the class."
                .formatted(word));
  }

  /**
   * A sibling that falls under the class although its words have none of those that set the class
   * apart.
   */
  private static Optional<String> capturedSiblings(
      Description term, OWLAxiom axiom, Lookup ontology) {
    List<Description> captured =
        Relatives.others(term, ontology.find(BY_INFERRED_PARENT, term.entity()), ontology).stream()
            .filter(
                other ->
                    Relatives.areSiblings(term, other) && !term.parents().contains(other.entity()))
            .toList();
    if (captured.isEmpty() || Link.isSynonymy(axiom)) {
      return Optional.empty();
    }
    List<String> distinctive =
        TermWords.of(term).labelWords().stream()
            .filter(
                word ->
                    term.toldParents().stream()
                        .noneMatch(
                            parent -> TermWords.of(ontology.describe(parent)).isNamedWith(word)))
            .toList();
    Predicate<Description> belongs =
        other -> distinctive.stream().anyMatch(TermWords.of(other)::mentions);
    boolean isNamedForItsCondition =
        Link.of(term).stream()
            .filter(link -> link.axiom().equals(axiom) && !link.isParent())
            .anyMatch(
                link ->
                    distinctive.stream()
                        .anyMatch(TermWords.of(ontology.describe(link.target()))::isNamedWith));
    return distinctive.isEmpty() || isNamedForItsCondition || captured.stream().anyMatch(belongs)
        ? Optional.empty()
        : Optional.of(
            "The equivalence makes its sibling “%s” a kind of it, though nothing in that sibling's words says so."
                .formatted(captured.get(0).label()));
  }
}
