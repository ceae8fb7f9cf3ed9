package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.review.checks.housekeeping.Rule.named;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.OntologyHeader;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.core.review.repairs.Repairs;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * An axiom uses a retired term, or a retired class has kept its axioms.
 *
 * @param ofClasses whether it looks for retired classes, or for all other retired terms
 */
record DeprecatedTerm(boolean ofClasses) implements OntologyCheck, RevisionCheck {
  static final List<DeprecatedTerm> ALL =
      List.of(new DeprecatedTerm(true), new DeprecatedTerm(false));

  @Override
  public String id() {
    return ofClasses ? "deprecated_class_reference" : "deprecated_property_reference";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>(0);
    boolean toTheLetter = ontology.rules().holdsToTheLetter(id());
    for (OWLAxiom axiom : term.axioms()) {
      List<Description> retired =
          Axioms.entities(axiom.getAxiomWithoutAnnotations()).stream()
              .map(ontology::describe)
              .filter(Description::isDeprecated)
              .sorted(Comparator.comparing(Description::entity, Description.ORDER))
              .toList();
      if (!Iterables.any(retired, old -> old.entity().isOWLClass() == ofClasses)
          || (axiom instanceof OWLPropertyAssertionAxiom<?, ?> fact
              && fact.getSubject().isNamed()
              && !fact.getSubject().equals(term.entity()))) {
        continue;
      }
      if (!term.isDeprecated() && !declaresSynonyms(axiom)) {
        retired.stream()
            .filter(old -> old.entity().isOWLClass() == ofClasses)
            .forEach(old -> defects.add(use(axiom, old, retired, ontology)));
      } else if (toTheLetter && isLeftOver(term, axiom, retired, ontology)) {
        defects.add(leftOver(term, axiom));
      }
    }
    if (!ofClasses && ontology.rules().asksFor(id())) {
      defects.addAll(annotationUses(term, ontology));
    }
    return defects;
  }

  /** Of the sides of one axiom a live one is told, and otherwise the first. */
  private static boolean isLeftOver(
      Description term, OWLAxiom axiom, List<Description> retired, Lookup ontology) {
    if (axiom instanceof OWLSubClassOfAxiom under
        && under.getSuperClass() instanceof OWLClass parent
        && (parent.isOWLThing() || parent.getIRI().equals(ObsoletionRules.OBSOLETE_CLASS))) {
      return false;
    }
    Optional<OWLEntity> told =
        Owners.of(axiom).stream()
            .map(ontology::describe)
            .filter(Description::own)
            .min(
                Comparator.comparing(Description::isDeprecated)
                    .thenComparing(Description::entity, Description.ORDER))
            .map(Description::entity);
    return told.equals(Optional.of(term.entity()))
        && (term.entity().isOWLClass() || Iterables.any(retired, old -> !old.equals(term)));
  }

  private static Defect leftOver(Description term, OWLAxiom axiom) {
    if (declaresSynonyms(axiom)) {
      return Rule.note(
          axiom,
          "This equates a deprecated term with another. OBO's tools expect IAO:0100001 for that.");
    }
    Defect defect =
        Rule.slip(axiom, "It is deprecated, but still has this axiom. Remove it.")
            .withRepair(new Edit(List.of(axiom), List.of()));
    return term.entity().isOWLClass() ? defect : defect.asNote();
  }

  /** A replacement is named by the retired term itself. What is only removed may be missed. */
  @Override
  public boolean isCertain(Edit repair) {
    return !repair.add().isEmpty();
  }

  /** The header belongs to no term. */
  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    if (ofClasses || !revision.rules().asksFor(id())) {
      return;
    }
    for (OntologyHeader header : revision.ontology().headers()) {
      var at = new Position(header.file(), header.line(), header.line());
      retiredProperties(header.annotations().stream(), revision::describe)
          .map(old -> "An ontology's header uses %s, which is deprecated.".formatted(named(old)))
          .forEach(message -> reporter.problem(Code.DEPRECATED_TERM, Severity.NOTE, message, at));
    }
  }

  private static List<Defect> annotationUses(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>(0);
    for (OWLAxiom axiom : Iterables.concat(term.annotations(), term.axioms())) {
      Stream<OWLAnnotation> own =
          axiom instanceof OWLAnnotationAssertionAxiom said
              ? Stream.of(said.getAnnotation())
              : Stream.empty();
      retiredProperties(Stream.concat(own, axiom.annotations()), ontology::describe)
          .forEach(old -> defects.add(annotated(axiom, old)));
    }
    return defects;
  }

  private static Stream<Description> retiredProperties(
      Stream<OWLAnnotation> annotations, Function<OWLEntity, Description> describe) {
    return annotations
        .map(OWLAnnotation::getProperty)
        .map(describe)
        .filter(Description::isDeprecated)
        .distinct();
  }

  private static Defect annotated(OWLAxiom axiom, Description old) {
    String message = "It is annotated with %s, which is deprecated.".formatted(named(old));
    return Defect.certain(Code.DEPRECATED_TERM, Severity.WARNING, axiom, message)
        .withVariant(old.entity().toStringID())
        .asNote();
  }

  /** Each retired name has a finding of its own, but one repair replaces them all. */
  private static Defect use(
      OWLAxiom axiom, Description old, List<Description> retired, Lookup ontology) {
    Map<OWLEntity, IRI> replacements = new HashMap<>();
    for (Description each : retired) {
      replacement(each, ontology)
          .ifPresent(successor -> replacements.put(each.entity(), successor.entity().getIRI()));
    }
    String message =
        "It uses %s, which is deprecated.".formatted(named(old))
            + replacement(old, ontology).map(one -> " Use " + named(one) + " instead.").orElse("");
    return Defect.certain(Code.DEPRECATED_TERM, Severity.WARNING, axiom, message)
        .withVariant(old.entity().toStringID())
        .withRepair(
            replacements.size() < retired.size() ? null : Repairs.renaming(axiom, replacements));
  }

  private static Optional<Description> replacement(Description old, Lookup ontology) {
    return Said.by(old, ObsoletionRules.SUCCESSORS).stream()
        .map(Said::target)
        .sorted()
        .<OWLEntity>map(iri -> FACTORY.getOWLEntity(old.entity().getEntityType(), iri))
        .map(ontology::describe)
        .filter(
            successor ->
                !successor.isDeprecated() && (successor.declared() || !IdRules.isBare(successor)))
        .findFirst();
  }

  /** Declaring the old name equal to the new is how a term is retired gently. */
  private static boolean declaresSynonyms(OWLAxiom axiom) {
    return axiom.isOfType(
            AxiomType.EQUIVALENT_CLASSES,
            AxiomType.EQUIVALENT_OBJECT_PROPERTIES,
            AxiomType.EQUIVALENT_DATA_PROPERTIES)
        && axiom.nestedClassExpressions().noneMatch(OWLClassExpression::isAnonymous);
  }
}
