package io.ontostream.core.review.checks.logic;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.reasoning.Reach;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Severity;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;

/** One finding for each class that equals an earlier one without being declared its synonym. */
public final class AccidentalEquivalence implements RevisionCheck {
  @Override
  public String id() {
    return Code.ACCIDENTAL_EQUIVALENCE.checkId();
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    for (Description term : revision.entities()) {
      for (OWLEntity parent : term.parents()) {
        Description twin = revision.describe(parent);
        if (twin.parents().contains(term.entity()) && isEarlier(parent, term)) {
          Description blamed = term.own() ? term : twin;
          if (blamed.own() && isAccidental(revision, term)) {
            reporter.defect(
                blamed.entity(), defect(revision, twin.entity(), term.entity(), blamed));
          }
          break;
        }
      }
    }
  }

  private static boolean isAccidental(ClassifiedOntology revision, Description term) {
    return !revision.classification().unsatisfiable().contains(term.entity().asOWLClass())
        && Reach.from(List.of(term.entity()), each -> synonyms(revision.describe(each))).stream()
            .noneMatch(other -> isEarlier(other, term));
  }

  private static Defect defect(
      ClassifiedOntology revision, OWLEntity first, OWLEntity second, Description blamed) {
    Verbaliser words = Reasons.words(revision);
    List<OWLAxiom> reason =
        revision.justification(
            FACTORY.getOWLEquivalentClassesAxiom(first.asOWLClass(), second.asOWLClass()));
    String message =
        "%s and %s are inferred to be the same class, though they are not declared so.%s"
            .formatted(
                Verbaliser.capitalised(words.name(first)),
                words.name(second),
                Reasons.cited(revision, reason));
    return Defect.certain(
        Code.ACCIDENTAL_EQUIVALENCE, Severity.WARNING, Reasons.ownAmong(blamed, reason), message);
  }

  private static List<OWLEntity> synonyms(Description term) {
    return term.axioms().stream()
        .filter(OWLEquivalentClassesAxiom.class::isInstance)
        .flatMap(axiom -> Owners.of(axiom).stream())
        .toList();
  }

  private static boolean isEarlier(OWLEntity other, Description term) {
    return Description.ORDER.compare(other, term.entity()) < 0;
  }
}
