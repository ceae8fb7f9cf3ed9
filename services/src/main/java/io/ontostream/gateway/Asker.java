package io.ontostream.gateway;

import io.ontostream.events.Answer;
import io.ontostream.events.Query;
import io.ontostream.gateway.state.Answers;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import java.util.NoSuchElementException;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Puts a question on the queries topic, and waits for its answer on the answers topic. */
record Asker(Catalogue catalogue, Sender sender, Projects projects, Answers answers) {
  /** Gives the query its id, so that no asker can get another's answer. */
  CompletableFuture<Answer> ask(Query query) throws InterruptedException {
    String id = UUID.randomUUID().toString();
    query.setId(id);
    Published.in(projects.ledger(query.getProject())).requireFor(query);
    if (query.getMinOntologySerial() == 0) {
      throw new NoSuchElementException(
          "The project %s has no usable revision on main.".formatted(query.getProject()));
    }
    return answers.answerTo(id, () -> sender.send(catalogue.record(Topics.QUERIES, id, query)));
  }
}
