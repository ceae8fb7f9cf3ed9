package io.ontostream.cli;

import io.ontostream.cli.output.Terminal;
import io.ontostream.core.answering.manuals.ManualFolder;
import io.ontostream.core.answering.manuals.Manuals;
import io.ontostream.core.answering.terms.KnownTerms;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.UnusableInputException;
import io.ontostream.events.Passage;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name an ontology and its manuals. */
final class KnowledgeOptions {
  @Option(
      names = "--ontology",
      required = true,
      paramLabel = "PATH",
      description = "An ontology's file or folder.")
  private Path ontology = Path.of("");

  @Option(
      names = "--documents",
      paramLabel = "DIR",
      description = "A folder of manuals in PDF, DOCX, HTML, Markdown or text, or one manual.")
  private @Nullable Path documents;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Where embedded manuals are kept. Default: ~/.cache/ontostream/passages.")
  private Path cache = PassageCache.defaultFolder();

  TermIndex terms() {
    return terms(ontology);
  }

  static TermIndex terms(Path ontology) {
    return TermIndex.of(KnownTerms.of(Loader.load(ProjectFiles.read(ontology))));
  }

  List<Passage> embeddedPassages(PrintWriter err) {
    try (Progress progress = new Progress(err)) {
      PassageCache stored = new PassageCache(cache, warnings(err));
      return read(err, (name, content) -> stored.passages(name, content, progress));
    }
  }

  List<Passage> passages(PrintWriter err) {
    return read(err, Manuals::read);
  }

  /** A manual that cannot be read is reported, and does not stop the others. */
  private List<Passage> read(PrintWriter err, BiFunction<String, byte[], List<Passage>> reader) {
    List<Passage> passages = new ArrayList<>();
    if (documents == null) {
      return passages;
    }
    Consumer<String> skipped = reason -> warnings(err).accept("Skipped " + reason);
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
      warnings(err).accept(documents + " holds no manual with any text.");
    }
    return passages;
  }

  private static Consumer<String> warnings(PrintWriter err) {
    return warning -> err.println("ontostream: " + Terminal.safe(warning));
  }
}
