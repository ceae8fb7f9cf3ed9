package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;
import static io.ontostream.core.reasoning.Entailment.UNDECIDED;

import com.google.common.collect.Sets;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reasoning.isolation.Isolation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** A few axioms, and what follows from them. For one thread at a time. */
public final class Theory {
  private static final Duration ALLOWED = Duration.ofSeconds(5);
  private static final Duration ALLOWED_TO_JUSTIFY = Duration.ofSeconds(30);
  private static final OWLClass ASKED = FACTORY.getOWLClass(LargeNumbers.FRESH + "asked");

  private final Set<OWLAxiom> axioms;
  private final Shortcuts shortcuts;
  private boolean gaveUp;
  private boolean triesRealNumbers = true;
  private boolean provedByRealNumbers;

  private Theory(Set<OWLAxiom> axioms, Shortcuts shortcuts) {
    this.axioms = axioms;
    this.shortcuts = shortcuts;
  }

  private Theory(Set<OWLAxiom> axioms) {
    this(axioms, new Shortcuts(axioms));
  }

  public static Theory of(Collection<? extends OWLAxiom> axioms) {
    return new Theory(bare(axioms));
  }

  public static Theory of(Term term) {
    return of(term.allAxioms());
  }

  public Theory edited(Collection<? extends OWLAxiom> remove, Collection<? extends OWLAxiom> add) {
    return new Theory(Sets.union(Sets.difference(axioms, bare(remove)), bare(add)));
  }

  /** For another asker: it keeps what was worked out, and has a deadline of its own to spend. */
  public Theory afresh() {
    return new Theory(axioms, shortcuts);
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
                  scaled,
                  deadline,
                  hermit -> !hermit.isConsistent() || hermit.isEntailed(Hermit.readable(axiom))));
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
        axioms(), some -> !deadline.passed() && part(some).entails(axiom) == ENTAILED);
  }

  /**
   * Real numbers are slow to refute, and a proof that did without them needs none to be cut down.
   */
  private Theory part(Collection<OWLAxiom> some) {
    Theory part = of(some);
    part.triesRealNumbers = provedByRealNumbers;
    return part;
  }

  private Entailment includes(OWLClassExpression sub, OWLClassExpression sup) {
    Entailment quick = shortcuts.includes(sub, sup);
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

  /** The logical ones, without their annotations. */
  static Set<OWLAxiom> bare(Collection<? extends OWLAxiom> given) {
    Set<OWLAxiom> bare = Sets.newLinkedHashSetWithExpectedSize(given.size());
    for (OWLAxiom axiom : given) {
      if (axiom.isLogicalAxiom()) {
        bare.add(axiom.getAxiomWithoutAnnotations());
      }
    }
    return bare;
  }

  /** After one failure HermiT is not asked again, so that a term costs one deadline at most. */
  private Entailment withHermit(List<OWLAxiom> all, Trial.Proof proof) {
    if (gaveUp) {
      return UNDECIDED;
    }
    Trial.Result result = Isolation.run(new Trial(all, proof, triesRealNumbers), all, ALLOWED);
    gaveUp = result.gaveUp();
    provedByRealNumbers |= result.byRealNumbers() && result.entailment() == ENTAILED;
    return result.entailment();
  }
}
