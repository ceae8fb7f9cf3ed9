package io.ontostream.gateway;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.ontostream.events.DeadLetter;
import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.Grant;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.AvroBinary;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Lists dead letters and replays them. They cross projects, so they need a token for all. */
public record DeadLetterRoutes(Cluster cluster, Sender sender, Projects projects)
    implements Routes {
  public static final String PATH = "/api/dead-letters";

  private static final int MAX_LISTED = 200;

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(PATH, this::list);
    routes.post(PATH + "/{id}/replay", this::replay);
  }

  private void list(Context http) {
    Access.require(http, Grant.Scope.READ, Grant.ALL_PROJECTS);
    http.json(
        cluster.latest(
            Topics.DEAD_LETTERS,
            letter -> {
              letter.setValue(null);
              return !isOfADeletedProject(letter);
            },
            MAX_LISTED));
  }

  private boolean isOfADeletedProject(DeadLetter letter) {
    return letter.getKey() != null
        && letter.getAt() < projects.beginning(Catalogue.project(letter.getKey()));
  }

  private void replay(Context http) throws InterruptedException {
    Access.require(http, Grant.Scope.PUBLISH, Grant.ALL_PROJECTS);
    String id = http.pathParam("id");
    DeadLetter letter =
        cluster
            .latest(
                Topics.DEAD_LETTERS,
                each -> each.getId().equals(id) && !isOfADeletedProject(each),
                1)
            .stream()
            .findFirst()
            .orElseThrow(() -> new NoSuchElementException("There is no dead letter " + id + "."));
    if (letter.getValue() == null) {
      throw new IllegalArgumentException(
          "That letter holds no record to replay: it was too large to keep, or the work was not one record's.");
    }
    sender.send(
        new ProducerRecord<>(
            letter.getTopic(),
            letter.getPartition(),
            letter.getKey(),
            AvroBinary.array(letter.getValue())));
    http.status(HttpStatus.ACCEPTED).json(Map.of("id", id));
  }
}
