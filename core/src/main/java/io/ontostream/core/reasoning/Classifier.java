package io.ontostream.core.reasoning;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.UNDECIDED;

import io.ontostream.core.ontology.Axioms;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.elk.owlapi.ElkReasonerFactory;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNaryClassAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.reasoner.InferenceType;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** Classifies with the cheapest means that is complete: the told hierarchy, ELK, then HermiT. */
public final class Classifier {
  private static final Duration ALLOWED = Duration.ofSeconds(60);
  private static final Set<AxiomType<?>> EL_PROPERTY_AXIOMS =
      Set.of(
          AxiomType.SUB_OBJECT_PROPERTY,
          AxiomType.TRANSITIVE_OBJECT_PROPERTY,
          AxiomType.SUB_PROPERTY_CHAIN_OF,
          AxiomType.EQUIVALENT_OBJECT_PROPERTIES);

  private Classifier() {}

  public static Classification classify(Collection<? extends OWLAxiom> axioms) {
    return classify(axioms, ALLOWED);
  }

  static Classification classify(Collection<? extends OWLAxiom> given, Duration allowedToHermit) {
    List<OWLAxiom> axioms =
        given.stream().filter(OWLAxiom::isLogicalAxiom).map(OWLAxiom.class::cast).toList();
    if (axioms.stream().allMatch(Classifier::infersNothing)) {
      return new Classification(Hierarchy.told(axioms), Set.of(), false, null);
    }
    // ELK takes longer to start than HermiT takes over a small ontology.
    if (axioms.size() > 500 && axioms.stream().allMatch(Classifier::isEl)) {
      return withElk(axioms, null);
    }
    try {
      return withHermit(axioms, new Deadline(allowedToHermit));
    } catch (GaveUp hermit) {
      return withElk(
          axioms,
          "HermiT gave up: "
              + hermit.reason()
              + ". Only what ELK proves is reported, and ELK skips 'only', 'or', inverses and counting.");
    }
  }

  private static Classification withHermit(List<OWLAxiom> axioms, Deadline deadline) throws GaveUp {
    List<OWLAxiom> counting = axioms.stream().filter(LargeNumbers::occurIn).sorted().toList();
    if (counting.isEmpty()) {
      return Hermit.ask(axioms, deadline, reasoner -> read(reasoner, axioms));
    }
    LargeNumbers scaled = new LargeNumbers(axioms);
    Classification found =
        Hermit.ask(scaled.axioms(), deadline, reasoner -> read(reasoner, axioms));
    if (found.inconsistent() || scaled.isExact()) {
      return found;
    }
    // Each class that a large number reaches is tried again with the real numbers.
    Set<OWLClass> empty = new HashSet<>(found.unsatisfiable());
    Modules modules = Modules.of(axioms);
    for (OWLClass type :
        axioms.stream().flatMap(OWLAxiom::classesInSignature).distinct().sorted().toList()) {
      List<OWLAxiom> module = modules.forSignature(List.of(type));
      if (!type.isOWLNothing()
          && !empty.contains(type)
          && !Collections.disjoint(module, counting)) {
        Entailment answer = deadline.passed() ? UNDECIDED : Theory.of(module).unsatisfiable(type);
        if (answer == UNDECIDED) {
          return new Classification(
              found.hierarchy(),
              empty,
              false,
              "The reasoner could not settle the large numbers that bear on "
                  + type.getIRI()
                  + ".");
        } else if (answer == ENTAILED) {
          empty.add(type);
        }
      }
    }
    return new Classification(found.hierarchy(), empty, false, null);
  }

  private static Classification withElk(List<OWLAxiom> axioms, @Nullable String incomplete) {
    OWLReasoner elk = new ElkReasonerFactory().createReasoner(Axioms.ontology(axioms));
    try {
      return new Deadline(ALLOWED.multipliedBy(5))
          .run(elk, () -> read(elk, axioms))
          .incompleteBecause(incomplete);
    } catch (GaveUp failure) {
      return new Classification(
          Hierarchy.told(axioms), Set.of(), false, "ELK gave up: " + failure.reason() + ".");
    } finally {
      elk.dispose();
    }
  }

  private static Classification read(OWLReasoner reasoner, List<OWLAxiom> axioms) {
    if (!reasoner.isConsistent()) {
      return new Classification(Hierarchy.told(axioms), Set.of(), true, null);
    }
    reasoner.precomputeInferences(InferenceType.CLASS_HIERARCHY);
    Set<OWLClass> empty =
        reasoner
            .getUnsatisfiableClasses()
            .entities()
            .filter(Classifier::isReal)
            .collect(Collectors.toSet());
    Map<OWLClass, List<OWLClass>> edges = new HashMap<>();
    for (OWLClass type : reasoner.getRootOntology().getClassesInSignature()) {
      if (isReal(type) && !empty.contains(type)) {
        Set<OWLClass> above =
            Reach.<OWLClass>from(
                nearest(reasoner, type),
                each -> isReal(each) ? List.of() : nearest(reasoner, each));
        edges.put(type, above.stream().filter(each -> isReal(each) && !each.equals(type)).toList());
      }
    }
    return new Classification(new Hierarchy(edges), empty, false, null);
  }

  private static List<OWLClass> nearest(OWLReasoner reasoner, OWLClass type) {
    return Stream.concat(
            reasoner.getEquivalentClasses(type).entities(),
            reasoner.getSuperClasses(type, true).entities())
        .toList();
  }

  private static boolean isReal(OWLClass type) {
    return !type.isBuiltIn() && !type.getIRI().toString().startsWith(LargeNumbers.FRESH);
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
