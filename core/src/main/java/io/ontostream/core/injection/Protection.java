package io.ontostream.core.injection;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.questions.AcceptedQuestions;
import io.ontostream.core.reasoning.Modules;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.Reviewer;
import io.ontostream.events.Finding;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Tries faults one at a time against a project's own definitions and accepted questions. */
public final class Protection {
  /** How many of a term's faults raised a new warning or error, broke a question, or did either. */
  public record Tally(
      String term, String label, int planted, int byReview, int byQuestions, int caught) {
    /** Whether it could go wrong in some way, and nothing would notice any of them. */
    public boolean unprotected() {
      return planted > 0 && caught == 0;
    }
  }

  private final Recipe recipe;
  private final AcceptedQuestions accepted;
  private final Reviewer reviewer = new Reviewer();

  /** All that the answers to the accepted questions can depend on. */
  private final Set<OWLAxiom> module;

  private final Set<OWLEntity> moduleSignature;
  private final Set<Integer> alreadyBroken;

  public Protection(Recipe recipe, LoadedOntology ontology, AcceptedQuestions accepted) {
    this.recipe = recipe;
    this.accepted = accepted;
    Set<OWLEntity> asked = accepted.axioms().stream().flatMap(OWLAxiom::signature).collect(toSet());
    this.module =
        accepted.axioms().isEmpty()
            ? Set.of()
            : Modules.of(ontology.merged().getLogicalAxioms()).forSignature(asked).stream()
                .<OWLAxiom>map(axiom -> axiom.getAxiomWithoutAnnotations())
                .collect(ImmutableSet.toImmutableSet());
    this.moduleSignature =
        Sets.union(module, accepted.axioms()).stream()
            .flatMap(OWLAxiom::signature)
            .collect(toSet());
    this.alreadyBroken = broken(Theory.of(module));
  }

  /** Plants one fault of each of the recipe's kinds in each axiom that can take it. */
  public Tally of(Term term) {
    Faults faults = new Faults(term, recipe.randomFor(term));
    Theory sound = Theory.of(term);
    Set<String> known = alarms(term);
    int planted = 0;
    int byReview = 0;
    int byQuestions = 0;
    int caught = 0;
    // The definitions stay the authors' own, so no statement can be left out of one.
    for (Code kind : Sets.difference(recipe.kinds(), Set.of(Code.UNDEFINED_AXIOM))) {
      Set<OWLAxiom> tried = new HashSet<>();
      for (Fault fault : faults.of(kind)) {
        Injection injection = new Injection(term, List.of(fault), recipe.seed());
        if (!tried.contains(fault.target()) && injection.isEffective(sound)) {
          tried.add(fault.target());
          boolean flagged = !known.containsAll(alarms(injection.committed()));
          boolean breaks = breaksAQuestion(term, fault.edit());
          planted++;
          byReview += flagged ? 1 : 0;
          byQuestions += breaks ? 1 : 0;
          caught += flagged || breaks ? 1 : 0;
        }
      }
    }
    return new Tally(
        term.entity().toStringID(), term.label(), planted, byReview, byQuestions, caught);
  }

  private boolean breaksAQuestion(Term term, Edit edit) {
    boolean touches =
        edit.remove().stream().anyMatch(module::contains)
            || edit.add().stream().flatMap(OWLAxiom::signature).anyMatch(moduleSignature::contains);
    if (!touches) {
      return false;
    }
    // A wrong axiom may name entities outside the module; the term's context covers those.
    Theory faulty =
        Theory.of(module).edited(List.of(), term.context()).edited(edit.remove(), edit.add());
    return !alreadyBroken.containsAll(broken(faulty));
  }

  private Set<Integer> broken(Theory theory) {
    return accepted.run(theory::entails).stream()
        .filter(problem -> problem.getSeverity() == Severity.ERROR)
        .map(Problem::getLine)
        .collect(toSet());
  }

  private Set<String> alarms(Term term) {
    return reviewer.review(term).findings().stream()
        .filter(finding -> finding.getSeverity() != Severity.NOTE)
        .map(Finding::getId)
        .collect(toSet());
  }
}
