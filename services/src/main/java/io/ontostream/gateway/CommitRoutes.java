package io.ontostream.gateway;

import static io.ontostream.gateway.http.Parameters.PROJECT;
import static io.ontostream.gateway.http.Parameters.project;

import com.google.common.io.ByteStreams;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.http.TooManyRequestsResponse;
import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.gateway.http.Bodies;
import io.ontostream.gateway.http.Parameters;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.tally.Ledger;
import io.ontostream.topology.tally.Shelf;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.specific.SpecificDatumReader;

/** Publishing commits, following them, and reading what their reviews came to. */
public record CommitRoutes(Sender sender, Projects projects) implements Routes {
  /** An Avro container file of the records that {@link Changes#split} makes. */
  public static final String AVRO = "application/avro";

  private static final int MAX_WAIT_SECONDS = 30;

  /** A commit that is refused is not acknowledged, so this bounds the stores and loses nothing. */
  private static final int MAX_WAITING = 1000;

  @Override
  public void addTo(RoutesConfig routes) {
    routes.post(PROJECT + "/commits", http -> publish(http, Topics.ONTOLOGY_CHANGES));
    routes.post(PROJECT + "/documents", http -> publish(http, Topics.DOCUMENT_CHANGES));
    routes.get(PROJECT + "/commits/{id}", http -> http.json(revision(http, false)));
    routes.get(PROJECT + "/documents/{id}", http -> http.json(revision(http, true)));
    routes.get(PROJECT + "/commits/{id}/report", this::report);
    routes.get(PROJECT + "/verdicts", this::verdicts);
    routes.delete(
        PROJECT, http -> delete(http, ChangeKind.DELETE_PROJECT, NamingRules.DEFAULT_REF));
    routes.delete(
        PROJECT + "/refs/<ref>",
        http -> delete(http, ChangeKind.DELETE_REF, http.pathParam("ref")));
  }

  private void publish(Context http, Topic<Change> topic) throws IOException, InterruptedException {
    if (projects.isReady() && waiting(project(http), topic) >= MAX_WAITING) {
      http.header(Header.RETRY_AFTER, "10");
      throw new TooManyRequestsResponse(
          "%,d of this project's commits are waiting. Publish again when some are done."
              .formatted(MAX_WAITING));
    }
    String id = AVRO.equals(http.contentType()) ? relayAvro(http, topic) : relayJson(http, topic);
    http.status(HttpStatus.ACCEPTED).json(Map.of("id", id));
  }

  private long waiting(String project, Topic<Change> topic) {
    Ledger ledger = projects.ledger(project);
    return topic.equals(Topics.ONTOLOGY_CHANGES)
        ? ledger.count(Shelf.OPEN)
        : ledger
            .revisions(Shelf.DOCUMENTS)
            .filter(manuals -> manuals.getStage() == Stage.QUEUED)
            .count();
  }

  private String relayJson(Context http, Topic<Change> topic)
      throws IOException, InterruptedException {
    Change commit = Bodies.read(http, Change.class);
    commit.setProject(project(http));
    commit.setKind(ChangeKind.COMMIT);
    Bodies.complete(commit);
    if (commit.getFiles().isEmpty() && topic.equals(Topics.ONTOLOGY_CHANGES)) {
      throw new IllegalArgumentException("A commit needs \"files\", each with a path and a text.");
    }
    if (commit.getId().isEmpty()) {
      commit.setId(UUID.randomUUID().toString());
    }
    List<Change> records;
    try {
      records = Changes.split(commit, Changes.join(commit, (hash, index) -> Optional.empty()));
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    for (Change record : records) {
      sender.send(topic, record);
    }
    return commit.getId();
  }

  private String relayAvro(Context http, Topic<Change> topic) throws InterruptedException {
    try (var records =
        new DataFileStream<>(
            ByteStreams.limit(http.bodyInputStream(), Changes.MAX_COMMIT_BYTES),
            new SpecificDatumReader<>(Change.class))) {
      for (Change record : records) {
        record.setProject(project(http));
        sender.send(topic, record);
        if (record.getKind() != ChangeKind.CHUNK) {
          return record.getId();
        }
      }
    } catch (IOException | AvroRuntimeException e) {
      throw new IllegalArgumentException("The body is no Avro file of changes: " + e, e);
    }
    throw new IllegalArgumentException("The body ended before its commit; the limit is 1 GiB.");
  }

  private void delete(Context http, ChangeKind kind, String ref) throws InterruptedException {
    String id = UUID.randomUUID().toString();
    sender.send(
        Topics.ONTOLOGY_CHANGES,
        Change.newBuilder().setProject(project(http)).setRef(ref).setId(id).setKind(kind).build());
    http.status(HttpStatus.ACCEPTED).json(Map.of("id", id));
  }

  private Revision revision(Context http, boolean documents) {
    int seconds = Parameters.number(http, "wait", 0);
    String id = http.pathParam("id");
    return projects
        .await(
            project(http), documents, id, Duration.ofSeconds(Math.min(seconds, MAX_WAIT_SECONDS)))
        .orElseThrow(
            () -> new NoSuchElementException("The extractor has not taken a commit " + id + "."));
  }

  private void report(Context http) {
    Revision revision = revision(http, false);
    if (revision.getStage() != Stage.CLOSED) {
      throw new NoSuchElementException("The review of that commit has not closed yet.");
    }
    http.json(projects.ledger(project(http)).changes(revision));
  }

  private void verdicts(Context http) {
    String ref = Objects.requireNonNullElse(http.queryParam("ref"), NamingRules.DEFAULT_REF);
    String project = project(http);
    http.json(
        projects
            .ledger(project)
            .latest(ref)
            .orElseThrow(
                () ->
                    new NoSuchElementException(
                        "The project %s has no reviewed revision on %s.".formatted(project, ref))));
  }
}
