package io.ontostream.evaluation.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;

import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.patch.Renderings;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.events.Correctness;
import io.ontostream.events.RestrictionVerdict;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLOntology;

/**
 * How the verifier did on one case.
 *
 * @param repairPasses whether its repair entails what it must and nothing that it must not
 * @param repairIsMinimal whether it also drops each faulty axiom and keeps each other one
 * @param generated whether a passing model came of the case stripped of its restrictions
 */
public record RestrictionTrial(
    RestrictionCase given,
    RestrictionVerdict verdict,
    boolean repairPasses,
    boolean repairIsMinimal,
    boolean generated,
    double millis) {

  /** Runs a verifier, which takes an intention and a Turtle document. */
  public static RestrictionTrial run(
      RestrictionCase given, BiFunction<String, String, RestrictionVerdict> verifier) {
    // The thread's own time, which neither a model's server nor a busy machine adds to.
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    RestrictionVerdict verdict = verifier.apply(given.intention(), given.turtle());
    double millis = (clock.getCurrentThreadCpuTime() - start) / 1e6;

    OWLOntology reference = load(given.reference());
    String repaired = verdict.getRepaired();
    boolean passes = repaired != null && passes(given, load(repaired));
    boolean minimal =
        repaired != null && passes && isMinimal(load(given.turtle()), load(repaired), reference);
    String bare = stripped(reference);
    RestrictionVerdict onBare = verifier.apply(given.intention(), bare);
    // A functional property may say all that was intended, and then there is nothing to add.
    String model = onBare.getVerdict() == Correctness.CORRECT ? bare : onBare.getRepaired();
    return new RestrictionTrial(
        given, verdict, passes, minimal, model != null && passes(given, load(model)), millis);
  }

  public boolean flagged() {
    return verdict.getVerdict() == Correctness.INCORRECT;
  }

  /** Whether the verdict, the codes, the repair or the generated model falls short. */
  public boolean missed() {
    return !generated
        || verdict.getVerdict() != (given.correct() ? Correctness.CORRECT : Correctness.INCORRECT)
        || !Set.copyOf(given.mistakes()).equals(Set.copyOf(verdict.getMistakes()))
        || (!given.correct() && !repairIsMinimal);
  }

  private static boolean passes(RestrictionCase given, OWLOntology model) {
    Theory theory = Theory.of(model.axioms().toList());
    return model
            .classesInSignature()
            .allMatch(type -> type.isOWLNothing() || theory.unsatisfiable(type) == NOT_ENTAILED)
        && Axioms.read(given.mustEntail()).stream()
            .allMatch(axiom -> theory.entails(axiom) == ENTAILED)
        && Axioms.read(given.mustNotEntail()).stream()
            .allMatch(axiom -> theory.entails(axiom) == NOT_ENTAILED);
  }

  /** The faulty axioms are those that the reference does without. */
  private static boolean isMinimal(
      OWLOntology written, OWLOntology repaired, OWLOntology reference) {
    return written
        .axioms()
        .allMatch(axiom -> reference.containsAxiom(axiom) == repaired.containsAxiom(axiom));
  }

  /** Without any restriction, but with the parents that its definitions gave. */
  private static String stripped(OWLOntology ontology) {
    List<OWLAxiom> bare = new ArrayList<>();
    for (OWLAxiom axiom : ontology.axioms().toList()) {
      List<Condition> conditions = Condition.in(axiom);
      if (conditions.isEmpty()) {
        bare.add(axiom);
      } else {
        Expressions.conjuncts(conditions.get(0).body()).stream()
            .filter(OWLClassExpression::isOWLClass)
            .forEach(
                parent ->
                    bare.add(FACTORY.getOWLSubClassOfAxiom(conditions.get(0).owner(), parent)));
      }
    }
    return Renderings.turtle(bare);
  }

  private static OWLOntology load(String turtle) {
    return Loader.load(ProjectFiles.ofText("case.ttl", turtle)).merged();
  }
}
