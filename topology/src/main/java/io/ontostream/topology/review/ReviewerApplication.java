package io.ontostream.topology.review;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.TermReview;
import io.ontostream.events.Finding;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.PerRecordApplication;
import io.ontostream.topology.runtime.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Consumes terms, and emits each again with its findings. */
public final class ReviewerApplication extends PerRecordApplication<TermEvent> {

  private final Reviewer reviewer = new Reviewer();
  private final Catalogue catalogue;

  public ReviewerApplication(Catalogue catalogue) {
    super("reviewer", Topics.TERMS, Threads.pool("review"));
    this.catalogue = catalogue;
  }

  @Override
  protected boolean isUrgent(TermEvent event) {
    return !event.getBulk();
  }

  @Override
  protected CompletableFuture<List<ProducerRecord<String, byte[]>>> start(TermEvent event) {
    return supplyAsync(
        () -> {
          TermReview review = reviewer.review(TermCodec.read(event.getContent()));
          event.setReaderUnsure(review.readerUnsure());
          return reviewed(event, review.findings(), review.undecided());
        },
        pool);
  }

  @Override
  protected List<ProducerRecord<String, byte[]>> failed(TermEvent event, String cause) {
    return reviewed(event, List.of(), "The reviewer failed: " + cause);
  }

  private List<ProducerRecord<String, byte[]>> reviewed(
      TermEvent event, List<Finding> findings, @Nullable String undecided) {
    event.setFindings(findings);
    event.setUndecided(undecided);
    return List.of(TermRecords.of(catalogue, Topics.FINDINGS, event));
  }
}
