package io.ontostream.topology.answer;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.ImmutableMap;
import com.google.common.util.concurrent.Striped;
import io.ontostream.events.Knowledge;
import io.ontostream.topology.runtime.Rows;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One part of each project's knowledge, as an index of type T. An index is built when a question
 * needs it, since most commits get none, and those least in use make room for it.
 */
final class Editions<T> {
  /** An index takes about so many times the bytes of its pages. */
  private static final int EXPANSION = 16;

  /** Each of the two parts may fill a quarter of the heap. */
  private static final long MAX_KILOBYTES = Runtime.getRuntime().maxMemory() / 4 / 1024;

  /** An index, and the head that it answers for. */
  record Edition<T>(T index, Knowledge head) {}

  private record Page(Knowledge content, int bytes) {}

  /** The pages are kept, in order, so that the next edition decodes only those that are new. */
  private record Built<T>(T index, ImmutableMap<String, Page> pages) {
    /** Even an empty index takes room, and anyone can ask about a project that does not exist. */
    long kilobytes() {
      return 64 + (pages.values().stream().mapToLong(Page::bytes).sum() * EXPANSION / 1024);
    }
  }

  /** Makes the index of these pages. The project's earlier one, if it is at hand, can save work. */
  interface Builder<T> {
    T build(List<Knowledge> pages, @Nullable T earlier);
  }

  private final Part part;
  private final Builder<T> builder;
  private final Striped<Lock> building = Striped.lazyWeakLock(1 << 16);
  private final Cache<String, Built<T>> built;

  /** {@code evicted} is told of each project whose index has made room for others. */
  Editions(Part part, Consumer<String> evicted, Builder<T> builder) {
    this.part = part;
    this.builder = builder;
    built =
        Caffeine.newBuilder()
            .maximumWeight(MAX_KILOBYTES)
            // An index that is larger than the whole cache stays until another needs the room.
            .<String, Built<T>>weigher(
                (project, kept) -> (int) Math.min(kept.kilobytes(), MAX_KILOBYTES * 9 / 10))
            .evictionListener((project, kept, cause) -> evicted.accept(requireNonNull(project)))
            .executor(Runnable::run)
            .build();
  }

  boolean holds(String project) {
    return built.asMap().containsKey(project);
  }

  /** An empty head of revision 0 where the project has none. */
  Knowledge head(Rows<Knowledge> knowledge, String project) {
    return knowledge.get(part.headKey(project)).orElseGet(() -> Knowledge.newBuilder().build());
  }

  /** Nothing where a page has gone, since a later head has then replaced the one that was read. */
  Optional<Edition<T>> latest(Rows<Knowledge> knowledge, String project)
      throws InterruptedException {
    Lock lock = building.get(project);
    lock.lockInterruptibly();
    try {
      Knowledge head = head(knowledge, project);
      Built<T> earlier = built.getIfPresent(project);
      return (earlier != null && earlier.pages().keySet().asList().equals(head.getPages())
              ? Optional.of(earlier)
              : build(knowledge, project, head.getPages(), earlier))
          .map(current -> new Edition<>(current.index(), head));
    } finally {
      lock.unlock();
    }
  }

  void forget(String project) {
    built.invalidate(project);
  }

  private Optional<Built<T>> build(
      Rows<Knowledge> knowledge, String project, List<String> names, @Nullable Built<T> earlier) {
    Map<String, Page> pages = new LinkedHashMap<>();
    for (String name : names) {
      Optional<Page> page =
          Optional.ofNullable(earlier)
              .map(known -> known.pages().get(name))
              .or(
                  () ->
                      knowledge
                          .encoded(part.pageKey(project, name))
                          .map(stored -> new Page(stored.decode(), stored.bytes().length)));
      if (page.isEmpty()) {
        return Optional.empty();
      }
      pages.put(name, page.get());
    }
    T index =
        builder.build(
            pages.values().stream().map(Page::content).toList(),
            earlier == null ? null : earlier.index());
    var next = new Built<>(index, ImmutableMap.copyOf(pages));
    built.put(project, next);
    return Optional.of(next);
  }
}
