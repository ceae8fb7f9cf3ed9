package io.ontostream.core.generation.tasks;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.ModelTask;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * Asks for a repair, and again with each complaint of the parser or the reasoner.
 *
 * @param problem what is wrong, in words
 * @param axioms those that the model is shown
 * @param suspects those that it may remove
 */
record RepairTask(
    Vocabulary vocabulary,
    String intention,
    String problem,
    List<OWLAxiom> axioms,
    List<OWLAxiom> suspects) {
  private static final int RETRIES = 3;
  private static final int MAX_CHANGES = 4;
  private static final int MAX_TOKENS = 500;

  /**
   * @param claims what is intended
   * @param reasoner returns the edit as it is to be offered, or rejects it
   */
  Optional<Accepted<Edit>> ask(
      Assistant assistant, List<Claim> claims, UnaryOperator<Edit> reasoner) {
    Verbaliser words = new Verbaliser(vocabulary);
    List<OWLAxiom> intended = claims.stream().map(Claim::axiom).toList();
    var glossary =
        new Glossary(
            vocabulary,
            intention,
            Stream.concat(axioms.stream(), intended.stream()).toList(),
            Set.of());
    var statements =
        new Statements(glossary, entity -> entity.isOWLClass() || entity instanceof OWLProperty);
    Map<String, OWLAxiom> removable = new LinkedHashMap<>();
    suspects.forEach(axiom -> removable.put(Grounding.folded(words.manchester(axiom)), axiom));
    Shape shape =
        Shape.object()
            .with(
                "remove",
                Shape.oneOf(List.copyOf(removable.keySet()))
                    .list(Math.min(MAX_CHANGES, removable.size())))
            .with("add", statements.shape(Shape.object()).list(MAX_CHANGES));
    return assistant.ask(
        complaints ->
            Prompts.of(
                ModelTask.REPAIR,
                ImmutableMap.of(
                    "classes",
                    glossary.types(),
                    "properties",
                    glossary.properties(),
                    "axioms",
                    axioms.stream().map(words::manchester).toList(),
                    "intention",
                    intention,
                    "problem",
                    problem,
                    "complaints",
                    complaints),
                shape,
                MAX_TOKENS),
        reply -> {
          var edit =
              new Edit(
                  reply.texts("remove").stream()
                      .distinct()
                      .map(text -> suspect(removable, text))
                      .toList(),
                  reply.objects("add").stream().map(statements::axiom).distinct().toList());
          rejectAdditionsBeyond(intended, edit, words);
          return reasoner.apply(edit);
        },
        RETRIES);
  }

  private static OWLAxiom suspect(Map<String, OWLAxiom> removable, String text) {
    OWLAxiom axiom = removable.get(text);
    if (axiom == null) {
      throw new Rejection(Outcome.INVENTED, "Only these can be removed: " + removable.keySet());
    }
    return axiom;
  }

  /** A repair may state what is intended or weaken what it removes, and may smuggle nothing in. */
  private static void rejectAdditionsBeyond(List<OWLAxiom> intended, Edit edit, Verbaliser words) {
    Theory intention = Theory.of(intended);
    Theory removed = Theory.of(edit.remove());
    for (OWLAxiom added : edit.add()) {
      Rejection.unless(
          intention.entails(added) == Entailment.ENTAILED
              || removed.entails(added) == Entailment.ENTAILED,
          Outcome.UNSUPPORTED,
          "The intention does not say: " + words.manchester(added));
    }
  }
}
