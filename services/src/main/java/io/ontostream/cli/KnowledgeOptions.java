package io.ontostream.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name an ontology and its manuals. */
public final class KnowledgeOptions {
  @Option(
      names = "--ontology",
      required = true,
      paramLabel = "PATH",
      description = "An ontology's file or folder.")
  private Path ontology = Path.of("");

  @Option(
      names = "--documents",
      paramLabel = "DIR",
      description =
          "A folder of manuals in PDF, DOCX, XLSX, CSV, HTML, Markdown or text, or one manual.")
  private @Nullable Path documents;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description =
          "Where embedded manuals and classified terms are kept. Default: ~/.cache/ontostream/passages.")
  private Path cache = KnowledgeCache.defaultFolder();

  public KnowledgeFiles files(PrintWriter err) {
    return new KnowledgeFiles(ontology, documents, cache, err);
  }
}
