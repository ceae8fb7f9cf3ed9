package io.ontostream.topology.tally;

import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Wiring;

/** Takes manifests and reviewed terms in any order, and emits verdicts, reviews and the ledger. */
public final class TallyApplication implements Application {
  public static final String NAME = "tally";

  private final FairPool pool;

  public TallyApplication(FairPool pool) {
    this.pool = pool;
  }

  @Override
  public Wiring<?> wiring() {
    return new Wiring<>(NAME, task -> new TallyProcessor(task, pool))
        .source(Topics.MANIFESTS, TallyProcessor::onManifest)
        .source(Topics.COMPETENCY_QUESTIONS, TallyProcessor::onResult)
        .stores(Shelf.ALL.stream().map(Shelf::store).toList())
        .rememberingPositions()
        .sinks(Topics.VERDICTS, Topics.REVIEWS, Topics.LEDGER)
        // For undecided terms, which the next revision asks for again.
        .sinks(Topics.TERMS);
  }

  @Override
  public void close() {
    pool.close();
  }
}
