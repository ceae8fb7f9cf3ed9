package io.ontostream.core.injection;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.DefinitionSource;
import io.ontostream.events.Finding;
import io.ontostream.events.Misalignment;
import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/** A sound term and the faults chosen for it, which are none where it stays aligned. */
public record Injection(Term sound, List<Fault> faults, long seed) {
  private static final int QUESTIONS_FOR_EACH_FAULT = 3;

  /** The axioms that the definition is to state: the right ones, less any left unsaid. */
  public List<OWLAxiom> described() {
    return without(faults.stream().filter(Fault::isUnsaid).map(Fault::target).toList());
  }

  /** The axioms with the faults in them. */
  public List<OWLAxiom> axioms() {
    Edit edit = edit();
    return Stream.concat(without(edit.remove()).stream(), edit.add().stream()).sorted().toList();
  }

  /** The example with a definition from the verbaliser. */
  public Misalignment verbalised(String project) {
    Verbaliser words = new Verbaliser(sound.vocabulary());
    String definition = described().stream().map(words::english).collect(joining(" "));
    return example(project, definition, DefinitionSource.VERBALISER);
  }

  /** The example with the term's own definition. */
  public Misalignment authored(String project) {
    return example(project, requireNonNull(sound.definition()).text(), DefinitionSource.AUTHORS);
  }

  /**
   * The example with the caller's definition, which should state {@link #described} and no more.
   */
  public Misalignment example(String project, String definition, DefinitionSource source) {
    Term faulty = new Term(sound.entity(), null, axioms(), sound.context(), sound.vocabulary());
    Verbaliser words = new Verbaliser(sound.vocabulary());
    List<Finding> findings = faults.stream().map(fault -> fault.finding(faulty)).toList();
    return new Misalignment(
        project,
        sound.entity().toStringID(),
        sound.label(),
        seed,
        definition,
        source,
        faulty.axioms().stream().map(Axioms::write).toList(),
        faulty.axioms().stream().map(words::manchester).toList(),
        findings,
        questions(faulty));
  }

  /** The term as a review would meet it: a wrong axiom that is about another term is context. */
  Term committed() {
    List<OWLAxiom> elsewhere =
        faults.stream()
            .filter(Fault::landsOnAnotherTerm)
            .flatMap(fault -> fault.edit().add().stream())
            .toList();
    return new Term(
        sound.entity(),
        sound.definition(),
        axioms().stream().filter(axiom -> !elsewhere.contains(axiom)).toList(),
        Stream.concat(sound.context().stream(), elsewhere.stream()).toList(),
        sound.vocabulary());
  }

  Injection with(Fault fault) {
    return new Injection(sound, Stream.concat(faults.stream(), Stream.of(fault)).toList(), seed);
  }

  /**
   * Whether each fault has an axiom to itself, and the reasoner proves that it changes the meaning.
   */
  boolean isEffective(Theory before) {
    if (faults.stream().map(Fault::target).distinct().count() < faults.size()
        || described().isEmpty()) {
      return false;
    }
    Edit edit = edit();
    Theory after = before.edited(edit.remove(), edit.add());
    return faults.stream()
        .allMatch(
            fault ->
                fault.isUnsaid()
                    ? lacks(before.edited(sound.axioms(), described()), List.of(fault.target()))
                    : lacks(before, fault.edit().add()) || lacks(after, fault.edit().remove()));
  }

  private List<CompetencyQuestion> questions(Term faulty) {
    if (faults.isEmpty()) {
      return new Questioner().questions(faulty, List.of());
    }
    Questioner questioner = new Questioner(QUESTIONS_FOR_EACH_FAULT);
    return faults.stream().flatMap(fault -> fault.questions(questioner, faulty).stream()).toList();
  }

  private Edit edit() {
    return new Edit(
        faults.stream().flatMap(fault -> fault.edit().remove().stream()).toList(),
        faults.stream().flatMap(fault -> fault.edit().add().stream()).toList());
  }

  private List<OWLAxiom> without(List<OWLAxiom> removed) {
    return sound.axioms().stream()
        .<OWLAxiom>map(axiom -> axiom.getAxiomWithoutAnnotations())
        .filter(axiom -> !removed.contains(axiom))
        .distinct()
        .toList();
  }

  private static boolean lacks(Theory theory, List<OWLAxiom> axioms) {
    return axioms.stream().anyMatch(axiom -> theory.entails(axiom) == Entailment.NOT_ENTAILED);
  }
}
