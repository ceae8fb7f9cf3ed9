package io.ontostream.core.answering.terms;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;

/** Answers yes, no or not stated. "No" needs a proof of the opposite. */
final class Subsumptions {
  /** Bounds the reasoner's work for one question. The nearest terms come first. */
  private static final int MAX_TERMS = 300;

  private final TermIndex terms;

  Subsumptions(TermIndex terms) {
    this.terms = terms;
  }

  Optional<Deduction> isA(OWLEntity subject, OWLClass type) {
    List<OWLEntity> both = List.of(subject, type);
    return terms.taxonomy().lineage(subject).contains(type)
        ? Optional.of(because("yes", both, chain(subject, type)))
        : decide(subject, type, both);
  }

  Optional<Deduction> same(Named first, Named second) {
    if (!(first.written() instanceof OWLClass one && second.written() instanceof OWLClass other)) {
      return Optional.empty();
    }
    if (terms.taxonomy().equivalents(one).contains(other)) {
      return Optional.of(
          because(
              "yes",
              List.of(first.term()),
              one.equals(other)
                  ? List.of()
                  : List.of(FACTORY.getOWLEquivalentClassesAxiom(one, other))));
    }
    return isA(one, other)
        .map(
            found ->
                found.answer().equals("yes")
                    ? new Deduction(
                        "not stated", found.explanation(), found.terms(), found.axioms())
                    : found);
  }

  /** Whether the subject is of a type; nothing where the reasoner gave up. */
  Optional<Deduction> decide(OWLEntity subject, OWLClassExpression type, List<OWLEntity> cited) {
    OWLAxiom claim = claim(subject, type);
    OWLAxiom opposite = claim(subject, type.getObjectComplementOf());
    Theory theory = Theory.of(around(claim));
    Entailment yes = theory.entails(claim);
    Entailment no = theory.entails(opposite);
    // Both follow only for a class that can have no members, of which nothing can be said.
    if (yes == Entailment.UNDECIDED || no == Entailment.UNDECIDED) {
      return Optional.empty();
    } else if (yes == Entailment.ENTAILED) {
      return no == Entailment.ENTAILED
          ? Optional.empty()
          : Optional.of(because("yes", cited, theory.justification(claim)));
    } else if (no == Entailment.ENTAILED) {
      return Optional.of(because("no", cited, theory.justification(opposite)));
    }
    List<OWLAxiom> known = terms.axioms(List.of(subject));
    return Optional.of(
        new Deduction(
            "not stated",
            "The ontology neither says so nor rules it out. " + terms.english(known),
            cited,
            known));
  }

  private Deduction because(String answer, List<OWLEntity> cited, List<OWLAxiom> axioms) {
    return new Deduction(answer, terms.english(axioms), cited, axioms);
  }

  /** The steps of the classified hierarchy that lead from a class up to another. */
  private List<OWLAxiom> chain(OWLEntity subject, OWLClass type) {
    Taxonomy taxonomy = terms.taxonomy();
    List<OWLAxiom> steps = new ArrayList<>();
    Set<OWLEntity> seen = new HashSet<>(taxonomy.equivalents(type));
    for (OWLEntity at = subject; seen.add(at); ) {
      OWLEntity next =
          taxonomy.parents(at).stream()
              .filter(parent -> taxonomy.lineage(parent).contains(type))
              .findFirst()
              .orElse(type);
      steps.add(FACTORY.getOWLSubClassOfAxiom(at.asOWLClass(), next.asOWLClass()));
      at = next;
    }
    return steps;
  }

  /** The axioms of the terms that a claim names, of those that these name, and so on. */
  private List<OWLAxiom> around(OWLAxiom claim) {
    List<OWLAxiom> axioms = new ArrayList<>();
    Set<OWLEntity> seen = new HashSet<>();
    List<OWLEntity> layer = claim.signature().filter(seen::add).toList();
    while (!layer.isEmpty() && seen.size() <= MAX_TERMS) {
      List<OWLAxiom> stated = terms.axioms(layer);
      axioms.addAll(stated);
      layer = stated.stream().flatMap(OWLAxiom::signature).filter(seen::add).toList();
    }
    return axioms;
  }

  private static OWLAxiom claim(OWLEntity subject, OWLClassExpression type) {
    return subject.isOWLClass()
        ? FACTORY.getOWLSubClassOfAxiom(subject.asOWLClass(), type)
        : FACTORY.getOWLClassAssertionAxiom(type, subject.asOWLNamedIndividual());
  }
}
