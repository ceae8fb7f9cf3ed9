package io.ontostream.core.reasoning;

import io.ontostream.core.ontology.Term;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.HermiT.ReasonerFactory;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLOntologyCreationException;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** A few axioms, and what follows from them. For one thread at a time. */
public final class Theory {
  private final Set<OWLAxiom> axioms = new LinkedHashSet<>();
  private @Nullable OWLReasoner reasoner;

  private Theory(Stream<? extends OWLAxiom> given) {
    given.filter(OWLAxiom::isLogicalAxiom).forEach(a -> axioms.add(a.getAxiomWithoutAnnotations()));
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
        Stream.concat(axioms.stream().filter(a -> !removed.contains(a)), add.stream()));
  }

  public List<OWLAxiom> axioms() {
    return List.copyOf(axioms);
  }

  public Entailment entails(OWLAxiom axiom) {
    return axioms.contains(axiom.getAxiomWithoutAnnotations())
        ? Entailment.ENTAILED
        : ask(r -> r.isEntailed(axiom));
  }

  public Entailment unsatisfiable(OWLClassExpression expression) {
    return ask(r -> !r.isSatisfiable(expression));
  }

  public Entailment inconsistent() {
    return ask(r -> false);
  }

  private Entailment ask(Predicate<OWLReasoner> question) {
    try {
      if (reasoner == null) {
        reasoner =
            new ReasonerFactory()
                .createReasoner(OWLManager.createOWLOntologyManager().createOntology(axioms));
      }
      OWLReasoner r = reasoner;
      return new Deadline(Duration.ofSeconds(5)).run(r, () -> !r.isConsistent() || question.test(r))
          ? Entailment.ENTAILED
          : Entailment.NOT_ENTAILED;
    } catch (GaveUp | OWLOntologyCreationException | RuntimeException failure) {
      return Entailment.UNDECIDED;
    }
  }
}
