package io.ontostream.core.reasoning;

import io.ontostream.core.ontology.axioms.Axioms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNaryClassAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * Classifies with the cheapest means that is complete: the told hierarchy, ELK, a survey, then
 * HermiT.
 */
public final class Classifier implements AutoCloseable {
  private static final Duration ALLOWED = Duration.ofSeconds(60);
  private static final Set<AxiomType<?>> EL_PROPERTY_AXIOMS =
      Set.of(
          AxiomType.SUB_OBJECT_PROPERTY,
          AxiomType.TRANSITIVE_OBJECT_PROPERTY,
          AxiomType.SUB_PROPERTY_CHAIN_OF,
          AxiomType.EQUIVALENT_OBJECT_PROPERTIES);

  private final Duration allowedToHermit;
  private @Nullable Elk elk;
  private Set<OWLAxiom> lastAxioms = Set.of();
  private @Nullable Classification last;

  /** For one revision after another, from one thread at a time. */
  public Classifier() {
    this(ALLOWED);
  }

  Classifier(Duration allowedToHermit) {
    this.allowedToHermit = allowedToHermit;
  }

  public static Classification classify(Collection<? extends OWLAxiom> axioms) {
    try (Classifier once = new Classifier()) {
      return once.next(axioms);
    }
  }

  /** The same result as {@link #classify}, for less work where few axioms have changed. */
  public Classification next(Collection<? extends OWLAxiom> given) {
    Set<OWLAxiom> axioms = Theory.bare(given);
    if (last == null || last.incomplete() != null || !axioms.equals(lastAxioms)) {
      last = withCheapestMeans(axioms);
      lastAxioms = axioms;
    }
    return last;
  }

  @Override
  public void close() {
    if (elk != null) {
      elk.close();
      elk = null;
    }
  }

  private Classification withCheapestMeans(Set<OWLAxiom> axioms) {
    if (axioms.stream().allMatch(Classifier::infersNothing)) {
      return new Classification(Hierarchy.told(axioms), Set.of(), false, null);
    }
    // ELK takes longer to start than HermiT takes over a small ontology.
    if (axioms.size() > 500 && axioms.stream().allMatch(Classifier::isEl)) {
      elk = elk == null ? new Elk() : elk;
      return elk.classify(axioms);
    }
    close();
    try {
      return withSurvey(axioms);
    } catch (GaveUp hermit) {
      try (Elk fallback = new Elk()) {
        return fallback
            .classify(axioms)
            .incompleteBecause(
                "HermiT gave up: "
                    + hermit.reason()
                    + ". Only what ELK proves is reported, and ELK skips 'only', 'or', inverses and counting.");
      }
    }
  }

  /** HermiT is given only the module of the classes that a survey leaves open. */
  private Classification withSurvey(Set<OWLAxiom> axioms) throws GaveUp {
    PlainSubtrees twigs = new PlainSubtrees(axioms);
    Survey survey =
        new Survey(twigs.rest(), twigs.trunk(), new Deadline(allowedToHermit).share(12));
    List<OWLClass> open = twigs.trunk().stream().filter(type -> !survey.settles(type)).toList();
    if (open.size() == twigs.trunk().size()) {
      Classification found = withHermit(twigs.rest(), open);
      return found.inconsistent() ? Classification.contradictory(axioms) : twigs.graftedOn(found);
    }
    Map<OWLClass, Set<OWLClass>> lineages = new HashMap<>(survey.lineages);
    Set<OWLClass> empty = new HashSet<>(survey.empty);
    String incomplete = null;
    if (!open.isEmpty()) {
      Classification found = withHermit(Modules.of(twigs.rest()).forSignature(open), open);
      empty.addAll(found.unsatisfiable());
      open.stream()
          .filter(type -> !empty.contains(type))
          .forEach(type -> lineages.put(type, found.hierarchy().lineage(type)));
      incomplete = found.incomplete();
    }
    return twigs.graftedOn(
        new Classification(Hierarchy.ofLineages(lineages), empty, false, incomplete));
  }

  private Classification withHermit(List<OWLAxiom> axioms, List<OWLClass> classes) throws GaveUp {
    Deadline deadline = new Deadline(allowedToHermit);
    LargeNumbers scaled =
        axioms.stream().anyMatch(LargeNumbers::occurIn) ? new LargeNumbers(axioms) : null;
    List<OWLAxiom> given = new ArrayList<>(scaled == null ? axioms : scaled.axioms());
    classes.forEach(type -> given.add(Axioms.FACTORY.getOWLDeclarationAxiom(type)));
    Classification found =
        Hermit.askPatiently(given, deadline, hermit -> Taxonomy.read(hermit, axioms));
    return found.inconsistent() || scaled == null || scaled.isExact()
        ? found
        : Recount.of(found, axioms, deadline);
  }

  /** With nothing negative and no class defined, every class has members and the told parents. */
  private static boolean infersNothing(OWLAxiom axiom) {
    return axiom instanceof OWLSubClassOfAxiom inclusion
        ? inclusion.getSubClass() instanceof OWLClass named
            && !named.isOWLThing()
            && Inclusions.isPositive(inclusion.getSuperClass())
        : isEl(axiom) && EL_PROPERTY_AXIOMS.contains(axiom.getAxiomType());
  }

  /** The part of OWL on which ELK is complete without conditions. */
  private static boolean isEl(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom inclusion) {
      return Inclusions.isPositive(inclusion.getSubClass())
          && Inclusions.isPositive(inclusion.getSuperClass());
    } else if (axiom instanceof OWLNaryClassAxiom sides) {
      return sides.classExpressions().allMatch(Inclusions::isPositive);
    } else if (axiom instanceof OWLObjectPropertyDomainAxiom domain) {
      return isEl(domain.asOWLSubClassOfAxiom());
    }
    return EL_PROPERTY_AXIOMS.contains(axiom.getAxiomType())
        && axiom.signature().noneMatch(OWLEntity::isBuiltIn)
        && !Axioms.write(axiom).contains("ObjectInverseOf(");
  }
}
