package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;

import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/**
 * Axioms in the course of being mended. Each mistake is mended as it is found, so the next is
 * looked for in axioms that no longer suffer from it, and only root causes are reported.
 */
final class Draft {
  private final Set<OWLClass> subjects;
  private final List<OWLAxiom> original;
  private final Set<OWLAxiom> axioms;
  private final Map<OWLAxiom, OWLAxiom> origins = new HashMap<>();
  private final List<Mistake> mistakes = new ArrayList<>();
  private Theory theory;
  private ToldIndex outline;
  private boolean undecided;

  Draft(Model model, Set<OWLClass> subjects) {
    this.subjects = subjects;
    original = model.axioms();
    axioms = new LinkedHashSet<>(original);
    theory = model.theory();
    outline = model.outline();
  }

  Set<OWLAxiom> axioms() {
    return Collections.unmodifiableSet(axioms);
  }

  ToldIndex outline() {
    return outline;
  }

  Theory theory() {
    return theory;
  }

  List<Mistake> mistakes() {
    return List.copyOf(mistakes);
  }

  /** Whether the text states a rule of this class. */
  boolean isSubject(OWLClass type) {
    return subjects.contains(type);
  }

  /** Whether the axiom was put in by an earlier mending. */
  boolean isRewritten(OWLAxiom axiom) {
    return origins.containsKey(axiom);
  }

  boolean isUndecided() {
    return undecided;
  }

  /** Whether the answer is a proven no. One that is undecided makes the draft undecided. */
  boolean refuted(Entailment answer) {
    undecided |= answer == Entailment.UNDECIDED;
    return answer == NOT_ENTAILED;
  }

  /** The intended restrictions that do not follow from the axioms. */
  List<Restriction> lacking(Intent intent) {
    return intent.restrictions().stream()
        .filter(wanted -> refuted(theory.entails(wanted.on(intent.subject()))))
        .toList();
  }

  void blame(
      Code code, Intent intent, @Nullable OWLAxiom axiom, @Nullable Restriction restriction) {
    mistakes.add(new Mistake(code, intent, origins.getOrDefault(axiom, axiom), restriction, false));
  }

  void blameForForbidding(Code code, Intent permitted, OWLAxiom axiom) {
    mistakes.add(new Mistake(code, permitted, origins.getOrDefault(axiom, axiom), null, true));
  }

  void blame(Code code, Intent intent, Condition condition) {
    blame(code, intent, condition.axiom(), condition.restriction());
  }

  /** The axioms put in inherit the annotations of those taken out. */
  void replace(List<OWLAxiom> remove, List<? extends OWLAxiom> add) {
    List<OWLAnnotation> annotations = remove.stream().flatMap(OWLAxiom::annotations).toList();
    remove.forEach(axioms::remove);
    List<OWLAxiom> added = new ArrayList<>();
    for (OWLAxiom bare : add) {
      if (axioms.stream().noneMatch(bare::equalsIgnoreAnnotations)) {
        OWLAxiom axiom = bare.getAnnotatedAxiom(annotations);
        axioms.add(axiom);
        added.add(axiom);
        remove.stream()
            .findFirst()
            .ifPresent(old -> origins.put(axiom, origins.getOrDefault(old, old)));
      }
    }
    theory = theory.edited(remove, added);
    outline = new ToldIndex(axioms);
  }

  /**
   * Takes restrictions out of the axioms that hold them, and puts others in their place. Whatever
   * else those axioms say stays, and a definition stays a definition.
   */
  void rewrite(List<Condition> remove, OWLClass subject, List<Restriction> add) {
    List<OWLClassExpression> pending =
        new ArrayList<>(Lists.transform(add, Restriction::expression));
    List<OWLAxiom> holders = remove.stream().map(Condition::axiom).distinct().toList();
    List<OWLAxiom> rewritten = new ArrayList<>();
    for (OWLAxiom holder : holders) {
      List<Condition> held = remove.stream().filter(s -> s.axiom().equals(holder)).toList();
      Condition first = held.get(0);
      List<OWLClassExpression> kept = new ArrayList<>(Expressions.conjuncts(first.body()));
      held.forEach(condition -> kept.remove(condition.conjunct()));
      boolean defines = first.isDefinition() && first.owner().equals(subject);
      if (defines) {
        kept.addAll(pending);
        pending.clear();
      }
      if (defines && kept.stream().anyMatch(OWLClassExpression::isAnonymous)) {
        rewritten.add(FACTORY.getOWLEquivalentClassesAxiom(subject, Expressions.allOf(kept)));
      } else {
        kept.forEach(part -> rewritten.add(FACTORY.getOWLSubClassOfAxiom(first.owner(), part)));
      }
    }
    pending.forEach(part -> rewritten.add(FACTORY.getOWLSubClassOfAxiom(subject, part)));
    replace(holders, rewritten);
  }

  /** All the mending so far, as one edit of the original axioms. */
  Edit edit() {
    Set<OWLAxiom> before = new HashSet<>(original);
    return new Edit(
        original.stream().filter(axiom -> !axioms.contains(axiom)).toList(),
        axioms.stream().filter(axiom -> !before.contains(axiom)).toList());
  }
}
