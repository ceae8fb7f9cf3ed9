package io.ontostream.topology.answer;

import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.events.Answer;
import io.ontostream.events.Knowledge;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Query;
import io.ontostream.schemas.Catalogue;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Rows;
import io.ontostream.topology.runtime.Services;
import io.ontostream.topology.runtime.TopicCopy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every project's knowledge. Each answerer has all of it, so that they can share a project. */
public final class Library {
  private static final int WAIT_MILLIS = 10;

  /** A revision that never comes, because it was deleted, delays a question by five seconds. */
  private static final int MAX_WAITS = 500;

  /** The pages and heads of the {@code knowledge} topic, once they can be read. */
  public interface Shelves {
    Rows<Knowledge> await() throws InterruptedException;
  }

  /** What answers a query now. */
  record Current(Snapshot snapshot, long manualsRevision) {}

  private record Kept(List<Object> halves, Snapshot snapshot) {}

  private final Map<String, Kept> snapshots = new ConcurrentHashMap<>();
  private final Shelves shelves;
  private final Editions<TermIndex> ontologies =
      new Editions<>(
          Part.ONTOLOGY,
          snapshots::remove,
          (pages, earlier) -> {
            List<KnownTerm> terms = all(pages, Knowledge::getTerms);
            return earlier == null ? TermIndex.of(terms) : earlier.next(terms);
          });
  private final Editions<ManualIndex> manuals =
      new Editions<>(
          Part.MANUALS,
          snapshots::remove,
          (pages, earlier) -> ManualIndex.of(all(pages, Knowledge::getPassages)));

  Library(Shelves shelves) {
    this.shelves = shelves;
  }

  /** A library on this process's copy of the topic. Whatever is started joins {@code services}. */
  public static Library following(TopicCopy<Knowledge> copy, Services services) {
    var library = new Library(copy::awaitRows);
    var rehearsals = FairPool.fixed("rehearse", 1);
    services.add(rehearsals::close);
    var unused = rehearsals.submit("", library::rehearseAny);
    copy.listen((key, value) -> library.changed(key, value.isPresent(), rehearsals));
    return library;
  }

  Current current(Query query) throws InterruptedException {
    Rows<Knowledge> knowledge = shelves.await();
    String project = query.getProject();
    for (int waits = 0; waits < 2 * MAX_WAITS; waits++) {
      if (waits >= MAX_WAITS || !isBehind(knowledge, query)) {
        Optional<Editions.Edition<TermIndex>> terms = ontologies.latest(knowledge, project);
        Optional<Editions.Edition<ManualIndex>> passages = manuals.latest(knowledge, project);
        if (terms.isPresent() && passages.isPresent()) {
          return new Current(
              snapshot(project, terms.get(), passages.get()), passages.get().head().getRevision());
        }
      }
      Thread.sleep(WAIT_MILLIS);
    }
    throw new IllegalStateException("Pages of the project's knowledge are missing.");
  }

  /** A snapshot knows whose each manual is, and is kept until either half changes. */
  private Snapshot snapshot(
      String project, Editions.Edition<TermIndex> terms, Editions.Edition<ManualIndex> passages) {
    List<Object> halves = List.of(terms.index(), passages.index(), terms.head().getRevision());
    Kept current =
        snapshots.compute(
            project,
            (name, kept) ->
                kept != null && kept.halves().equals(halves)
                    ? kept
                    : new Kept(
                        halves,
                        new Snapshot(terms.index(), passages.index(), terms.head().getRevision())));
    // A snapshot holds both indexes, so it must not outlive their places in the bounded caches.
    if (!ontologies.holds(project) || !manuals.holds(project)) {
      snapshots.remove(project);
    }
    return current.snapshot();
  }

  private boolean isBehind(Rows<Knowledge> knowledge, Query query) {
    String project = query.getProject();
    return ontologies.head(knowledge, project).getSerial() < query.getMinOntologySerial()
        || manuals.head(knowledge, project).getSerial() < query.getMinManualsSerial();
  }

  private void changed(String key, boolean exists, FairPool rehearsals) {
    String project = Catalogue.project(key);
    if (!exists) {
      snapshots.remove(project);
    }
    if (key.equals(Part.ONTOLOGY.headKey(project)) && !exists) {
      ontologies.forget(project);
    } else if (key.equals(Part.MANUALS.headKey(project)) && !exists) {
      manuals.forget(project);
    } else if (key.equals(Part.MANUALS.headKey(project))) {
      var unused = rehearsals.submit(project, () -> rehearse(project));
    }
  }

  /** Loads the models that the first question after a start would wait for. */
  private @Nullable Answer rehearseAny() throws InterruptedException {
    Rows<Knowledge> knowledge = shelves.await();
    for (String project : knowledge.projects()) {
      if (!manuals.head(knowledge, project).getPages().isEmpty()) {
        return rehearse(project);
      }
    }
    return null;
  }

  /** Whoever publishes manuals means to ask, and should not wait for an index and a model. */
  private Answer rehearse(String project) throws InterruptedException {
    Query rehearsal = Queries.of("", "What is the highest pressure that is allowed?");
    rehearsal.setProject(project);
    return current(rehearsal).snapshot().answer(rehearsal);
  }

  private static <T> List<T> all(List<Knowledge> pages, Function<Knowledge, List<T>> items) {
    return pages.stream().flatMap(page -> items.apply(page).stream()).toList();
  }
}
