package io.ontostream.core.review.checks.logic;

import com.google.common.collect.Comparators;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.reasoning.FineTimes;
import io.ontostream.core.reasoning.Inclusions;
import io.ontostream.core.reasoning.Unsupported;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeDefinitionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** What the reasoners were not given, or cannot understand, so that it is not passed in silence. */
public final class UnsupportedAxiom implements RevisionCheck {
  private static final Code CODE = Code.UNSUPPORTED_AXIOM;

  @Override
  public String id() {
    return CODE.checkId();
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    revision
        .unsupportedAxioms()
        .forEach((axiom, fault) -> leftOut(axiom, fault, revision, reporter));
    if (revision.ontology().reasoning().choice() != Reasoning.Choice.ELK) {
      unknownDatatypes(revision, reporter);
      revision.reasonedAxioms().stream()
          .filter(new FineTimes(revision.reasonedAxioms())::blurs)
          .min(Comparator.naturalOrder())
          .ifPresent(
              first ->
                  reporter.problem(
                      CODE,
                      Severity.NOTE,
                      "The reasoner does not compare times that fall in the same millisecond.",
                      Reasons.position(revision, first)));
    }
  }

  private static void leftOut(
      OWLAxiom axiom, Unsupported.Fault fault, ClassifiedOntology revision, Reporter reporter) {
    String message =
        fault.message()
            + " The reasoner ran without this axiom: "
            + Reasons.words(revision).manchester(axiom);
    Position at = Reasons.position(revision, axiom);
    Optional<OWLEntity> owner =
        Owners.of(axiom).stream().filter(revision.ontology()::isOwn).min(Description.ORDER);
    if (fault.kind() == Unsupported.Kind.BEYOND) {
      reporter.problem(CODE, Severity.WARNING, message, at);
    } else if (owner.isPresent()) {
      reporter.defect(owner.get(), Defect.certain(CODE, Severity.ERROR, axiom, message));
    } else if (fault.kind() == Unsupported.Kind.ILL_TYPED) {
      reporter.problem(CODE, Severity.ERROR, message, at);
    } else {
      reporter.problem(Code.UNDECIDED, Severity.WARNING, message, at);
    }
  }

  /** One note for each, since a graph of measurements may have thousands of such values. */
  private static void unknownDatatypes(ClassifiedOntology revision, Reporter reporter) {
    Map<OWLDatatype, OWLAxiom> firstUse = new TreeMap<>();
    Set<OWLDatatype> defined = new HashSet<>();
    for (OWLAxiom axiom : revision.reasonedAxioms()) {
      if (axiom instanceof OWLDatatypeDefinitionAxiom definition) {
        defined.add(definition.getDatatype());
      }
      if (!Inclusions.rulesNothingOut(axiom)) {
        axiom
            .<OWLAxiom>getAxiomWithoutAnnotations()
            .datatypesInSignature()
            .filter(type -> !Unsupported.isUnderstood(type))
            .forEach(type -> firstUse.merge(type, axiom, Comparators::min));
      }
    }
    firstUse.keySet().removeAll(defined);
    firstUse.forEach(
        (type, axiom) ->
            reporter.problem(
                CODE,
                Severity.NOTE,
                "The reasoner does not know the datatype %s, so it does not compare such values."
                    .formatted(type.getIRI()),
                Reasons.position(revision, axiom)));
  }
}
