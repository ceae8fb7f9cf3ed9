package io.ontostream.core.review.checks.logic;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.reasoning.Inclusions;
import io.ontostream.core.reasoning.Reach;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** A class can have no members. Only a root cause is given its reason; the rest point to it. */
public final class UnsatisfiableClass implements RevisionCheck {
  @Override
  public String id() {
    return Code.UNSATISFIABLE.checkId();
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    for (OWLClass type : sorted(revision.classification().unsatisfiable().stream())) {
      OWLClass root = root(revision, type);
      Description term = revision.describe(type);
      if (root.equals(type)) {
        reporter.defect(type, rootCause(revision, term));
      } else if (term.own()) {
        reporter.defect(type, inherited(revision, term, root));
      }
    }
  }

  private static Defect rootCause(ClassifiedOntology revision, Description term) {
    List<OWLAxiom> reason =
        revision.justification(
            FACTORY.getOWLSubClassOfAxiom(term.entity().asOWLClass(), FACTORY.getOWLNothing()));
    String message = opening(revision, term) + "." + Reasons.cited(revision, reason);
    return Defect.certain(
        Code.UNSATISFIABLE, Severity.ERROR, Reasons.ownAmong(term, reason), message);
  }

  private static Defect inherited(ClassifiedOntology revision, Description term, OWLClass root) {
    OWLClass next = emptyNeeds(revision, term.entity().asOWLClass()).get(0);
    OWLAxiom link =
        term.axioms().stream()
            .filter(axiom -> axiom.containsEntityInSignature(next))
            .findFirst()
            .orElse(null);
    String message =
        "%s, because it depends on %s, which can have none. Mend that first."
            .formatted(opening(revision, term), Reasons.words(revision).name(root));
    return new Defect(
        List.of(Code.UNSATISFIABLE, Code.INHERITED_CONTRADICTION),
        Severity.ERROR,
        1,
        link,
        message,
        null,
        null);
  }

  private static String opening(ClassifiedOntology revision, Description term) {
    return Verbaliser.capitalised(Reasons.words(revision).name(term.entity()))
        + " can have no members";
  }

  /** A root needs no empty class but those that need it in turn. */
  private static OWLClass root(ClassifiedOntology revision, OWLClass type) {
    Function<OWLClass, Set<OWLClass>> needed =
        start -> Reach.from(List.of(start), each -> emptyNeeds(revision, each));
    return needed.apply(type).stream()
        .filter(
            each ->
                needed.apply(each).stream().allMatch(other -> needed.apply(other).contains(each)))
        .findFirst()
        .orElse(type);
  }

  /** The empty classes among its told parents and the values that it must have. */
  private static List<OWLClass> emptyNeeds(ClassifiedOntology revision, OWLClass type) {
    return sorted(
        revision.describe(type).axioms().stream()
            .flatMap(axiom -> Inclusions.of(axiom).stream())
            .filter(inclusion -> inclusion.getSubClass().equals(type))
            .flatMap(inclusion -> inclusion.getSuperClass().conjunctSet())
            .filter(Inclusions::isPositive)
            .flatMap(OWLClassExpression::classesInSignature)
            .filter(
                other ->
                    !other.equals(type)
                        && revision.classification().unsatisfiable().contains(other)));
  }

  private static List<OWLClass> sorted(Stream<OWLClass> classes) {
    return classes.filter(type -> !type.isBuiltIn()).distinct().sorted(Description.ORDER).toList();
  }
}
