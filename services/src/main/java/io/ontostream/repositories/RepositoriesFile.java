package io.ontostream.repositories;

import static com.google.common.base.Preconditions.checkArgument;

import io.ontostream.core.ontology.yaml.YamlFile;
import io.ontostream.core.ontology.yaml.YamlValue;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The operator's list of repositories. A relative path in it starts at the file's folder. */
public final class RepositoriesFile {
  private RepositoriesFile() {}

  public static List<Registration> read(Path file, Map<String, String> environment) {
    Path folder = file.toAbsolutePath().resolveSibling("");
    return YamlFile.ofOperator(file, "docs/repositories.md")
        .read(root -> registrations(root, folder, environment));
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

  private static List<Registration> registrations(
      YamlValue root, Path folder, Map<String, String> environment) {
    YamlValue.Fields given = root.fields("setting", "dashboard", "repositories");
    List<RepositoryEntry> entries = given.get("repositories").list(RepositoryEntry::of);
    checkArgument(!entries.isEmpty(), "The file lists nothing under repositories.");
    String dashboard = given.get("dashboard").optionalText();
    URI pages = dashboard == null ? null : RepositoryEntry.webAddress("dashboard", dashboard);
    return entries.stream().map(entry -> entry.registration(folder, environment, pages)).toList();
  }
}
