package io.ontostream.topology.inject;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.ontostream.core.injection.Injector;
import io.ontostream.core.injection.Recipe;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.events.Misalignment;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.PerRecordApplication;
import io.ontostream.topology.runtime.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Consumes terms, and emits those of the projects that opted in with a fault planted in each. */
public final class InjectorApplication extends PerRecordApplication<TermEvent> {

  /**
   * As {@code inject} with no options, so that the stream and the command give the same examples.
   */
  public static final Injector INJECTOR = new Injector(Recipe.paper(0));

  private final Catalogue catalogue;

  public InjectorApplication(Catalogue catalogue) {
    super("injector", Topics.TERMS, Threads.pool("inject"));
    this.catalogue = catalogue;
  }

  @Override
  protected CompletableFuture<List<ProducerRecord<String, byte[]>>> start(TermEvent event) {
    return event.getInject()
        ? supplyAsync(() -> examples(event), pool)
        : completedFuture(List.of());
  }

  private List<ProducerRecord<String, byte[]>> examples(TermEvent event) {
    return INJECTOR.inject(TermCodec.read(event.getContent())).stream()
        .map(injection -> injection.verbalised(event.getProject()))
        .map(example -> record(catalogue, example))
        .toList();
  }

  public static ProducerRecord<String, byte[]> record(Catalogue catalogue, Misalignment example) {
    return catalogue.record(
        Topics.MISALIGNMENTS, example.getProject() + "/" + example.getTerm(), example);
  }
}
