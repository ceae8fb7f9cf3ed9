package io.ontostream.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.Terminal;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.project.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Sets a repository up for reviews. It overwrites nothing. */
@Command(name = "init", description = "Write ontostream.yaml and a CI recipe for a repository.")
final class InitCommand extends Subcommand {
  /** A recipe of ops/ci, and where its host looks for it. */
  enum Host {
    GITHUB("github-actions.yml", ".github/workflows/ontology.yml"),
    GITLAB("gitlab-ci.yml", ".gitlab/ontology.yml");

    private final String recipe;
    private final String target;

    Host(String recipe, String target) {
      this.recipe = recipe;
      this.target = target;
    }
  }

  private static final String SETTINGS =
      """
      # The files that make up the ontology. What they import is read too.
      # With no source they are found anew in each review, so that a new module is judged.
      %s
      # `ontostream explain` lists the checks.
      # severities:
      #   duplicate_label: error
      # suppress:
      #   - check: duplicate_label
      #     term: GO:0008150
      #     reason: Why this one may stay.
      """;

  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "The repository's root. By default, this folder.")
  private Path root = Path.of(".");

  @Option(
      names = "--source",
      paramLabel = "PATH",
      description =
          "A file or folder of the ontology, from the root. By default they are found as check finds them.")
  private List<String> source = List.of();

  @Option(
      names = "--ci",
      paramLabel = "HOST",
      description = "github or gitlab. By default gitlab where there is a .gitlab-ci.yml.")
  private @Nullable Host host;

  @Override
  public Integer call() throws IOException {
    if (!Files.isDirectory(root)) {
      throw misuse(root + " is not a folder");
    }
    for (String path : source) {
      if (!Files.exists(root.resolve(path))) {
        throw misuse("There is no " + path + " in " + root);
      }
    }
    List<String> files = source.isEmpty() ? found() : source;
    String start = source.isEmpty() ? "# " : "";
    write(
        Settings.FILE_NAME,
        SETTINGS.formatted(
            files.stream()
                .map(file -> start + "  - " + Json.line(file) + "\n")
                .collect(joining("", start + "source:\n", ""))));
    Host chosen =
        requireNonNullElse(
            host, Files.exists(root.resolve(".gitlab-ci.yml")) ? Host.GITLAB : Host.GITHUB);
    write(chosen.target, recipe(chosen));
    if (chosen == Host.GITLAB) {
      out().println("Add to .gitlab-ci.yml:  include: [{local: " + chosen.target + "}]");
    }
    out()
        .println(
            "Set the CI variable ONTOSTREAM_ARCHIVE to the address of the distribution archive.");
    return 0;
  }

  private List<String> found() throws IOException {
    ProjectOnDisk project = ProjectOnDisk.read(root);
    Path real = root.toRealPath();
    List<String> files =
        Loader.load(project.files()).judgedFiles().stream()
            .map(
                file -> real.relativize(project.root().resolve(file)).toString().replace('\\', '/'))
            .toList();
    out().println("The source is " + Terminal.safe(String.join(", ", files)) + ".");
    return files;
  }

  /** Without its opening remark, which tells how to do by hand what this does. */
  private static String recipe(Host host) throws IOException {
    return Files.readString(
            Path.of(System.getProperty("ontostream.home", ""), "ops", "ci", host.recipe))
        .replaceFirst(
            "\\A(#.*\n)+",
            "# ONTOSTREAM_ARCHIVE is a CI variable: the address of the distribution archive.\n")
        .replace("ONTOLOGY: ontology", "ONTOLOGY: .");
  }

  private void write(String path, String text) throws IOException {
    Path file = root.resolve(path);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      out().println("Kept " + path + ", which is there already.");
    } else {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.writeString(file, text);
      out().println("Wrote " + path + ".");
    }
  }
}
