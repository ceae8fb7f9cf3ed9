package io.ontostream.gateway;

import static io.ontostream.gateway.http.Parameters.PROJECT;
import static io.ontostream.gateway.http.Parameters.project;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.ontostream.events.Query;
import io.ontostream.gateway.http.Bodies;
import io.ontostream.gateway.http.Routes;
import java.io.IOException;

/** Operators' questions. */
record QuestionRoutes(Asker asker) implements Routes {
  @Override
  public void addTo(RoutesConfig routes) {
    routes.post(PROJECT + "/questions", this::ask);
  }

  private void ask(Context http) throws IOException, InterruptedException {
    Query query = Bodies.read(http, Query.class);
    query.setId("");
    query.setRecheck(false);
    query.setProject(project(http));
    if ((query.getQuestion() == null) == (query.getEvent() == null)) {
      throw new IllegalArgumentException("Give either a \"question\" or an \"event\".");
    }
    var answer = asker.ask(Bodies.complete(query));
    http.future(() -> answer.thenAccept(http::json));
  }
}
