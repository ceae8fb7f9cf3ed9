package io.ontostream.core.revision;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.Manifest;
import io.ontostream.events.Report;
import io.ontostream.events.ReviewedTerm;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reviews one draft after another, each against the last usable one and at the cost of its diff.
 */
public final class Drafts {
  /** A draft's report, and what to review the draft after it with. */
  public record Next(Report report, Drafts drafts) {}

  private final Extractor extractor;
  private final @Nullable Manifest last;
  private final Map<String, ReviewedTerm> known;

  /** For one thread at a time. */
  public Drafts() {
    this(new Extractor(), null, Map.of());
  }

  private Drafts(Extractor extractor, @Nullable Manifest last, Map<String, ReviewedTerm> known) {
    this.extractor = extractor;
    this.last = last;
    this.known = known;
  }

  /** Whether no usable draft has come yet, so that the next report holds every term. */
  public boolean isEmpty() {
    return last == null;
  }

  public Next review(ProjectFiles files, Consumer<String> progress) {
    Extraction now = extractor.next(files, progress);
    progress.accept("Reviewing its terms");
    Map<String, ReviewedTerm> reviewed =
        now.terms().entrySet().parallelStream()
            .collect(
                Collectors.toConcurrentMap(
                    Map.Entry::getKey,
                    term -> {
                      ReviewedTerm earlier = known.get(term.getKey());
                      return earlier != null && earlier.getUndecided() == null
                          ? earlier
                          : Checker.review(term.getValue(), term.getKey());
                    }));
    Function<String, ReviewedTerm> byFingerprint =
        key -> requireNonNull(reviewed.getOrDefault(key, known.get(key)));
    Manifest manifest = now.manifest();
    return new Next(
        last == null
            ? Reports.whole(manifest, byFingerprint)
            : Reports.since(last, manifest, byFingerprint),
        manifest.getUsable() ? new Drafts(extractor, manifest, reviewed) : this);
  }
}
