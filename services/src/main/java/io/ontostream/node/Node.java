package io.ontostream.node;

import com.google.common.base.Suppliers;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.tasks.AnswerTask;
import io.ontostream.core.reasoning.isolation.Isolation;
import io.ontostream.embedded.DataFolder;
import io.ontostream.events.Knowledge;
import io.ontostream.gateway.Gateway;
import io.ontostream.gateway.HealthRoutes;
import io.ontostream.gateway.Sender;
import io.ontostream.gateway.WebServer;
import io.ontostream.gateway.http.Routes;
import io.ontostream.gateway.state.Projects;
import io.ontostream.repositories.Registration;
import io.ontostream.repositories.Repositories;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.answer.AnswererApplication;
import io.ontostream.topology.answer.Library;
import io.ontostream.topology.extract.ExtractorApplication;
import io.ontostream.topology.generation.AssistantApplication;
import io.ontostream.topology.generation.PooledModels;
import io.ontostream.topology.inject.InjectorApplication;
import io.ontostream.topology.review.QuestionerApplication;
import io.ontostream.topology.review.ReviewerApplication;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Expiry;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.StreamsService;
import io.ontostream.topology.runtime.StreamsService.Instance;
import io.ontostream.topology.runtime.TopicCopy;
import io.ontostream.topology.tally.TallyApplication;
import io.ontostream.topology.upgrade.Upgrade;
import io.ontostream.worker.AwaitedWorker;
import io.ontostream.worker.ModelSettings;
import io.ontostream.worker.Worker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts one process's roles on a cluster, with a web server for its health and metrics. */
public final class Node {
  /**
   * Where a process runs, the addresses that it gives clients, and the repositories it can follow.
   */
  public record Site(
      DataFolder folder,
      Listener listener,
      String bootstrapServers,
      String registryUrl,
      List<Registration> repositories) {}

  private final Cluster cluster;
  private final Site site;
  private final Services services;
  private final ModelSettings models;
  private final PrometheusMeterRegistry meters = Meters.create();
  private final List<Routes> routes = new ArrayList<>();
  private final Supplier<Assistant> assistant = Suppliers.memoize(this::joinPool);
  private @Nullable Projects projects;
  private @Nullable TopicCopy<Knowledge> knowledge;

  /** Whatever is started joins {@code services}, whose owner closes it, after a failure too. */
  public Node(Cluster cluster, Site site, ModelSettings models, Services services) {
    this.models = models;
    this.cluster = cluster;
    this.site = site;
    this.services = services;
  }

  public void start(Set<Role> roles, List<Routes> otherRoutes)
      throws IOException, InterruptedException {
    Isolation.turnOn();
    Upgrade.ensure(cluster);
    routes.addAll(site.listener().guards());
    routes.add(new HealthRoutes(services, meters, site.bootstrapServers(), site.registryUrl()));
    routes.addAll(otherRoutes);
    for (Role role : roles) {
      Meters.announce(meters, role, services);
      start(role);
    }
    services.add(
        new WebServer(site.listener().host().getHostAddress(), site.listener().port(), routes));
  }

  private void start(Role role) throws IOException, InterruptedException {
    switch (role) {
      case EXTRACTOR -> streams(new ExtractorApplication(site.folder().resolve("extracting")));
      case REVIEWER ->
          streams(new ReviewerApplication(cluster.catalogue(), FairPool.forCores("review")));
      case QUESTIONER ->
          streams(new QuestionerApplication(cluster.catalogue(), FairPool.forCores("question")));
      case INJECTOR ->
          streams(new InjectorApplication(cluster.catalogue(), FairPool.forCores("inject")));
      case TALLY -> {
        streams(new TallyApplication(FairPool.forCores("tally")));
        services.add(new Expiry(cluster));
      }
      case ANSWERER ->
          streams(
              new AnswererApplication(
                  cluster.catalogue(),
                  meters,
                  Library.following(knowledge(), services),
                  models.isOn() ? new AnswerTask(assistant.get()) : null,
                  FairPool.forCores("answer")));
      case ASSISTANT ->
          streams(
              new AssistantApplication(
                  cluster.catalogue(),
                  assistant.get(),
                  models.budget(),
                  FairPool.fixed("assist", PooledModels.OPEN_JOBS)));
      case WORKER ->
          services.add(
              new AwaitedWorker(
                  cluster, () -> new Worker(cluster, models, System.getenv(), meters)));
      case REPOSITORIES -> routes.add(followRepositories());
      case GATEWAY ->
          routes.addAll(
              Gateway.start(
                  cluster, projects(), knowledge(), site.folder().state(), meters, services));
    }
  }

  private Projects projects() throws IOException {
    if (projects == null) {
      projects = new Projects(cluster, site.folder().state(), services);
    }
    return projects;
  }

  private TopicCopy<Knowledge> knowledge() throws IOException {
    if (knowledge == null) {
      knowledge = services.add(new TopicCopy<>(Topics.KNOWLEDGE, cluster, site.folder().state()));
    }
    return knowledge;
  }

  private Repositories followRepositories() throws IOException {
    return new Repositories(
        site.repositories(),
        site.folder().resolve("repositories"),
        services.add(new Sender(cluster)),
        projects(),
        meters,
        services);
  }

  private Assistant joinPool() {
    return services
        .add(new PooledModels(cluster, lane -> lane.patience(models.timeout()), meters))
        .assistant(models.modes());
  }

  private void streams(Application application) throws IOException {
    services.add(
        new StreamsService(
            application,
            cluster,
            new Instance(site.folder().instance(), site.folder().state(), meters)));
  }
}
