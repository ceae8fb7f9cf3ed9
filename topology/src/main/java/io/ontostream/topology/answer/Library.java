package io.ontostream.topology.answer;

import static java.util.concurrent.CompletableFuture.delayedExecutor;
import static java.util.concurrent.CompletableFuture.runAsync;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.events.Knowledge;
import io.ontostream.events.Query;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Mirror;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every project's knowledge. Each answerer holds all of it, so that they can share a project. */
final class Library {
  private static final int WAIT_MILLIS = 10;

  /** A revision that never comes, because it was deleted, delays a question by five seconds. */
  private static final int MAX_WAITS = 500;

  private final ExecutorService pool = Threads.pool("index");
  private final Editions<TermIndex> ontologies;
  private final Editions<ManualIndex> manuals;

  private final CompletableFuture<@Nullable Void> caughtUp = new CompletableFuture<>();

  Library(Cluster cluster, Services services) {
    services.add(pool::shutdownNow);
    var serde = cluster.catalogue().serde(Topics.KNOWLEDGE);
    this.ontologies =
        new Editions<>(
            Part.ONTOLOGY, serde, pages -> TermIndex.of(all(pages, Knowledge::getTerms)), pool);
    this.manuals =
        new Editions<>(
            Part.MANUALS, serde, pages -> ManualIndex.of(all(pages, Knowledge::getPassages)), pool);
    var mirror = new Mirror();
    var follower =
        new Follower(
            cluster,
            Topics.KNOWLEDGE,
            Follower.From.BEGINNING,
            record -> {
              mirror.apply(record);
              ontologies.apply(record, mirror);
              manuals.apply(record, mirror);
              String project = Catalogue.project(record.key());
              if (record.value() != null && record.key().equals(Part.MANUALS.headKey(project))) {
                warmUp(project);
              }
            });
    var unused = services.add(follower).caughtUp().thenRun(() -> caughtUp.complete(null));
  }

  CompletableFuture<Snapshot> snapshot(Query query) {
    return caughtUp.thenCompose(ready -> snapshot(query, MAX_WAITS));
  }

  private CompletableFuture<Snapshot> snapshot(Query query, int waits) {
    Editions<TermIndex>.Edition terms = ontologies.of(query.getProject());
    Editions<ManualIndex>.Edition passages = manuals.of(query.getProject());
    boolean behind =
        terms.serial < query.getMinOntologySerial()
            || passages.serial < query.getMinManualsSerial();
    if (behind && waits > 0) {
      return runAsync(() -> {}, delayedExecutor(WAIT_MILLIS, MILLISECONDS, Runnable::run))
          .thenCompose(later -> snapshot(query, waits - 1));
    }
    return terms
        .index()
        .thenCombine(passages.index(), (one, other) -> new Snapshot(one, other, terms.revision));
  }

  /** Whoever publishes manuals means to ask, and should not wait for an index and a model. */
  private void warmUp(String project) {

    Query rehearsal = Queries.of("", "What is the highest pressure that is allowed?");
    rehearsal.setProject(project);
    var unused = snapshot(rehearsal).thenAcceptAsync(snapshot -> snapshot.answer(rehearsal), pool);
  }

  private static <T> List<T> all(List<Knowledge> pages, Function<Knowledge, List<T>> items) {
    return pages.stream().flatMap(page -> items.apply(page).stream()).toList();
  }
}
