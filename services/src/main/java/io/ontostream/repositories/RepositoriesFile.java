package io.ontostream.repositories;

import static com.google.common.base.Preconditions.checkArgument;

import io.ontostream.settings.YamlFile;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The operator's list of repositories. A relative path in it starts at the file's folder. */
public record RepositoriesFile(
    @Nullable String dashboard, @Nullable List<@Nullable RepositoryEntry> repositories) {
  public static List<Registration> read(Path file, Map<String, String> environment) {
    Path folder = file.toAbsolutePath().resolveSibling("");
    return new YamlFile(file, "docs/repositories.md")
        .read(RepositoriesFile.class, content -> content.registrations(folder, environment));
  }

  /** Reads {@code NAME=URL} or {@code NAME=PATH}, with an optional {@code #path/in/it}. */
  public static Registration shortForm(String text) {
    String[] parts = text.split("=", 2);
    checkArgument(
        parts.length == 2 && !parts[0].contains(":"),
        "--repository takes NAME=URL or NAME=PATH, such as plant=../plant-ontology.");
    String[] place = parts[1].split("#", 2);
    String path = place.length == 2 ? place[1] : null;
    return new RepositoryEntry(parts[0], place[0], path, null, null, null, null, null, null, null)
        .registration(Path.of(""), Map.of(), null);
  }

  private List<Registration> registrations(Path folder, Map<String, String> environment) {
    if (repositories == null || repositories.isEmpty()) {
      throw new IllegalArgumentException("The file lists nothing under repositories.");
    }
    URI pages = dashboard == null ? null : RepositoryEntry.webAddress("dashboard", dashboard);
    List<Registration> registrations = new ArrayList<>();
    for (RepositoryEntry entry : repositories) {
      if (entry == null) {
        throw new IllegalArgumentException(RepositoryEntry.NEEDS);
      }
      registrations.add(entry.registration(folder, environment, pages));
    }
    return registrations;
  }
}
