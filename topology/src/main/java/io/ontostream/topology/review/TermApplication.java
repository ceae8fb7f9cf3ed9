package io.ontostream.topology.review;

import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.PerRecordApplication;

/** An application that works on each term by itself. */
public abstract class TermApplication extends PerRecordApplication<TermEvent> {
  protected final Catalogue catalogue;

  protected TermApplication(Topic<TermEvent> topic, Catalogue catalogue, FairPool pool) {
    super(topic, pool);
    this.catalogue = catalogue;
  }

  @Override
  protected String project(TermEvent event) {
    return event.getProject();
  }
}
