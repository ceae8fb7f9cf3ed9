package io.ontostream.topology.answer;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import io.ontostream.events.Knowledge;
import io.ontostream.schemas.AvroSerde;
import io.ontostream.schemas.Catalogue;
import io.ontostream.topology.runtime.StateReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** The latest complete edition of one part of each project's knowledge, as an index of type T. */
final class Editions<T> {
  /** Its index is built when the first question needs it, since most commits get none. */
  final class Edition {
    final long revision;
    final long serial;
    private final List<byte[]> pages;
    private @Nullable CompletableFuture<T> index;

    private Edition(long revision, long serial, List<byte[]> pages) {
      this.revision = revision;
      this.serial = serial;
      this.pages = pages;
    }

    synchronized CompletableFuture<T> index() {
      if (index == null || index.isCompletedExceptionally()) {
        index = supplyAsync(() -> build.apply(pages.stream().map(serde::decode).toList()), pool);
      }
      return index;
    }

    /** Keeps the index through a commit that changes none of the pages. */
    private void inherit(Edition earlier) {
      synchronized (earlier) {
        if (pages.equals(earlier.pages)) {
          index = earlier.index;
        }
      }
    }
  }

  private final Part part;
  private final AvroSerde<Knowledge> serde;
  private final Function<List<Knowledge>, T> build;
  private final Executor pool;
  private final Map<String, Edition> latest = new ConcurrentHashMap<>();
  private final Edition none = new Edition(0, 0, List.of());

  Editions(
      Part part, AvroSerde<Knowledge> serde, Function<List<Knowledge>, T> build, Executor pool) {
    this.part = part;
    this.serde = serde;
    this.build = build;
    this.pool = pool;
  }

  /** An empty edition of revision 0 where the project has none. */
  Edition of(String project) {
    return latest.getOrDefault(project, none);
  }

  void apply(ConsumerRecord<String, byte[]> record, StateReader topic) {
    String project = Catalogue.project(record.key());
    if (!record.key().equals(part.headKey(project))) {
      return;
    }
    if (record.value() == null) {
      latest.remove(project);
      return;
    }
    Knowledge head = serde.decode(record.value());
    List<byte[]> pages = new ArrayList<>();
    for (String name : head.getPages()) {
      byte[] page = topic.get(part.pageKey(project, name));
      if (page == null) {
        // Compaction has taken a page of this head, so a later head follows.
        return;
      }
      pages.add(page);
    }
    var edition = new Edition(head.getRevision(), head.getSerial(), pages);
    edition.inherit(of(project));
    latest.put(project, edition);
  }
}
