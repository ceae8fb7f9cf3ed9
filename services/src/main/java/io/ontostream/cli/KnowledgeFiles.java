package io.ontostream.cli;

import io.ontostream.cli.output.Terminal;
import io.ontostream.core.answering.manuals.ManualFolder;
import io.ontostream.core.answering.manuals.Manuals;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Passage;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An ontology and its manuals on disk, read through the cache. */
public final class KnowledgeFiles {
  private final Path ontology;
  private final @Nullable Path documents;
  private final PrintWriter err;
  private final KnowledgeCache cache;

  public KnowledgeFiles(Path ontology, @Nullable Path documents, Path cache, PrintWriter err) {
    this.ontology = ontology;
    this.documents = documents;
    this.err = err;
    this.cache = new KnowledgeCache(cache, this::warn);
  }

  public List<KnownTerm> terms() {
    return cache.terms(ProjectFiles.read(ontology));
  }

  public List<Passage> embeddedPassages() {
    try (Progress progress = new Progress(err)) {
      return read((name, content) -> cache.passages(name, content, progress));
    }
  }

  public List<Passage> passages() {
    return read(Manuals::read);
  }

  /** A manual that cannot be read is reported, and does not stop the others. */
  private List<Passage> read(BiFunction<String, byte[], List<Passage>> reader) {
    List<Passage> passages = new ArrayList<>();
    if (documents == null) {
      return passages;
    }
    Consumer<String> skipped = reason -> warn("Skipped " + reason);
    ManualFolder.read(documents, skipped)
        .forEach(
            (name, content) -> {
              try {
                passages.addAll(reader.apply(name, content));
              } catch (UnusableInputException e) {
                skipped.accept(e.getMessage());
              }
            });
    if (passages.isEmpty()) {
      warn(documents + " holds no manual with any text.");
    }
    return passages;
  }

  private void warn(String warning) {
    err.println("ontostream: " + Terminal.safe(warning));
  }
}
