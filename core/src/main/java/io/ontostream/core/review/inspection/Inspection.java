package io.ontostream.core.review.inspection;

import com.google.common.collect.ClassToInstanceMap;
import com.google.common.collect.MutableClassToInstanceMap;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;

/**
 * One term under review, with what its texts claim. It remembers whether the reasoner gave up on
 * any question put through it, so that no check can mistake a timeout for a pass.
 */
public final class Inspection {
  private final Term term;
  private final Theory theory;
  private final List<Claim> claims;
  private final ClassToInstanceMap<Object> shared = MutableClassToInstanceMap.create();
  private final List<Found> found = new ArrayList<>();
  private @Nullable ToldIndex outline;
  private boolean undecided;

  public Inspection(Term term, List<Claim> claims) {
    this(term, Theory.of(term), claims);
  }

  public Inspection(Term term, Theory theory, List<Claim> claims) {
    this.term = term;
    this.theory = theory;
    this.claims = List.copyOf(claims);
  }

  /** Runs the checks in their order, and gives all that was found so far. */
  public List<Found> run(List<? extends TermCheck> checks) {
    for (TermCheck check : checks) {
      check.defects(this).forEach(defect -> found.add(new Found(check.id(), defect)));
    }
    return List.copyOf(found);
  }

  /** What earlier checks found, for a check that only speaks where they did not. */
  public List<Defect> earlierDefects() {
    return found.stream().map(Found::defect).toList();
  }

  /** Work that several checks need, done once for the term. */
  public <T> T shared(Class<T> type, Function<Inspection, T> work) {
    T known = shared.getInstance(type);
    if (known == null) {
      known = work.apply(this);
      shared.putInstance(type, known);
    }
    return known;
  }

  public Term term() {
    return term;
  }

  /** The term's theory. Pass each of its answers through {@link #noting}. */
  public Theory theory() {
    return theory;
  }

  /** What the term's axioms and context state outright. */
  public ToldIndex outline() {
    if (outline == null) {
      outline = new ToldIndex(term.allAxioms());
    }
    return outline;
  }

  /** What the definition and the comments on the term's axioms claim. */
  public List<Claim> claims() {
    return claims;
  }

  public Entailment entails(OWLAxiom axiom) {
    return noting(theory.entails(axiom));
  }

  public Entailment unsatisfiable(OWLClassExpression expression) {
    return noting(theory.unsatisfiable(expression));
  }

  /** Returns the answer, and makes the review undecided if the answer is. */
  public Entailment noting(Entailment answer) {
    undecided |= answer == Entailment.UNDECIDED;
    return answer;
  }

  public boolean isUndecided() {
    return undecided;
  }
}
