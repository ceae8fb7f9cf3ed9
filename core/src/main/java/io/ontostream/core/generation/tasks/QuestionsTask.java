package io.ontostream.core.generation.tasks;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Sets;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Fields;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.questions.QuestionPrompt;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * Asks for competency questions. A question must be executable, so it passes only as a wording of
 * one that the reasoner has answered: the same terms in the same order, and the same logic.
 */
public final class QuestionsTask {
  private static final int MAX_LENGTH = 240;
  private static final int MAX_TOKENS = 250;
  private static final int MAX_WORDINGS = 200;
  static final Pattern YES_OR_NO =
      Pattern.compile("(?i)(is|are|does|do|must|can|may|should|has|have|if) [^?]+\\?");

  private final Term term;
  private final Linker linker;

  public QuestionsTask(Term term) {
    this.term = term;
    this.linker = new Linker(term.vocabulary());
  }

  Optional<Accepted<List<CompetencyQuestion>>> ask(Assistant assistant, List<Finding> findings) {
    List<CompetencyQuestion> answered = new Questioner(MAX_WORDINGS).questions(term, findings);
    return assistant.ask(
        prompt(),
        reply ->
            assistant.sift(ModelTask.QUESTIONS, texts(reply), text -> matched(text, answered)));
  }

  /** The model's own words, with no gate: for scoring a model, and never for a review. */
  public List<String> unchecked(Assistant assistant) {
    return assistant.ask(prompt(), QuestionsTask::texts).map(Accepted::value).orElse(List.of());
  }

  /** Word for word what adapters are trained on. */
  private Prompt prompt() {
    Definition definition = term.definition();
    Verbaliser words = new Verbaliser(term.vocabulary());
    return new Prompt(
        ModelTask.QUESTIONS,
        QuestionPrompt.SYSTEM,
        QuestionPrompt.user(
            term.label(),
            definition == null ? "" : definition.text(),
            term.axioms().stream().map(words::manchester).toList()),
        Shape.object()
            .with("questions", Shape.text(MAX_LENGTH).list(Questioner.DEFAULT_COUNT))
            .json(),
        MAX_TOKENS);
  }

  private static List<String> texts(Fields reply) {
    List<String> texts = reply.texts("questions").stream().distinct().toList();
    Rejection.unless(!texts.isEmpty(), Outcome.DECLINED, "There is no question.");
    return texts;
  }

  private CompetencyQuestion matched(String text, List<CompetencyQuestion> answered) {
    Rejection.unless(
        text.length() <= MAX_LENGTH && YES_OR_NO.matcher(text).matches(),
        Outcome.MALFORMED,
        "Ask a yes/no question.");
    Set<String> stems = Grounding.stems(text);
    Set<String> logic = Grounding.logic(text);
    List<OWLEntity> named = named(text);
    CompetencyQuestion nearest =
        answered.stream()
            .filter(
                known ->
                    Grounding.logic(known.getText()).equals(logic)
                        && named(known.getText()).equals(named))
            .min(
                comparingInt(
                    known ->
                        Sets.symmetricDifference(stems, Grounding.stems(known.getText())).size()))
            .orElseThrow(
                () -> new Rejection(Outcome.UNSUPPORTED, "That asks about no axiom of the term."));
    Rejection.unless(
        Grounding.keepsNames(
            text,
            nearest.getText(),
            Axioms.read(nearest.getAxiom()).signature().map(term.vocabulary()::label)),
        Outcome.UNSUPPORTED,
        "That leaves a name out.");
    new Grounding(
            answered.stream()
                .filter(known -> known.getAxiom().equals(nearest.getAxiom()))
                .map(CompetencyQuestion::getText)
                .toList())
        .check(text);
    return CompetencyQuestion.newBuilder(nearest).setText(text).build();
  }

  /** In a question about a class, properties are worded too freely to be linked. */
  private List<OWLEntity> named(String question) {
    return linker.link(question).stream()
        .map(Mention::entity)
        .filter(entity -> !term.entity().isOWLClass() || !(entity instanceof OWLProperty))
        .distinct()
        .toList();
  }
}
