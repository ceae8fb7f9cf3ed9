package io.ontostream.cli.output;

import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files that a report points into, where they are at hand. */
public final class SourceLines {
  public static final SourceLines NONE = new SourceLines(Map.of(), Path.of(""), Path.of(""));

  private final Map<String, byte[]> files;
  private final Path root;
  private final Path repository;
  private final Map<String, List<String>> lines = new HashMap<>();

  private SourceLines(Map<String, byte[]> files, Path root, Path repository) {
    this.files = files;
    this.root = root;
    this.repository = repository;
  }

  public static SourceLines of(ProjectOnDisk project) {
    Path here = Path.of("").toAbsolutePath();
    boolean inGit = Files.exists(project.boundary().resolve(".git"));
    Path repository = inGit || !project.root().startsWith(here) ? project.boundary() : here;
    return new SourceLines(project.files().files(), project.root(), repository);
  }

  /** A line's text; empty where it is not at hand. */
  String line(@Nullable String file, @Nullable Integer number) {
    List<String> all = file == null ? List.of() : lines.computeIfAbsent(file, this::read);
    return number == null || number < 1 || number > all.size() ? "" : all.get(number - 1);
  }

  /** The path by which the user can open a file from the working folder. */
  String toOpen(String file) {
    if (!files.containsKey(file)) {
      return file;
    }
    Path here = Path.of("").toAbsolutePath();
    Path path = root.resolve(file);
    return (path.startsWith(here) ? here.relativize(path) : path).toString();
  }

  String inRepository(String file) {
    return files.containsKey(file)
        ? repository.relativize(root.resolve(file)).toString().replace(File.separatorChar, '/')
        : file;
  }

  private List<String> read(String file) {
    try {
      byte[] content = files.get(file);
      return content == null ? List.of() : Source.text(file, content).lines().toList();
    } catch (UnusableInputException notText) {
      return List.of();
    }
  }
}
