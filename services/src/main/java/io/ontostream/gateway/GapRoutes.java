package io.ontostream.gateway;

import static io.ontostream.gateway.http.Parameters.PROJECT;
import static io.ontostream.gateway.http.Parameters.project;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.ontostream.events.Feedback;
import io.ontostream.gateway.http.Bodies;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Answers;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import java.io.IOException;
import java.util.Map;

/** Operators' feedback, and the report of what the ontology and the manuals lack. */
record GapRoutes(Catalogue catalogue, Sender sender, Projects projects, Answers answers)
    implements Routes {
  private static final int MAX_COMMENT_LENGTH = 2000;

  @Override
  public void addTo(RoutesConfig routes) {
    routes.post(PROJECT + "/feedback", this::feedback);
    routes.get(PROJECT + "/gaps", this::gaps);
  }

  private void feedback(Context http) throws IOException, InterruptedException {
    Feedback feedback = Bodies.read(http, Feedback.class, "id", "helpful");
    feedback.setProject(project(http));
    if (Bodies.complete(feedback).getComment().length() > MAX_COMMENT_LENGTH) {
      throw new IllegalArgumentException("A comment takes at most 2,000 characters.");
    }
    answers.awaitFeedback(
        feedback, () -> sender.send(catalogue.record(Topics.FEEDBACK, feedback.getId(), feedback)));
    http.status(HttpStatus.ACCEPTED).json(Map.of("id", feedback.getId()));
  }

  private void gaps(Context http) {
    String project = project(http);
    http.json(answers.gaps(project, projects.beginning(project)));
  }
}
