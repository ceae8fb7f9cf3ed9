package io.ontostream.topology.review;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.TermReview;
import io.ontostream.events.Finding;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Offloader;
import io.ontostream.topology.runtime.Task;
import io.ontostream.topology.runtime.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Consumes terms, and emits each again with its findings. */
public final class ReviewerApplication implements Application, Offloader.Work<TermEvent> {
  private final ExecutorService pool = Threads.pool("review");
  private final Reviewer reviewer = new Reviewer();
  private final Catalogue catalogue;

  public ReviewerApplication(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  @Override
  public String name() {
    return "reviewer";
  }

  @Override
  public List<Topic<?>> inputs() {
    return List.of(Topics.TERMS);
  }

  @Override
  public Consumer<Input> open(Task task) {
    return new Offloader<>(task, Topics.TERMS, this);
  }

  @Override
  public CompletableFuture<List<ProducerRecord<String, byte[]>>> start(TermEvent event) {
    return supplyAsync(
        () -> {
          TermReview review = reviewer.review(TermCodec.read(event.getContent()));
          event.setReaderUnsure(review.readerUnsure());
          return reviewed(event, review.findings(), review.undecided());
        },
        pool);
  }

  @Override
  public List<ProducerRecord<String, byte[]>> failed(TermEvent event, String cause) {
    return reviewed(event, List.of(), "The reviewer failed: " + cause);
  }

  private List<ProducerRecord<String, byte[]>> reviewed(
      TermEvent event, List<Finding> findings, @Nullable String undecided) {
    event.setFindings(findings);
    event.setUndecided(undecided);
    return List.of(TermRecords.of(catalogue, Topics.FINDINGS, event));
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
