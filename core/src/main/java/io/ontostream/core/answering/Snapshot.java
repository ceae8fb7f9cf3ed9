package io.ontostream.core.answering;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import io.ontostream.core.answering.scope.Holdings;
import io.ontostream.core.answering.scope.Subjects;
import io.ontostream.core.answering.scope.Unit;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.LiveData;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.query.GraphQuestions;
import io.ontostream.core.query.Result;
import io.ontostream.events.Answer;
import io.ontostream.events.Query;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One revision of a project's ontology and manuals, which answers queries: from the graph where it
 * holds the fact, and else from the unit's own manuals. Safe for many threads. The first query that
 * needs the manuals works out whose each is, so keep a snapshot for as long as both halves last.
 */
public final class Snapshot {
  private static final String NO_LIVE_DATA =
      "This asks for a live reading or a record, and there are none here: only the ontology and the manuals.";

  private final TermIndex terms;
  private final Supplier<ManualIndex> manuals;
  private final Supplier<Holdings> holdings;
  private final Replies replies;

  public Snapshot(TermIndex terms, ManualIndex manuals, long revision) {
    this(terms, () -> manuals, revision);
  }

  /** For manuals that are still being indexed, which a question about the graph does not need. */
  public Snapshot(TermIndex terms, Supplier<ManualIndex> manuals, long revision) {
    this.terms = terms;
    this.manuals = manuals;
    holdings = Suppliers.memoize(() -> new Holdings(terms, manuals.get()));
    replies = new Replies(terms, manuals, revision);
  }

  /** Answers with no language model, or declines. */
  public Answer answer(Query query) {
    String words = Queries.words(query);
    if (Queries.isTooLong(query)) {
      return decline(query, "The question is longer than 1,000 characters.");
    }
    Question question = Question.of(words);
    if (question.tokens().isEmpty()) {
      return decline(query, "The query holds no question.");
    }
    Result result = fromGraph(query);
    if (result instanceof Result.Found found && !found.isSilent()) {
      return replies.found(query, found);
    } else if (result instanceof Result.Declined declined && declined.settled()) {
      return decline(query, declined.reason());
    }
    Request request = request(query);
    Outcome outcome = outcome(query, request);
    if (outcome.draft() != null) {
      return gated(query, request, outcome.draft());
    } else if (result instanceof Result.Declined declined) {
      boolean graphOnly =
          manuals.get().manuals().isEmpty() && !outcome.settled() && !declined.reason().isEmpty();
      return replies.declined(
          query, graphOnly ? declined.reason() : outcome.reason(), outcome.nearest());
    }
    return replies.found(query, (Result.Found) result);
  }

  /** The graph's side of the snapshot. */
  public GraphQuestions questions() {
    return terms.questions();
  }

  /** An answer from what a query found. */
  public Answer answer(Query query, Result.Found found) {
    return replies.found(query, found);
  }

  /** The citation gate: the draft as an answer where it passes, and otherwise a refusal. */
  public Answer gate(Query query, Draft draft) {
    return gated(query, request(query), draft);
  }

  /** A refusal, with its reason. */
  public Answer decline(Query query, String reason) {
    return replies.declined(query, reason, null);
  }

  /**
   * What to show a language model; nothing where no reading of the manuals could answer.
   *
   * @param search other words to search the same manuals for, or empty
   */
  public Optional<Evidence> evidence(Query query, String search) {
    Request request = request(query);
    return isTheGraphs(query) || outcome(query, request).settled()
        ? Optional.empty()
        : Optional.of(new Evidence(Queries.words(query), request, search))
            .filter(evidence -> !evidence.isEmpty());
  }

  private boolean isTheGraphs(Query query) {
    return fromGraph(query) instanceof Result.Declined declined && declined.settled();
  }

  private Result fromGraph(Query query) {
    return Queries.event(query) != null
        ? new Result.Declined("", false, List.of())
        : terms.questions().ask(Queries.words(query), Strings.emptyToNull(query.getEquipment()));
  }

  private Request request(Query query) {
    return Request.of(query, holdings.get(), manuals.get());
  }

  private static Outcome outcome(Query query, Request request) {
    boolean live =
        Queries.event(query) == null
            && request.measured() == null
            && LiveData.isAskedBy(request.question());
    Outcome outcome = live ? Outcome.settled(NO_LIVE_DATA) : request.answer();
    Draft draft = outcome.draft();
    Holdings holdings = request.scope().holdings();
    return draft != null
            && Subjects.asksForUnit(Queries.words(query), holdings)
            && !Subjects.hasTag(draft.answer(), holdings)
        ? Outcome.refusal("Neither the manuals nor the ontology say which unit that is.", null)
        : outcome;
  }

  private Answer gated(Query query, Request request, Draft draft) {
    Answer answer =
        new CitationGate(Queries.words(query), request)
            .objection(draft)
            .map(objection -> decline(query, "An answer was withheld: " + objection + "."))
            .orElseGet(() -> replies.answered(query, draft));
    answer.setUnits(request.scope().subject().units().stream().map(Unit::label).toList());
    return answer;
  }
}
