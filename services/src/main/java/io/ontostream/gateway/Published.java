package io.ontostream.gateway;

import io.ontostream.events.Query;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.schemas.NamingRules;
import io.ontostream.topology.tally.Ledger;
import io.ontostream.topology.tally.Shelf;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a project's questions are answered from: the serials of its ontology and its manuals, or 0.
 *
 * @param at when the later of them was published, in milliseconds since 1970
 */
record Published(long ontology, long manuals, long at) {
  static Published in(Ledger ledger) {
    Optional<Revision> ontology = latest(ledger.history(NamingRules.DEFAULT_REF));
    Optional<Revision> manuals = latest(ledger.revisions(Shelf.DOCUMENTS));
    return new Published(
        ontology.map(Revision::getSerial).orElse(0L),
        manuals.map(Revision::getSerial).orElse(0L),
        Stream.concat(ontology.stream(), manuals.stream())
            .map(Revision::getClosedAt)
            .reduce(0L, Math::max));
  }

  /** The answer then waits for an answerer that is behind. */
  void requireFor(Query query) {
    query.setMinOntologySerial(ontology);
    query.setMinManualsSerial(manuals);
  }

  private static Optional<Revision> latest(Stream<Revision> newestFirst) {
    return newestFirst
        .filter(revision -> revision.getUsable() && revision.getStage() == Stage.CLOSED)
        .findFirst();
  }
}
