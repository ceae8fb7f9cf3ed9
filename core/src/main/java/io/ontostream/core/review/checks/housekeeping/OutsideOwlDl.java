package io.ontostream.core.review.checks.housekeeping;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reasoning.Inclusions;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.RevisionCheck;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAxiom;
import org.semanticweb.owlapi.model.OWLDatatypeDefinitionAxiom;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLHasKeyAxiom;
import org.semanticweb.owlapi.model.OWLPropertyAxiom;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;
import org.semanticweb.owlapi.profiles.OWLProfileViolation;
import org.semanticweb.owlapi.vocab.OWL2Datatype;

/**
 * An axiom that OWL 2 DL forbids, by the OWL API's reading of the standard. Undeclared names,
 * illegal punning and what reasoners refuse outright have checks of their own.
 */
public final class OutsideOwlDl implements RevisionCheck {
  public static final String ID = "outside_owl_dl";

  private static final Pattern REPORTED_ELSEWHERE =
      Pattern.compile(
          "UseOfUndeclared.*|UseOfNonSimple.*|IllegalPunning|DatatypeIRIAlso.*|Insufficient.*");
  private static final Pattern WORD_START =
      Pattern.compile("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    Set<OWLEntity> odd =
        revision.entities().stream()
            .map(Description::entity)
            .filter(entity -> !entity.isOWLDatatype() && !entity.isOWLAnnotationProperty())
            .filter(
                entity -> entity.getIRI().isReservedVocabulary() || !entity.getIRI().isAbsolute())
            .collect(toSet());
    List<OWLAxiom> suspects =
        revision.reasonedAxioms().stream()
            .filter(
                axiom ->
                    mayBreakTheProfile(axiom)
                        || (!odd.isEmpty() && !Collections.disjoint(odd, Axioms.entities(axiom))))
            .<OWLAxiom>map(axiom -> axiom.getAxiomWithoutAnnotations())
            // The OWL API's test throws on a bound of a datatype that OWL 2 lacks, such as a date.
            .filter(
                axiom ->
                    Axioms.parts(axiom, OWLDatatypeRestriction.class)
                        .allMatch(
                            bounded -> OWL2Datatype.isBuiltIn(bounded.getDatatype().getIRI())))
            .toList();
    if (suspects.isEmpty()) {
      return;
    }
    SetMultimap<OWLAxiom, String> faults = MultimapBuilder.treeKeys().treeSetValues().build();
    for (OWLProfileViolation violation :
        new OWL2DLProfile().checkOntology(Axioms.ontology(suspects)).getViolations()) {
      String kind = violation.getClass().getSimpleName();
      if (!REPORTED_ELSEWHERE.matcher(kind).matches() && violation.getAxiom() != null) {
        faults.put(
            violation.getAxiom(), Ascii.toLowerCase(WORD_START.matcher(kind).replaceAll(" ")));
      }
    }
    faults
        .asMap()
        .forEach(
            (axiom, kinds) ->
                Owners.of(axiom).stream()
                    .filter(revision.ontology()::isOwn)
                    .min(Description.ORDER)
                    .ifPresent(owner -> reporter.defect(owner, defect(axiom, kinds))));
  }

  /** With ordinary names, only what is said of properties and of data can. */
  private static boolean mayBreakTheProfile(OWLAxiom axiom) {
    return axiom instanceof OWLPropertyAxiom
        || axiom instanceof OWLDatatypeDefinitionAxiom
        || axiom instanceof OWLHasKeyAxiom
        || (axiom instanceof OWLClassAxiom
            && !Inclusions.rulesNothingOut(axiom)
            && axiom.dataPropertiesInSignature().findAny().isPresent());
  }

  /** Reasoners bear with most of these, but with no cycle of chains or of datatypes. */
  private static Defect defect(OWLAxiom axiom, Collection<String> kinds) {
    String message = "OWL 2 DL forbids this axiom: %s.".formatted(String.join("; ", kinds));
    return message.contains("cycle") ? Rule.slip(axiom, message) : Rule.note(axiom, message);
  }
}
