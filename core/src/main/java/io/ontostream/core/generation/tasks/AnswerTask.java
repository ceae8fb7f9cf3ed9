package io.ontostream.core.generation.tasks;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import io.ontostream.core.answering.Draft;
import io.ontostream.core.answering.Evidence;
import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Fields;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Answers from passages and ontology hints. The reply meets the citation gate as any answer does.
 */
public final class AnswerTask {
  private static final int PASSAGES = 4;
  private static final int MAX_HINT_LENGTH = 200;
  private static final int MAX_QUOTE_LENGTH = 400;
  private static final int MAX_ANSWER_LENGTH = 200;
  private static final int MAX_TOKENS = 250;

  private final Assistant assistant;

  public AnswerTask(Assistant assistant) {
    this.assistant = assistant;
  }

  /**
   * Whether a model is to be asked. It may answer what we declined, and never overrules a proof.
   */
  public boolean wants(Answer ours) {
    return ours.getOrigin() != AnswerOrigin.ONTOLOGY
        && ours.getQuestion().length() <= Queries.MAX_CHARS
        && assistant.takes(ModelTask.ANSWER, ours.getStatus() == AnswerStatus.DECLINED);
  }

  public Answer answer(Snapshot snapshot, Query query) {
    return amend(snapshot, query, snapshot.answer(query));
  }

  public Answer amend(Snapshot snapshot, Query query, Answer ours) {
    if (!wants(ours)) {
      return ours;
    }
    Evidence evidence = snapshot.evidence(query, PASSAGES);
    Optional<Accepted<Answer>> theirs =
        evidence.sources().isEmpty()
            ? Optional.empty()
            : assistant.ask(prompt(evidence), reply -> gated(snapshot, query, evidence, reply));
    if (theirs.isPresent()) {
      Answer answer = theirs.get().value();
      answer.setModel(theirs.get().model());
      answer.setText(answer.getText() + "\nAnswered by the model " + answer.getModel() + ".");
      return answer;
    }
    return ours.getStatus() == AnswerStatus.DECLINED
        ? ours
        : snapshot.decline(query, "The model gave no answer that passed the citation gate.");
  }

  private static Prompt prompt(Evidence evidence) {
    Map<Integer, String> passages = new LinkedHashMap<>();
    evidence.sources().forEach(source -> passages.put(passages.size() + 1, source.getQuote()));
    Map<String, String> hints = new LinkedHashMap<>();
    evidence
        .hints()
        .forEach(
            hint ->
                hints.put(hint.label(), Ascii.truncate(hint.definition(), MAX_HINT_LENGTH, "…")));
    return Prompts.of(
        ModelTask.ANSWER,
        ImmutableMap.of("hints", hints, "passages", passages, "question", evidence.question()),
        Shape.object()
            .with("passage", Shape.number(passages.size()))
            .with("quote", Shape.text(MAX_QUOTE_LENGTH))
            .with("answer", Shape.text(MAX_ANSWER_LENGTH)),
        MAX_TOKENS);
  }

  private static Answer gated(Snapshot snapshot, Query query, Evidence evidence, Fields reply) {
    int number = reply.number("passage");
    Rejection.unless(number > 0, Outcome.DECLINED, "No passage answers it.");
    Rejection.unless(
        number <= evidence.sources().size(), Outcome.INVENTED, "There is no such passage.");
    Source passage = evidence.sources().get(number - 1);
    String quote = Grounding.quoted(reply.text("quote"), passage.getQuote());
    String said = reply.text("answer");
    // The whole passage is cited, so the model's quote cannot cut a "not" off.
    Answer answer =
        snapshot.gate(
            query,
            Draft.generated(
                said.matches("(?i)yes|no") && settles(quote, evidence.question())
                    ? Ascii.toLowerCase(said)
                    : Grounding.quoted(said, quote),
                citable(snapshot, query, evidence, said, passage),
                List.of(passage)));
    Rejection.unless(
        answer.getStatus() == AnswerStatus.ANSWERED, Outcome.UNSUPPORTED, answer.getText());
    return answer;
  }

  /** A bare yes or no needs a quote with most of the question's words. */
  private static boolean settles(String quote, String question) {
    Set<String> quoted = Grounding.stems(quote);
    List<Token> asked = Tokenizer.tokens(question).stream().filter(Token::isContent).toList();
    return QuestionsTask.YES_OR_NO.matcher(question).matches()
        && 2 * asked.stream().filter(token -> quoted.contains(Words.stem(token.word()))).count()
            > asked.size();
  }

  /** The hints that the gate finds to bear on this passage. A model chooses no citation. */
  private static List<String> citable(
      Snapshot snapshot, Query query, Evidence evidence, String said, Source passage) {
    return evidence.hints().stream()
        .map(Evidence.Hint::iri)
        .filter(
            iri ->
                snapshot
                        .gate(query, Draft.generated(said, List.of(iri), List.of(passage)))
                        .getStatus()
                    == AnswerStatus.ANSWERED)
        .toList();
  }
}
