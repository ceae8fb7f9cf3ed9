package io.ontostream.topology.extract;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.revision.Edits;
import io.ontostream.core.revision.Extraction;
import io.ontostream.core.revision.Extractor;
import io.ontostream.core.revision.Neighbourhoods;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each busy project's last extraction, so that its next commit, on any ref, costs what it
 * changed. Losing one costs only time, so they yield to any shortage of memory.
 */
final class WarmExtractors {
  private static final Duration IDLE = Duration.ofDays(1);

  /** An entity takes about this much, and all that is kept may take half the heap. */
  private static final long BYTES_AN_ENTITY = 16_000;

  private record Warm(Extractor extractor, long serial) {}

  private final Cache<String, Warm> byProject =
      Caffeine.newBuilder()
          .softValues()
          .expireAfterWrite(IDLE)
          .scheduler(Scheduler.systemScheduler())
          .maximumWeight(Runtime.getRuntime().maxMemory() / 2 / BYTES_AN_ENTITY)
          .<String, Warm>weigher((project, warm) -> warm.extractor().size() + 1)
          .build();

  /**
   * An extraction, and where it is usable, its edits to the project's last one that is in memory.
   */
  record Extracted(Extraction extraction, @Nullable Edits edits) {}

  Extracted extract(
      String project,
      long serial,
      ProjectFiles files,
      Consumer<String> progress,
      Runnable requireWanted) {
    // Taken out while it works: no other thread can have it, and one that fails is not kept.
    Warm warm = byProject.asMap().remove(project);
    Extractor extractor = warm == null ? new Extractor() : warm.extractor();
    // A revision comes again when its transaction was aborted, and differs from itself in nothing.
    Neighbourhoods before =
        warm != null && warm.serial() < serial ? extractor.neighbourhoods() : null;
    Extraction extraction = extractor.next(files, progress);
    // Nor is one whose reasoning was cut short because its task moved.
    requireWanted.run();
    byProject.put(project, new Warm(extractor, serial));
    Neighbourhoods now = extraction.neighbourhoods();
    return new Extracted(extraction, now == null ? null : new Edits(before, now));
  }

  void forget(String project) {
    byProject.invalidate(project);
  }
}
