package io.ontostream.schemas;

import static io.ontostream.schemas.Topic.Keeping.ACKNOWLEDGED;
import static io.ontostream.schemas.Topic.Keeping.EVENTS;
import static io.ontostream.schemas.Topic.Keeping.QUEUE;
import static io.ontostream.schemas.Topic.Keeping.STATE;
import static io.ontostream.schemas.Topic.Keeping.WORK;

import io.ontostream.events.Answer;
import io.ontostream.events.Backlog;
import io.ontostream.events.Change;
import io.ontostream.events.DeadLetter;
import io.ontostream.events.Feedback;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.Knowledge;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Misalignment;
import io.ontostream.events.Query;
import io.ontostream.events.Replay;
import io.ontostream.events.Review;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermEvent;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/** Every topic, declared once. Keys are UTF-8 text. */
public final class Topics {
  private static final List<Topic<?>> ALL = new ArrayList<>();

  public static final Topic<Change> ONTOLOGY_CHANGES =
      declare("ontology.changes", Change.class, ACKNOWLEDGED);
  public static final Topic<Change> DOCUMENT_CHANGES =
      declare("document.changes", Change.class, ACKNOWLEDGED);
  public static final Topic<TermEvent> TERMS = declare("terms", TermEvent.class, WORK);
  public static final Topic<ReviewedTerm> COMPETENCY_QUESTIONS =
      declare("competency.questions", ReviewedTerm.class, WORK);
  public static final Topic<Misalignment> MISALIGNMENTS =
      declare("misalignments", Misalignment.class, EVENTS);
  public static final Topic<Verdict> VERDICTS = declare("verdicts", Verdict.class, EVENTS);
  public static final Topic<Review> REVIEWS = declare("reviews", Review.class, EVENTS);
  public static final Topic<Query> QUERIES = declare("queries", Query.class, WORK);
  public static final Topic<Answer> ANSWERS = declare("answers", Answer.class, EVENTS);
  public static final Topic<Feedback> FEEDBACK = declare("feedback", Feedback.class, EVENTS);
  public static final Topic<DeadLetter> DEAD_LETTERS =
      declare("dead.letters", DeadLetter.class, EVENTS);

  // The rest are between our own processors.
  public static final Topic<TermEvent> FINDINGS = declare("findings", TermEvent.class, WORK);
  public static final Topic<LedgerEntry> MANIFESTS = declare("manifests", LedgerEntry.class, WORK);
  public static final Topic<Answer> RECHECKS = declare("rechecks", Answer.class, EVENTS);
  public static final Topic<Knowledge> KNOWLEDGE = declare("knowledge", Knowledge.class, STATE);
  public static final Topic<Replay> REPLAYS = declare("replays", Replay.class, EVENTS);

  // The worker pool's.
  public static final Topic<GenerationRequest> GENERATION_REQUESTS =
      declare("generation.requests", GenerationRequest.class, QUEUE);
  public static final Topic<GenerationRequest> URGENT_GENERATION_REQUESTS =
      declare("generation.requests.urgent", GenerationRequest.class, QUEUE);
  public static final Topic<GenerationResult> GENERATION_RESULTS =
      declare("generation.results", GenerationResult.class, EVENTS);

  /** The committed state of every project's reviews, which gateways serve. */
  public static final Topic<LedgerEntry> LEDGER = declare("ledger", LedgerEntry.class, STATE);

  public static final Topic<Backlog> BACKLOG = declare("backlog", Backlog.class, STATE);

  private Topics() {}

  public static List<Topic<?>> all() {
    return List.copyOf(ALL);
  }

  private static <V extends SpecificRecord> Topic<V> declare(
      String name, Class<V> type, Topic.Keeping keeping) {
    var topic = new Topic<>(name, type, keeping);
    ALL.add(topic);
    return topic;
  }
}
