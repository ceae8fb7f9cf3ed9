package io.ontostream.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import io.ontostream.cli.output.Json;
import io.ontostream.client.Connection.Body;
import io.ontostream.client.Connection.RefusedException;
import io.ontostream.events.Answer;
import io.ontostream.events.Change;
import io.ontostream.events.Report;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.gateway.CommitRoutes;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.NamingRules;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificDatumWriter;
import org.jspecify.annotations.Nullable;

/** One project on a gateway. */
public final class GatewayClient {
  /** How long a wait outlasts a gateway that is away or has not heard of the commit. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final Duration RETRY_PAUSE = Duration.ofMillis(200);

  /** What a commit holds, by its place in the gateway's addresses. */
  public enum Content {
    ONTOLOGY("/commits"),
    MANUALS("/documents");

    private final String path;

    Content(String path) {
      this.path = path;
    }
  }

  private final Connection connection;
  private final String project;

  public GatewayClient(Connection connection, String project) {
    this.connection = connection;
    this.project = NamingRules.project(project);
  }

  /** A commit of this project, with an id of its own. */
  public Change.Builder newCommit() {
    return Change.newBuilder().setProject(project).setId(UUID.randomUUID().toString());
  }

  /** Returns once the commit is durable. Sending it again does no harm. */
  public void publish(Content content, Change commit, Map<String, byte[]> files)
      throws IOException {
    var body = new ByteArrayOutputStream();
    try (var writer = new DataFileWriter<>(new SpecificDatumWriter<>(Change.class))) {
      writer.create(Change.getClassSchema(), body);
      for (Change record : Changes.split(commit, files)) {
        writer.append(record);
      }
    }
    call(
        "POST",
        content.path,
        new Body(CommitRoutes.AVRO, ByteSource.wrap(body.toByteArray())),
        Map.class);
  }

  /** Waits until the commit's revision is closed, through a restart of the gateway too. */
  public Revision await(Content content, String id, Consumer<String> progress)
      throws IOException, InterruptedException {
    long lastHeard = System.nanoTime();
    String told = "";
    while (true) {
      try {
        Revision revision = call("GET", content.path + "/" + id + "?wait=1", null, Revision.class);
        if (revision.getStage() == Stage.CLOSED) {
          return revision;
        }
        lastHeard = System.nanoTime();
        if (!revision.getProgress().isEmpty() && !revision.getProgress().equals(told)) {
          told = revision.getProgress();
          progress.accept(told);
        }
      } catch (IOException e) {
        boolean forbidden = e instanceof RefusedException refused && refused.status() < 404;
        if (forbidden || System.nanoTime() - lastHeard > PATIENCE.toNanos()) {
          throw e;
        }
        Thread.sleep(RETRY_PAUSE.toMillis());
      }
    }
  }

  /** What a closed commit changed. */
  public Report report(String id) throws IOException {
    return call("GET", "/commits/" + id + "/report", null, Report.class);
  }

  public Report verdicts(String ref) throws IOException {
    return call("GET", "/verdicts?ref=" + URLEncoder.encode(ref, UTF_8), null, Report.class);
  }

  public Answer ask(String question) throws IOException {
    byte[] json = Json.MAPPER.writeValueAsBytes(Map.of("question", question));
    return call(
        "POST", "/questions", new Body("application/json", ByteSource.wrap(json)), Answer.class);
  }

  /** Any other call with no body; the path continues the project's address. */
  public <T> T call(String method, String path, Class<T> type) throws IOException {
    return call(method, path, null, type);
  }

  private <T> T call(String method, String path, @Nullable Body body, Class<T> type)
      throws IOException {
    return connection.call(method, "/api/projects/" + project + path, body, type);
  }
}
