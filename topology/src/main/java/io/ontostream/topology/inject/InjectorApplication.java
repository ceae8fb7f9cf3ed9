package io.ontostream.topology.inject;

import io.ontostream.core.injection.Injector;
import io.ontostream.core.injection.Recipe;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.events.Misalignment;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.review.TermApplication;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.Wiring;
import java.util.List;

/** Consumes terms, and emits those of the projects that opted in with a fault planted in each. */
public final class InjectorApplication extends TermApplication {
  public static final String NAME = "injector";

  /**
   * As {@code inject} with no options, so that the stream and the command give the same examples.
   */
  public static final Injector INJECTOR = new Injector(Recipe.paper(0));

  public InjectorApplication(Catalogue catalogue, FairPool pool) {
    super(Topics.TERMS, catalogue, pool);
  }

  @Override
  public Wiring<?> wiring() {
    return offloading(NAME).sinks(Topics.MISALIGNMENTS);
  }

  @Override
  protected List<Output<?>> work(TermEvent event) {
    if (!event.getInject()) {
      return List.of();
    }
    return INJECTOR.inject(TermCodec.read(event.getContent())).stream()
        .map(injection -> injection.verbalised(event.getProject()))
        .<Output<?>>map(example -> record(catalogue, example))
        .toList();
  }

  public static Output<?> record(Catalogue catalogue, Misalignment example) {
    return Output.of(
        catalogue, Topics.MISALIGNMENTS, example.getProject() + "/" + example.getTerm(), example);
  }
}
