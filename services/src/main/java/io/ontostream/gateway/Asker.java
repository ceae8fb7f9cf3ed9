package io.ontostream.gateway;

import io.ontostream.events.Answer;
import io.ontostream.events.Query;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.gateway.state.Answers;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.tally.Ledger;
import io.ontostream.topology.tally.Shelf;
import java.util.NoSuchElementException;
import java.util.UUID;
import java.util.stream.Stream;

/** Puts a question on the queries topic, and waits for its answer on the answers topic. */
record Asker(Catalogue catalogue, Sender sender, Projects projects, Answers answers) {
  /** Gives the query its id, so that no asker can get another's answer. */
  Answer ask(Query query) throws InterruptedException {
    String id = UUID.randomUUID().toString();
    Ledger ledger = projects.ledger(query.getProject());
    query.setId(id);
    query.setMinOntologySerial(latest(ledger.history(NamingRules.DEFAULT_REF)));
    query.setMinManualsSerial(latest(ledger.revisions(Shelf.DOCUMENTS)));
    if (query.getMinOntologySerial() == 0) {
      throw new NoSuchElementException(
          "The project %s has no usable revision on main.".formatted(query.getProject()));
    }
    return answers.awaitAnswer(id, () -> sender.send(catalogue.record(Topics.QUERIES, id, query)));
  }

  private static long latest(Stream<Revision> newestFirst) {
    return newestFirst
        .filter(revision -> revision.getUsable() && revision.getStage() == Stage.CLOSED)
        .findFirst()
        .map(Revision::getSerial)
        .orElse(0L);
  }
}
