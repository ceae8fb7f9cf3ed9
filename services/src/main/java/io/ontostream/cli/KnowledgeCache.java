package io.ontostream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.ontostream.core.answering.manuals.Manuals;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.query.graph.KnownTerms;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Passage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What is slow to make from a file, kept by a hash of its name and content. */
public final class KnowledgeCache {
  private static final long MAX_BYTES = 1 << 30;

  private final RecordFolder folder;

  KnowledgeCache(Path folder, Consumer<String> warnings) {
    this.folder = new RecordFolder(folder, MAX_BYTES, warnings);
  }

  public static Path defaultFolder() {
    String chosen = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return (chosen.isEmpty() ? Path.of(home, ".cache") : Path.of(chosen))
        .resolve("ontostream/passages");
  }

  /** A manual's passages, embedded. */
  List<Passage> passages(String name, byte[] content, Consumer<String> progress) {
    return folder.records(
        hasher(Manuals.VERSION + "/" + name + "/").putBytes(content).hash(),
        Passage.class,
        () -> {
          progress.accept("Reading and embedding " + name + ", which is done only once");
          return Manuals.read(name, content).parallelStream().map(Vectors::embed).toList();
        });
  }

  /** An ontology's terms, classified. Another build may read it differently, and does so afresh. */
  List<KnownTerm> terms(ProjectFiles ontology) {
    Hasher key = hasher(buildTime() + "/" + ontology.roots());
    ontology
        .files()
        .forEach(
            (name, content) ->
                key.putString("/" + name + "/" + content.length + "/", UTF_8).putBytes(content));
    HashCode hash = key.hash();
    return folder
        .stored(hash, KnownTerm.class)
        .orElseGet(() -> classified(hash, Loader.load(ontology)));
  }

  /** What a reasoner gave up on is not kept, since it may finish on a quieter machine. */
  private List<KnownTerm> classified(HashCode key, LoadedOntology ontology) {
    Classification classification = KnownTerms.classify(ontology);
    List<KnownTerm> terms = KnownTerms.of(ontology, classification.hierarchy());
    return classification.incomplete() == null ? folder.store(key, KnownTerm.class, terms) : terms;
  }

  private static Hasher hasher(String opening) {
    return Hashing.sha256().newHasher().putString(opening, UTF_8);
  }

  private static long buildTime() {
    try {
      return Loader.class.getResource("Loader.class").openConnection().getLastModified();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
