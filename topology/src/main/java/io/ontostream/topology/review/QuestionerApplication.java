package io.ontostream.topology.review;

import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.revision.ReviewedTerms;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermEvent;
import io.ontostream.events.TermRecord;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.Wiring;
import java.util.List;

/** Consumes terms with their findings, and emits them with competency questions. */
public final class QuestionerApplication extends TermApplication {
  public static final String NAME = "questioner";

  private final Questioner questioner = new Questioner();

  public QuestionerApplication(Catalogue catalogue, FairPool pool) {
    super(Topics.FINDINGS, catalogue, pool);
  }

  @Override
  public Wiring<?> wiring() {
    return offloading(NAME).sinks(Topics.COMPETENCY_QUESTIONS);
  }

  @Override
  protected boolean isUrgent(TermEvent event) {
    return !event.getBulk();
  }

  @Override
  protected List<Output<?>> work(TermEvent event) {
    Term term = TermCodec.read(event.getContent());
    return records(
        event,
        ReviewedTerms.of(
            term,
            event.getFingerprint(),
            event.getFindings(),
            questioner.questions(term, event.getFindings()),
            event.getUndecided()));
  }

  /** The tally waits for every term, so even this one must reach it. */
  @Override
  protected List<Output<?>> failed(TermEvent event, String cause) {
    TermRecord term = event.getContent();
    return records(
        event,
        ReviewedTerm.newBuilder()
            .setProject(event.getProject())
            .setFingerprint(event.getFingerprint())
            .setSerial(event.getSerial())
            .setTerm(term.getTerm())
            .setLabel(term.getTerm())
            .setUndecided("The questioner failed: " + cause)
            .build());
  }

  private List<Output<?>> records(TermEvent event, ReviewedTerm reviewed) {
    return List.of(TermRecords.reviewed(catalogue, event, reviewed));
  }
}
