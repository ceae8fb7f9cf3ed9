package io.ontostream.topology.review;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.revision.ReviewedTerms;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermEvent;
import io.ontostream.events.TermRecord;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.PerRecordApplication;
import io.ontostream.topology.runtime.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Consumes terms with their findings, and emits them with competency questions. */
public final class QuestionerApplication extends PerRecordApplication<TermEvent> {

  private final Questioner questioner = new Questioner();
  private final Catalogue catalogue;

  public QuestionerApplication(Catalogue catalogue) {
    super("questioner", Topics.FINDINGS, Threads.pool("question"));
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
          Term term = TermCodec.read(event.getContent());
          return records(
              event,
              ReviewedTerms.of(
                  term,
                  event.getFingerprint(),
                  event.getFindings(),
                  questioner.questions(term, event.getFindings()),
                  event.getUndecided()));
        },
        pool);
  }

  /** The tally waits for every term, so even this one must reach it. */
  @Override
  protected List<ProducerRecord<String, byte[]>> failed(TermEvent event, String cause) {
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

  private List<ProducerRecord<String, byte[]>> records(TermEvent event, ReviewedTerm reviewed) {
    return List.of(TermRecords.reviewed(catalogue, event, reviewed));
  }
}
