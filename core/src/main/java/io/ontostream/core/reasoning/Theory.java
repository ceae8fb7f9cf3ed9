package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;
import static io.ontostream.core.reasoning.Entailment.UNDECIDED;

import com.google.common.base.Suppliers;
import io.ontostream.core.ontology.Term;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** A few axioms, and what follows from them. For one thread at a time. */
public final class Theory {
  private static final Duration ALLOWED = Duration.ofSeconds(5);
  private static final Duration ALLOWED_TO_JUSTIFY = Duration.ofSeconds(30);
  private static final OWLClass ASKED = FACTORY.getOWLClass(LargeNumbers.FRESH + "asked");

  private final Set<OWLAxiom> axioms = new LinkedHashSet<>();
  private final Supplier<Shortcuts> shortcuts = Suppliers.memoize(() -> new Shortcuts(axioms));
  private boolean gaveUp;

  private Theory(Stream<? extends OWLAxiom> given) {
    given
        .filter(OWLAxiom::isLogicalAxiom)
        .forEach(axiom -> axioms.add(axiom.getAxiomWithoutAnnotations()));
  }

  public static Theory of(Collection<? extends OWLAxiom> axioms) {
    return new Theory(axioms.stream());
  }

  public static Theory of(Term term) {
    return new Theory(Stream.concat(term.axioms().stream(), term.context().stream()));
  }

  public Theory edited(Collection<? extends OWLAxiom> remove, Collection<? extends OWLAxiom> add) {
    Set<OWLAxiom> removed = of(remove).axioms;
    return new Theory(
        Stream.concat(axioms.stream().filter(axiom -> !removed.contains(axiom)), add.stream()));
  }

  /** Without their annotations. */
  public List<OWLAxiom> axioms() {
    return List.copyOf(axioms);
  }

  /** An inconsistent theory entails everything. */
  public Entailment entails(OWLAxiom axiom) {
    if (axioms.contains(axiom.getAxiomWithoutAnnotations())) {
      return ENTAILED;
    }
    Collection<OWLSubClassOfAxiom> inclusions = Inclusions.of(axiom);
    if (inclusions.isEmpty()) {
      return withHermit(
          axioms(),
          (scaled, deadline) ->
              Hermit.ask(
                  scaled, deadline, hermit -> !hermit.isConsistent() || hermit.isEntailed(axiom)));
    }
    Entailment all = ENTAILED;
    for (OWLSubClassOfAxiom inclusion : inclusions) {
      for (OWLClassExpression conjunct : Inclusions.conjuncts(inclusion.getSuperClass())) {
        Entailment one = includes(inclusion.getSubClass(), conjunct);
        if (one == NOT_ENTAILED) {
          return one;
        }
        all = one == ENTAILED ? all : one;
      }
    }
    return all;
  }

  public Entailment unsatisfiable(OWLClassExpression expression) {
    return includes(expression, FACTORY.getOWLNothing());
  }

  public Entailment inconsistent() {
    return unsatisfiable(FACTORY.getOWLThing());
  }

  /** A smallest set of the axioms that entails it; none where it is not shown to be entailed. */
  public List<OWLAxiom> justification(OWLAxiom axiom) {
    if (entails(axiom) != ENTAILED) {
      return List.of();
    }
    Deadline deadline = new Deadline(ALLOWED_TO_JUSTIFY);
    return Justifier.among(
        axioms(), some -> !deadline.passed() && of(some).entails(axiom) == ENTAILED);
  }

  private Entailment includes(OWLClassExpression sub, OWLClassExpression sup) {
    Entailment quick = shortcuts.get().includes(sub, sup);
    return quick == UNDECIDED ? askHermit(sub, sup) : quick;
  }

  Entailment askHermit(OWLClassExpression sub, OWLClassExpression sup) {
    List<OWLAxiom> asked = new ArrayList<>(axioms);
    asked.add(FACTORY.getOWLSubClassOfAxiom(ASKED, sub));
    if (!sup.isOWLNothing()) {
      asked.add(FACTORY.getOWLSubClassOfAxiom(ASKED, sup.getObjectComplementOf()));
    }
    return withHermit(
        asked,
        (scaled, deadline) ->
            Hermit.ask(
                scaled,
                deadline,
                hermit -> !hermit.isConsistent() || !hermit.isSatisfiable(ASKED)));
  }

  private interface Proof {
    boolean exists(List<OWLAxiom> axioms, Deadline deadline) throws GaveUp;
  }

  /** After one failure HermiT is not asked again, so that a term costs one deadline at most. */
  private Entailment withHermit(List<OWLAxiom> all, Proof proof) {
    if (gaveUp) {
      return UNDECIDED;
    }
    LargeNumbers scaled =
        all.stream().anyMatch(LargeNumbers::occurIn) ? new LargeNumbers(all) : null;
    try {
      if (proof.exists(scaled == null ? all : scaled.axioms(), new Deadline(ALLOWED))) {
        return ENTAILED;
      }
      boolean refuted =
          scaled == null
              || scaled.isExact()
              || !proof.exists(scaled.withFewValues(), new Deadline(ALLOWED));
      return refuted ? NOT_ENTAILED : UNDECIDED;
    } catch (GaveUp failure) {
      gaveUp = true;
      return UNDECIDED;
    }
  }
}
