package io.ontostream.gateway;

import static io.ontostream.gateway.http.Parameters.PROJECT;
import static io.ontostream.gateway.http.Parameters.project;
import static java.util.stream.Collectors.toSet;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.ontostream.core.answering.Gaps;
import io.ontostream.events.Answer;
import io.ontostream.events.Feedback;
import io.ontostream.gateway.http.Bodies;
import io.ontostream.gateway.http.Routes;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Operators' feedback, and the report of what the ontology and the manuals lack. */
record GapRoutes(Cluster cluster, Sender sender) implements Routes {
  private static final int MAX_COMMENT_LENGTH = 2000;
  private static final int MAX_RECORDS = 50_000;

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
    sender.send(cluster.catalogue().record(Topics.FEEDBACK, feedback.getId(), feedback));
    http.status(HttpStatus.ACCEPTED).json(Map.of("id", feedback.getId()));
  }

  /** The report is wanted seldom, so it reads the topics then rather than follow them. */
  private void gaps(Context http) {
    String project = project(http);
    List<Feedback> feedback =
        cluster.latest(
            Topics.FEEDBACK, opinion -> opinion.getProject().equals(project), MAX_RECORDS);
    Set<String> judged = feedback.stream().map(Feedback::getId).collect(toSet());
    Predicate<Answer> telling =
        answer ->
            answer.getProject().equals(project)
                && (answer.getTerms().isEmpty() || judged.contains(answer.getId()));
    http.json(Gaps.report(cluster.latest(Topics.ANSWERS, telling, MAX_RECORDS), feedback));
  }
}
