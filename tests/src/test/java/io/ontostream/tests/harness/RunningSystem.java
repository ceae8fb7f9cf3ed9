package io.ontostream.tests.harness;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.ObjectArrays;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.gateway.Gateway;
import io.ontostream.gateway.WebServer;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.node.Listener;
import io.ontostream.node.Role;
import io.ontostream.node.Standalone;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.TopicCopy;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.awaitility.core.ConditionFactory;

/** What {@code up} starts, inside the test's process. */
public final class RunningSystem implements AutoCloseable {
  public static final TopicLayout LAYOUT = new TopicLayout("", 2, 0, Duration.ofDays(1));

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static RunningSystem shared;

  private final Services services = new Services();
  private final Path data;
  private final Standalone system;

  public RunningSystem(Path data, Listener listener) throws IOException, InterruptedException {
    this(data, listener, ModelSettings.NONE);
  }

  public RunningSystem(Path data, Listener listener, ModelSettings models)
      throws IOException, InterruptedException {
    this(data, listener, models, EnumSet.allOf(Role.class));
  }

  public RunningSystem(Path data, Listener listener, ModelSettings models, Set<Role> roles)
      throws IOException, InterruptedException {
    this.data = data;
    system = Standalone.start(data, listener, 0, LAYOUT, models, List.of(), roles, services);
    eventually().until(services::isReady);
  }

  /** One system for all tests, which keep out of each other's way by their projects' names. */
  public static synchronized RunningSystem shared() {
    if (shared == null) {
      try {
        Path data = Files.createTempDirectory("ontostream");
        shared = new RunningSystem(data, Listener.local());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(shared, data)));
      } catch (IOException | InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
    return shared;
  }

  /** Generous, because a loaded machine is slow and nothing here measures time. */
  public static ConditionFactory eventually() {
    return await()
        .atMost(Duration.ofSeconds(Long.getLong("patience", 120)))
        .pollInterval(Duration.ofMillis(25));
  }

  public URI address() {
    return system.address();
  }

  public Cluster cluster() {
    return system.cluster();
  }

  /** A second gateway on the same cluster, behind these guards. */
  public URI anotherGateway(Services owner, Routes... guards) throws IOException {
    Listener listener = Listener.local();
    List<Routes> routes = new ArrayList<>(List.of(guards));
    routes.addAll(gateway(owner));
    owner.add(new WebServer(listener.host().getHostAddress(), listener.port(), routes));
    eventually().until(owner::isReady);
    return listener.address();
  }

  /** The routes of another gateway, which keeps its state in a folder of its own. */
  public List<Routes> gateway(Services owner) throws IOException {
    Path state = Files.createTempDirectory(data, "gateway");
    return Gateway.start(
        cluster(),
        new Projects(cluster(), state, owner),
        owner.add(new TopicCopy<>(Topics.KNOWLEDGE, cluster(), state)),
        state,
        new SimpleMeterRegistry(),
        owner);
  }

  /** Runs a command against this system. */
  public Run run(Object... arguments) {
    return Run.of(ObjectArrays.concat(arguments, "--server=" + address()));
  }

  public Run publish(Path path, String project, Object... options) {
    Object[] command = {"publish", path, "--project", project, "--wait", "--format=json"};
    return run(ObjectArrays.concat(command, options, Object.class));
  }

  public Run verdicts(String project, Object... options) {
    Object[] command = {"verdicts", "--project", project, "--format=json"};
    return run(ObjectArrays.concat(command, options, Object.class));
  }

  /** The headers are names and values in turn. */
  public HttpResponse<String> http(String method, String path, String body, String... headers) {
    var request =
        HttpRequest.newBuilder(address().resolve(path))
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    if (headers.length > 0) {
      request.headers(headers);
    }
    return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
  }

  public void send(ProducerRecord<String, byte[]> record) throws Exception {
    try (var producer = cluster().producer()) {
      producer.send(record).get();
    }
  }

  /** The matching values that are committed on a topic now, as a subscriber reads them. */
  public <V extends SpecificRecord> List<V> read(Topic<V> topic, Predicate<V> wanted) {
    return cluster().latest(topic, wanted, Integer.MAX_VALUE);
  }

  /** A project's live keys on a compacted topic. */
  public List<String> keys(Topic<?> topic, String project) {
    return mirror(topic).keySet().stream().filter(key -> key.startsWith(project + "/")).toList();
  }

  /** What a compacted topic holds now. */
  public Map<String, byte[]> mirror(Topic<?> topic) {
    Map<String, byte[]> mirror = new TreeMap<>();
    try (var follower =
        new Follower(
            cluster(),
            topic,
            Follower.From.BEGINNING,
            record -> mirror.compute(record.key(), (key, old) -> record.value()))) {
      follower.caughtUp().join();
    }
    return mirror;
  }

  @Override
  public void close() {
    services.close();
  }

  private static void discard(RunningSystem system, Path data) {
    system.close();
    try {
      MoreFiles.deleteRecursively(data, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
