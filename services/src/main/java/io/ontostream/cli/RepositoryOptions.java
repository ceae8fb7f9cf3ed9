package io.ontostream.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.ontostream.repositories.Registration;
import io.ontostream.repositories.RepositoriesFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The Git repositories that a server follows. */
final class RepositoryOptions {
  @Option(
      names = "--repository",
      paramLabel = "NAME=URL|PATH",
      description =
          "Reviews every push to this Git repository as the project NAME. End it with #FILE to"
              + " review one file or folder of it. May be repeated.")
  List<String> shortForms = new ArrayList<>();

  @Option(
      names = "--repositories",
      paramLabel = "FILE",
      description = "The same in YAML, with webhooks, commit statuses and comments.")
  @Nullable Path file;

  List<Registration> registrations() {
    List<Registration> all = new ArrayList<>();
    if (file != null) {
      all.addAll(RepositoriesFile.read(file, System.getenv()));
    }
    shortForms.forEach(text -> all.add(RepositoriesFile.shortForm(text)));
    Set<String> projects = new HashSet<>();
    for (Registration each : all) {
      checkArgument(projects.add(each.project()), "%s has two repositories.", each.project());
    }
    return all;
  }
}
