package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.repairs.Repairs;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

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
    this.draft = new Draft(model);
    for (Intent intent : intents) {
      STEPS.forEach(step -> step.accept(intent, draft));
      if (!draft.refuted(draft.theory().unsatisfiable(intent.subject()))
          && !draft.isUndecided()
          && draft.mistakes().isEmpty()) {
        // Everything follows of an empty class, so the intention "holds" for the wrong reason.
        draft.blame(Code.OTHER, intent, null, null);
      }
    }
  }

  /** The reading that the axioms meet, if there is one, and otherwise the one they miss least. */
  static Diagnosis kindest(Model model, List<Interpretation> likeliestFirst) {
    Diagnosis kindest = new Diagnosis(model, likeliestFirst.get(0));
    for (Interpretation reading : likeliestFirst.subList(1, likeliestFirst.size())) {
      if (kindest.codes().isEmpty()) {
        break;
      }
      Diagnosis other = new Diagnosis(model, reading);
      // A reading less sure than the likeliest may acquit, but is no ground for a repair.
      boolean doubtful = reading.confidence() < likeliestFirst.get(0).confidence();
      if (!other.isUndecided() && other.codes().size() < (doubtful ? 1 : kindest.codes().size())) {
        kindest = other;
      }
    }
    return kindest;
  }

  Interpretation reading() {
    return reading;
  }

  List<Intent> intents() {
    return intents;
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
    if (intents.stream()
        .anyMatch(intent -> after.unsatisfiable(intent.subject()) != NOT_ENTAILED)) {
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
