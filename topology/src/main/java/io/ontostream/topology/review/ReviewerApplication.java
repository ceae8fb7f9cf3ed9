package io.ontostream.topology.review;

import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.TermReview;
import io.ontostream.events.Finding;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.Wiring;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Consumes terms, and emits each again with its findings. */
public final class ReviewerApplication extends TermApplication {
  public static final String NAME = "reviewer";

  private final Reviewer reviewer = new Reviewer();

  public ReviewerApplication(Catalogue catalogue, FairPool pool) {
    super(Topics.TERMS, catalogue, pool);
  }

  @Override
  public Wiring<?> wiring() {
    return offloading(NAME).sinks(Topics.FINDINGS);
  }

  @Override
  protected boolean isUrgent(TermEvent event) {
    return !event.getBulk();
  }

  @Override
  protected List<Output<?>> work(TermEvent event) {
    TermReview review = reviewer.review(TermCodec.read(event.getContent()));
    event.setReaderUnsure(review.readerUnsure());
    return reviewed(event, review.findings(), review.undecided());
  }

  @Override
  protected List<Output<?>> failed(TermEvent event, String cause) {
    return reviewed(event, List.of(), "The reviewer failed: " + cause);
  }

  private List<Output<?>> reviewed(
      TermEvent event, List<Finding> findings, @Nullable String undecided) {
    event.setFindings(findings);
    event.setUndecided(undecided);
    return List.of(TermRecords.of(catalogue, Topics.FINDINGS, event));
  }
}
