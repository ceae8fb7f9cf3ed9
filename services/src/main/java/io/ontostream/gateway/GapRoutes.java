package io.ontostream.gateway;

import static io.ontostream.gateway.http.Parameters.PROJECT;
import static io.ontostream.gateway.http.Parameters.project;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.ontostream.core.answering.Gaps;
import io.ontostream.events.Feedback;
import io.ontostream.events.GapKind;
import io.ontostream.events.GapQuestion;
import io.ontostream.gateway.http.Bodies;
import io.ontostream.gateway.http.Parameters;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Answers;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.answer.AnswerTables.History;
import io.ontostream.topology.tally.Ledger;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/** Operators' feedback, and the report of what the ontology and the manuals lack. */
record GapRoutes(
    Catalogue catalogue, Sender sender, Projects projects, Answers answers, Rechecks rechecks)
    implements Routes {
  private static final int MAX_COMMENT_LENGTH = 2000;
  private static final int MAX_PAGE = 200;

  /** Which of the questions a page lists. */
  enum State {
    OPEN,
    CLOSED,
    COMMENTED,
    ALL;

    boolean holdsFor(GapQuestion question) {
      return switch (this) {
        case OPEN -> Gaps.isOpen(question);
        case CLOSED -> question.getClosed();
        case COMMENTED ->
            question.getComments().stream().anyMatch(one -> !one.getComment().isBlank());
        case ALL -> true;
      };
    }
  }

  private record Page(int total, List<GapQuestion> items) {}

  @Override
  public void addTo(RoutesConfig routes) {
    routes.post(PROJECT + "/feedback", this::feedback);
    routes.get(PROJECT + "/gaps", this::gaps);
    routes.get(PROJECT + "/gaps/questions", this::questions);
  }

  private void feedback(Context http) throws IOException, InterruptedException {
    Feedback feedback = Bodies.read(http, Feedback.class, "id", "helpful");
    feedback.setProject(project(http));
    if (Bodies.complete(feedback).getComment().length() > MAX_COMMENT_LENGTH) {
      throw new IllegalArgumentException("A comment takes at most 2,000 characters.");
    }
    var arrival =
        answers.arrivalOf(
            feedback,
            () -> sender.send(catalogue.record(Topics.FEEDBACK, feedback.getId(), feedback)));
    http.future(
        () ->
            arrival.thenRun(
                () -> http.status(HttpStatus.ACCEPTED).json(Map.of("id", feedback.getId()))));
  }

  private void gaps(Context http) throws InterruptedException {
    http.json(
        page(Gaps.report(table(http)), http, Parameters.number(http, "limit", Integer.MAX_VALUE)));
  }

  private void questions(Context http) throws InterruptedException {
    State state = requireNonNullElse(Parameters.choice(http, "state", State.class), State.OPEN);
    GapKind kind = Parameters.choice(http, "kind", GapKind.class);
    String term = http.queryParam("term");
    List<GapQuestion> chosen =
        table(http).stream()
            .filter(state::holdsFor)
            .filter(question -> kind == null || kind == question.getKind())
            .filter(
                question -> term == null || term.equals(Strings.nullToEmpty(question.getTerm())))
            .toList();
    http.json(
        new Page(
            chosen.size(),
            page(chosen, http, Math.min(MAX_PAGE, Parameters.number(http, "limit", 50)))));
  }

  private List<GapQuestion> table(Context http) throws InterruptedException {
    String project = project(http);
    Ledger ledger = projects.ledger(project);
    if (!ledger.exists()) {
      throw new NoSuchElementException("There is no project " + project + ".");
    }
    List<History> histories = answers.histories(project, projects.beginning(project));
    if (rechecks.askAgain(project, histories, Published.in(ledger))) {
      histories = answers.histories(project, projects.beginning(project));
    }
    return Lists.transform(histories, History::question);
  }

  private static <T> List<T> page(List<T> all, Context http, int limit) {
    return all.stream().skip(Parameters.number(http, "offset", 0)).limit(limit).toList();
  }
}
