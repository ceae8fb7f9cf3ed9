package io.ontostream.core.reasoning;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.project.Reasoning;
import java.util.Collection;
import java.util.List;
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
  /** A survey that needs more than this part of the time is unlikely to end at all. */
  private static final int SURVEYS_SHARE = 12;

  private static final Set<AxiomType<?>> EL_PROPERTY_AXIOMS =
      Set.of(
          AxiomType.SUB_OBJECT_PROPERTY,
          AxiomType.TRANSITIVE_OBJECT_PROPERTY,
          AxiomType.SUB_PROPERTY_CHAIN_OF,
          AxiomType.EQUIVALENT_OBJECT_PROPERTIES);

  private @Nullable Elk elk;
  private Set<OWLAxiom> lastAxioms = Set.of();
  private Reasoning lastReasoning = Reasoning.UNSET;
  private @Nullable Classification last;
  private @Nullable Remainder lastRemainder;
  private Remainder.@Nullable Outcome lastOutcome;

  public static Classification classify(Collection<? extends OWLAxiom> axioms) {
    return classify(axioms, Reasoning.UNSET);
  }

  public static Classification classify(
      Collection<? extends OWLAxiom> axioms, Reasoning reasoning) {
    try (Classifier once = new Classifier()) {
      return once.next(axioms, reasoning);
    }
  }

  /**
   * The same result as {@link #classify}, for less work where few axioms have changed. For one
   * thread at a time.
   */
  public Classification next(Collection<? extends OWLAxiom> given, Reasoning reasoning) {
    Set<OWLAxiom> axioms = Theory.bare(given);
    if (last == null
        || last.incomplete() != null
        || !reasoning.equals(lastReasoning)
        || !axioms.equals(lastAxioms)) {
      last = withCheapestMeans(axioms, reasoning);
      lastAxioms = axioms;
      lastReasoning = reasoning;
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

  private Classification withCheapestMeans(Set<OWLAxiom> axioms, Reasoning reasoning) {
    if (axioms.stream().allMatch(Classifier::infersNothing)) {
      return Classification.complete(Hierarchy.told(axioms), Set.of());
    }
    // ELK takes longer to start than HermiT takes over a small ontology.
    if (reasoning.choice() == Reasoning.Choice.ELK
        || (reasoning.choice() == Reasoning.Choice.AUTO
            && axioms.size() > 500
            && axioms.stream().allMatch(Classifier::isEl))) {
      elk = elk == null ? new Elk() : elk;
      return elk.classify(axioms, new Deadline(Comparators.max(Elk.ALLOWED, reasoning.allowed())));
    }
    close();
    PlainSubtrees twigs = new PlainSubtrees(axioms);
    Placements placed = null;
    boolean consistent = false;
    if (reasoning.choice() == Reasoning.Choice.AUTO) {
      Deadline deadline = new Deadline(reasoning.allowed());
      placed = Survey.of(twigs.rest(), twigs.trunk(), deadline.share(SURVEYS_SHARE));
      consistent = placed != null;
      List<OWLAxiom> nameless = consistent ? null : Nameless.of(twigs.rest());
      if (nameless != null) {
        placed = Survey.of(nameless, twigs.trunk(), deadline.share(SURVEYS_SHARE));
      }
    }
    Classification found =
        withHermit(twigs, placed == null ? new Placements() : placed, consistent, reasoning);
    return found == null ? Classification.contradictory(axioms) : twigs.graftedOn(found);
  }

  /**
   * HermiT is given only the module of the classes that are still open, and is not asked again
   * while that stays the same. Null where the ontology is inconsistent.
   */
  private @Nullable Classification withHermit(
      PlainSubtrees twigs, Placements placed, boolean consistent, Reasoning reasoning) {
    List<OWLClass> open = placed.open(twigs.trunk());
    if (open.isEmpty() && consistent) {
      return Classification.complete(Hierarchy.ofLineages(placed.lineages), placed.empty);
    }
    Remainder remainder =
        new Remainder(
            ImmutableSet.copyOf(Modules.of(twigs.rest()).forSignature(open)),
            ImmutableSet.copyOf(ImmutableList.sortedCopyOf(open)),
            consistent,
            reasoning.allowed());
    if (lastOutcome == null || !remainder.equals(lastRemainder)) {
      lastOutcome = remainder.settle(placed);
      lastRemainder = Thread.currentThread().isInterrupted() ? null : remainder;
    }
    if (lastOutcome.inconsistent()) {
      return null;
    }
    placed.addAll(lastOutcome.placed());
    return new Classification(
        Hierarchy.ofLineages(placed.lineages),
        placed.empty,
        false,
        lastOutcome.gap(),
        lastOutcome.open());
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
  public static boolean isEl(OWLAxiom axiom) {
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
