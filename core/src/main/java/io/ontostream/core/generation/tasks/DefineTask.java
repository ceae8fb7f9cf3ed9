package io.ontostream.core.generation.tasks;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.injection.Injection;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.review.Checks;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.DefinitionSource;
import io.ontostream.events.Misalignment;
import io.ontostream.events.ModelTask;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * Writes the definition of a training example. The example's labels are true only if the text
 * states its axioms and no more, so the text is read back and compared with them.
 */
public final class DefineTask {
  private static final int MAX_LENGTH = 900;
  private static final int MAX_TOKENS = 300;

  private final Assistant assistant;

  public DefineTask(Assistant assistant) {
    this.assistant = assistant;
  }

  /** The example with a model's definition, or else the fallback. */
  public Optional<Misalignment> example(String project, Injection injection) {
    return written(project, injection).or(() -> fallback(project, injection));
  }

  /** The verbaliser's English is never as varied as people's, so a model is always welcome. */
  public boolean isOn() {
    return assistant.takes(ModelTask.DEFINE, true);
  }

  /** The example with a model's definition, if one passes. */
  public Optional<Misalignment> written(String project, Injection injection) {
    return isOn()
        ? ask(injection.sound(), injection.described())
            .map(text -> injection.example(project, text.value(), DefinitionSource.MODEL))
        : Optional.empty();
  }

  /** The example with the verbaliser's definition; in the mode ONLY there is none. */
  public Optional<Misalignment> fallback(String project, Injection injection) {
    return assistant.replaces(ModelTask.DEFINE)
        ? Optional.empty()
        : Optional.of(injection.verbalised(project));
  }

  private Optional<Accepted<String>> ask(Term term, List<OWLAxiom> axioms) {
    Verbaliser words = new Verbaliser(term.vocabulary());
    List<String> facts = axioms.stream().map(words::english).toList();
    String ours = String.join(" ", facts);
    var grounding =
        new Grounding(
            Stream.concat(facts.stream(), axioms.stream().map(words::manchester)).toList());
    return assistant.ask(
        Prompts.of(
            ModelTask.DEFINE,
            ImmutableMap.of("term", words.name(term.entity()), "facts", facts),
            Shape.object().with("definition", Shape.text(MAX_LENGTH)),
            MAX_TOKENS),
        reply -> {
          String text = grounding.check(reply.text("definition"));
          Rejection.unless(
              Grounding.logic(text).equals(Grounding.logic(ours))
                  && Grounding.keepsNames(
                      text, ours, axioms.stream().flatMap(OWLAxiom::signature).map(words::name))
                  && readsNoWorse(inspection(term, text, axioms), inspection(term, ours, axioms)),
              Outcome.UNSUPPORTED,
              "The definition does not state just these facts.");
          return text;
        });
  }

  /** What the reader finds in the verbaliser's own sentences is the reader's fault. */
  private static boolean readsNoWorse(Inspection theirs, Inspection ours) {
    Set<List<Object>> faults = faults(theirs);
    return !theirs.isUndecided() && faults(ours).containsAll(faults);
  }

  private static Set<List<Object>> faults(Inspection inspection) {
    return inspection.run(Checks.ofDefinitions()).stream()
        .map(found -> List.of(found.check(), Optional.ofNullable(found.defect().axiom())))
        .collect(Collectors.toSet());
  }

  private static Inspection inspection(Term term, String text, List<OWLAxiom> axioms) {
    var defined =
        new Term(
            term.entity(), new Definition(text, "en"), axioms, term.context(), term.vocabulary());
    return new Inspection(defined, DefinitionReader.read(defined, text));
  }
}
