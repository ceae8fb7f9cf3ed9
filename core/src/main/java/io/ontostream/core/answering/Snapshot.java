package io.ontostream.core.answering;

import io.ontostream.core.answering.extract.Citations;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.search.Ranker;
import io.ontostream.core.answering.terms.Deduction;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.OntologyAnswers;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * One revision of a project's ontology and manuals, which answers queries. It costs nothing to
 * make, so either half can be swapped alone. Safe for many threads.
 */
public final class Snapshot {
  private final TermIndex terms;
  private final Supplier<ManualIndex> manuals;
  private final long revision;
  private final CitationGate gate;
  private final Replies replies;

  public Snapshot(TermIndex terms, ManualIndex manuals, long revision) {
    this(terms, () -> manuals, revision);
  }

  /**
   * For manuals that are still being indexed, which a question about the ontology does not need.
   */
  public Snapshot(TermIndex terms, Supplier<ManualIndex> manuals, long revision) {
    this.terms = terms;
    this.manuals = manuals;
    this.revision = revision;
    Function<Source, List<List<Entry>>> places = source -> manuals.get().pages().find(source);
    gate = new CitationGate(terms, places);
    replies = new Replies(terms, places);
  }

  /** Answers with no language model, or declines. */
  public Answer answer(Query query) {
    String words = Queries.words(query);
    if (words.length() > Queries.MAX_CHARS) {
      return declined(query, "The question is longer than 1,000 characters.", List.of(), null);
    }
    Question question = question(query);
    if (question.tokens().isEmpty()) {
      return declined(query, "The query holds no question.", List.of(), null);
    }
    List<Named> named = terms.linkLoosely(question.text());
    PlantEvent event = query.getQuestion() == null ? query.getEvent() : null;
    OntologyAnswers ontology = new OntologyAnswers(question, named, terms);
    Optional<Draft> draft = event == null ? ontology.sure().map(Snapshot::draft) : Optional.empty();
    if (draft.isPresent()) {
      return gated(query, question, named, draft.get());
    }
    Inquiry inquiry = Inquiry.of(question, named, terms, manuals);
    List<Hit> hits = Ranker.rank(inquiry, manuals.get());
    draft =
        event != null
            ? EventSummaries.summary(event, inquiry, hits, terms)
            : new ManualAnswers(terms, manuals.get())
                .answer(inquiry, hits)
                .or(() -> ontology.likely().map(Snapshot::draft));
    return draft.isPresent()
        ? gated(query, question, named, draft.get())
        : declined(
            query,
            "Neither the manuals nor the ontology answer this.",
            named,
            hits.isEmpty() ? null : Quotes.within(hits.get(0).passage(), 0));
  }

  /** The citation gate: the draft as an answer where it passes, and otherwise a refusal. */
  public Answer gate(Query query, Draft draft) {
    Question question = question(query);
    return gated(query, question, terms.linkLoosely(question.text()), draft);
  }

  /** A refusal, with its reason. */
  public Answer decline(Query query, String reason) {
    return declined(query, reason, List.of(), null);
  }

  /** At most {@code passages} quotes for a model's prompt, and the terms that they are about. */
  public Evidence evidence(Query query, int passages) {
    Question question = question(query);
    if (question.tokens().isEmpty()) {
      return new Evidence("", List.of(), List.of());
    }
    Inquiry inquiry = Inquiry.of(question, terms.linkLoosely(question.text()), terms, manuals);
    List<Hit> hits = Ranker.rank(inquiry, manuals.get());
    return new Evidence(
        Queries.words(query),
        hits.stream()
            .map(hit -> Quotes.around(hit.entry(), 0, hits, manuals.get()))
            .distinct()
            .limit(passages)
            .toList(),
        hits.stream()
            .limit(passages)
            .flatMap(hit -> Citations.choose(inquiry, hit.entry(), "", terms).stream())
            .distinct()
            .map(
                term ->
                    new Evidence.Hint(
                        term.toStringID(), terms.label(term), terms.definition(term).orElse("")))
            .toList());
  }

  private Answer gated(Query query, Question question, List<Named> named, Draft draft) {
    Optional<String> objection = gate.objection(question.text(), named, draft);
    if (objection.isPresent()) {
      Source nearest =
          draft.sources().stream()
              .filter(source -> !manuals.get().pages().find(source).isEmpty())
              .findFirst()
              .orElse(null);
      return declined(query, "An answer was withheld: " + objection.get() + ".", named, nearest);
    }
    Answer answer = replies.answered(query, draft);
    answer.setRevision(revision);
    return answer;
  }

  private Answer declined(Query query, String reason, List<Named> named, @Nullable Source nearest) {
    Answer answer = replies.declined(query, reason, named, nearest);
    answer.setRevision(revision);
    return answer;
  }

  private static Question question(Query query) {
    boolean event = query.getQuestion() == null && query.getEvent() != null;
    return Question.of(event ? EventSummaries.topic(query.getEvent()) : Queries.words(query));
  }

  private static Draft draft(Deduction deduction) {
    return new Draft(
        AnswerOrigin.ONTOLOGY,
        deduction.answer(),
        deduction.explanation(),
        deduction.terms().stream().map(OWLEntity::toStringID).distinct().toList(),
        List.of(),
        deduction.axioms().stream().map(Axioms::write).toList());
  }
}
