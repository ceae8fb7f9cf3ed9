package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.repairs.Repairs;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** How axioms differ from one reading of an intention, and the edit that would close the gap. */
final class Diagnosis {
  /**
   * Where a restriction stands is settled before what it says, which assumes that it stands right.
   */
  private static final List<BiConsumer<Intent, Draft>> STEPS =
      List.of(
          RestrictionInRange::mend,
          Lookalike::mendProperty,
          WrongClass::mend,
          Equivalence::weaken,
          DomainRangeMismatch::mend,
          Excess::mend,
          Shortfall::mend,
          Equivalence::strengthen);

  private final Model model;
  private final Interpretation reading;
  private final List<Intent> intents;
  private final Draft draft;

  Diagnosis(Model model, Interpretation reading) {
    this.model = model;
    this.reading = reading;
    this.intents = Intent.of(reading);
    this.draft = new Draft(model, reading.subjects().collect(Collectors.toSet()));
    for (Intent intent : intents) {
      STEPS.forEach(step -> step.accept(intent, draft));
      if (!draft.refuted(draft.theory().unsatisfiable(intent.subject()))
          && !draft.isUndecided()
          && draft.mistakes().isEmpty()) {
        // Everything follows of an empty class, so the intention "holds" for the wrong reason.
        draft.blame(Code.OTHER, intent, null, null);
      }
    }
    reading.permissions().forEach(permission -> Prohibitions.mend(permission, draft));
    reading.claims().forEach(claim -> prove(claim.axiom()));
  }

  /**
   * The steps know the common mistakes. Whatever else keeps a claim from holding is caught here.
   */
  private void prove(OWLAxiom claimed) {
    boolean restricts = !Condition.in(claimed).isEmpty();
    if (intents.isEmpty()
        || (restricts && !draft.mistakes().isEmpty())
        || !draft.refuted(draft.theory().entails(claimed))) {
      return;
    }
    Intent first = intents.get(0);
    draft.blame(
        Code.OTHER,
        new Intent(
            first.subject(),
            first.property(),
            first.restrictions(),
            claimed,
            first.latitude(),
            first.quote()),
        null,
        null);
    draft.replace(List.of(), List.of(claimed));
  }

  /**
   * Of the ways to write one reading, that which the axioms meet, or else the one they miss least.
   */
  static Diagnosis kindest(Model model, List<Interpretation> writings) {
    Diagnosis kindest = new Diagnosis(model, writings.get(0));
    for (Interpretation reading : writings.subList(1, writings.size())) {
      if (kindest.codes().isEmpty()) {
        break;
      }
      Diagnosis other = new Diagnosis(model, reading);
      if (!other.isUndecided() && other.codes().size() < kindest.codes().size()) {
        kindest = other;
      }
    }
    return kindest;
  }

  Interpretation reading() {
    return reading;
  }

  /** One for each kind of mistake and faulty axiom. */
  List<Mistake> mistakes() {
    Set<List<Object>> seen = new HashSet<>();
    return draft.mistakes().stream()
        .filter(mistake -> seen.add(Arrays.asList(mistake.code(), mistake.axiom())))
        .toList();
  }

  List<Code> codes() {
    return draft.mistakes().stream().map(Mistake::code).distinct().toList();
  }

  /** Whether the axioms prove all that the text demands, so that a repair only takes away. */
  boolean onlyLoosens() {
    return !codes().isEmpty()
        && Set.of(Code.WRONG_CONSTRAINT, Code.OTHER).containsAll(codes())
        && reading.permissions().isEmpty()
        && !reading.latitude().contains(Interpretation.Latitude.NO_VALUE)
        && !reading.latitude().contains(Interpretation.Latitude.OTHER_VALUES)
        && intents.stream()
            .allMatch(intent -> model.theory().unsatisfiable(intent.subject()) == NOT_ENTAILED)
        && reading.claims().stream()
            .allMatch(claim -> model.theory().entails(claim.axiom()) == ENTAILED);
  }

  /** Whether all that is amiss is a definition with a genus, of which the text says nothing. */
  boolean onlyUndefines() {
    return codes().contains(Code.EQUIVALENCE_OVERRESTRICTS)
        && reading.claims().stream()
            .allMatch(claim -> model.theory().entails(claim.axiom()) == ENTAILED)
        && edit().remove().stream()
            .flatMap(axiom -> Condition.in(axiom).stream())
            .flatMap(written -> Expressions.conjuncts(written.body()).stream())
            .anyMatch(OWLClassExpression::isOWLClass);
  }

  boolean isUndecided() {
    return draft.isUndecided();
  }

  Edit edit() {
    return draft.edit();
  }

  /** The edit, provided that the intention then holds and no class has become unsatisfiable. */
  Optional<Edit> confirmed(Edit edit) {
    List<OWLAxiom> goals = intents.stream().flatMap(intent -> intent.axioms().stream()).toList();
    Theory after =
        edit.equals(draft.edit())
            ? draft.theory()
            : model.theory().edited(edit.remove(), edit.add());
    if (Stream.concat(
            intents.stream().map(Intent::subject),
            reading.permissions().stream().map(Interpretation.Permission::example))
        .anyMatch(possible -> after.unsatisfiable(possible) != NOT_ENTAILED)) {
      return Optional.empty();
    }
    Stream<OWLClass> classes = model.axioms().stream().flatMap(OWLAxiom::classesInSignature);
    return Repairs.confirmed(
        model.theory(), model.axioms(), edit, goals, classes.filter(type -> !type.isOWLNothing()));
  }

  Explainer explainer() {
    return new Explainer(model, draft.theory());
  }
}
