package io.ontostream.core.generation.tasks;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import io.ontostream.core.answering.Evidence;
import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Fields;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import io.ontostream.events.Query;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Has a model read the unit's manuals where our own reading declined, or did not find every word.
 * The model may answer, ask for one more search in the manuals' own words, or veto our answer.
 */
public final class AnswerTask {
  private static final int MAX_CITED = 24;
  private static final int MAX_ANSWER_LENGTH = 400;
  private static final int MAX_SEARCH_LENGTH = 150;
  private static final int MAX_TOKENS = 300;

  /** What a model said in finding no answer, which the gate counts as a rejection. */
  private static final class Doubt {
    boolean declined;
    String search = "";
  }

  private final Assistant assistant;
  private final QueryTask queries;

  public AnswerTask(Assistant assistant) {
    this.assistant = assistant;
    this.queries = new QueryTask(assistant);
  }

  /** Whether a model is to be asked. It never overrules a proof. */
  public boolean wants(Answer ours) {
    return wantsReading(ours)
        || (queries.wants(ours) && ours.getQuestion().length() <= Queries.MAX_CHARS);
  }

  private boolean wantsReading(Answer ours) {
    return ours.getOrigin() != AnswerOrigin.ONTOLOGY
        && ours.getQuestion().length() <= Queries.MAX_CHARS
        && assistant.takes(
            ModelTask.ANSWER,
            ours.getStatus() == AnswerStatus.DECLINED || !ours.getUnread().isEmpty());
  }

  public Answer answer(Snapshot snapshot, Query query) {
    return amend(snapshot, query, snapshot.answer(query));
  }

  /** The manuals are read first. What is still declined may then be a question for the graph. */
  public Answer amend(Snapshot snapshot, Query query, Answer ours) {
    Answer read = wantsReading(ours) ? read(snapshot, query, ours) : ours;
    return wants(ours) && queries.wants(read)
        ? queries
            .ask(snapshot, query)
            .map(theirs -> signed(theirs, "The query was written"))
            .orElse(read)
        : read;
  }

  private static Answer signed(Accepted<Answer> theirs, String deed) {
    Answer answer = theirs.value();
    answer.setOrigin(AnswerOrigin.MODEL);
    answer.setModel(theirs.model());
    answer.setText(answer.getText() + "\n" + deed + " by the model " + theirs.model() + ".");
    return answer;
  }

  private Answer read(Snapshot snapshot, Query query, Answer ours) {
    Doubt doubt = new Doubt();
    Optional<Accepted<Answer>> theirs = ask(snapshot, query, "", doubt);
    if (theirs.isEmpty() && !doubt.search.isEmpty()) {
      theirs = ask(snapshot, query, doubt.search, new Doubt());
    }
    if (theirs.isPresent()) {
      return signed(theirs.get(), "Answered");
    } else if (ours.getStatus() == AnswerStatus.DECLINED) {
      return ours;
    } else if (doubt.declined) {
      return snapshot.decline(
          query, "The model read the nearest passages, and found that none answers this.");
    }
    return assistant.replaces(ModelTask.ANSWER)
        ? snapshot.decline(query, "The model gave no answer that passed the citation gate.")
        : ours;
  }

  private Optional<Accepted<Answer>> ask(
      Snapshot snapshot, Query query, String search, Doubt doubt) {
    return snapshot
        .evidence(query, search)
        .flatMap(
            evidence ->
                assistant.ask(
                    prompt(evidence), reply -> gated(snapshot, query, evidence, reply, doubt)));
  }

  private static Prompt prompt(Evidence evidence) {
    return Prompts.of(
        ModelTask.ANSWER,
        ImmutableMap.of(
            "units",
            evidence.units(),
            "sections",
            evidence.sections(),
            "question",
            evidence.question()),
        Shape.object()
            .with("passages", Shape.number(evidence.size()).list(MAX_CITED))
            .with("answer", Shape.text(MAX_ANSWER_LENGTH))
            .with("search", Shape.text(MAX_SEARCH_LENGTH)),
        MAX_TOKENS);
  }

  private static Answer gated(
      Snapshot snapshot, Query query, Evidence evidence, Fields reply, Doubt doubt) {
    List<Integer> numbers =
        reply.numbers("passages").stream().filter(number -> number > 0).toList();
    if (numbers.isEmpty()) {
      doubt.search = Ascii.truncate(reply.text("search"), MAX_SEARCH_LENGTH, "");
      doubt.declined = true;
      throw new Rejection(Outcome.DECLINED, "No passage answers it.");
    }
    Rejection.unless(
        Collections.max(numbers) <= evidence.size(), Outcome.INVENTED, "There is no such passage.");
    Answer answer = snapshot.gate(query, evidence.draft(numbers, reply.text("answer")));
    Rejection.unless(
        answer.getStatus() == AnswerStatus.ANSWERED, Outcome.UNSUPPORTED, answer.getText());
    return answer;
  }
}
