package io.ontostream.core.ontology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.ontostream.core.ontology.project.FileTree;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.core.ontology.project.SettingsFile;
import io.ontostream.core.ontology.project.TreePaths;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a review reads, so that it can travel as one commit.
 *
 * @param files by their paths from the project's root, with forward slashes
 * @param roots the files and folders whose terms are judged; none stands for the whole project
 * @param asked what a command line puts before the settings; it does not travel
 */
public record ProjectFiles(SortedMap<String, byte[]> files, List<String> roots, Reasoning asked) {
  public ProjectFiles(SortedMap<String, byte[]> files, List<String> roots) {
    this(files, roots, Reasoning.UNSET);
  }

  public ProjectFiles asking(Reasoning reasoning) {
    return new ProjectFiles(files, roots, reasoning);
  }

  /** A file or a folder, with its imports, catalogs, settings and accepted questions. */
  public static ProjectFiles read(Path path) {
    return ProjectOnDisk.read(path).files();
  }

  public static ProjectFiles ofText(String name, String text) {
    return new ProjectFiles(new TreeMap<>(Map.of(name, text.getBytes(UTF_8))), List.of(name));
  }

  /** The path of the file with that name beside the roots or above them; null if there is none. */
  public @Nullable String nearest(String name) {
    return TreePaths.nearest(FileTree.of(files), home(), name);
  }

  /** Whether both hold the same bytes, which {@code equals} does not tell of arrays. */
  public boolean isSameAs(ProjectFiles other) {
    return roots.equals(other.roots)
        && files.keySet().equals(other.files.keySet())
        && files.keySet().stream()
            .allMatch(file -> Arrays.equals(files.get(file), other.files.get(file)));
  }

  public Settings settings() {
    String file = settingsFile();
    return file == null
        ? Settings.DEFAULT
        : SettingsFile.read(file, requireNonNull(files.get(file)));
  }

  @Nullable String settingsFile() {
    return SettingsFile.find(FileTree.of(files), home());
  }

  /** The folder that holds the roots. */
  String home() {
    return TreePaths.common(
        roots.stream()
            .map(root -> files.containsKey(root) ? TreePaths.folder(root) : root)
            .toList());
  }
}
