package io.ontostream.core.ontology.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a repository already keeps for other tools. Each path names a file that travels
 * with the commit.
 *
 * @param configuration the Ontology Development Kit's file, even where it cannot be read
 * @param odk what that file says
 * @param profile the levels of ROBOT's report
 * @param idRanges the ontology that allots numbers to editors
 * @param queries SPARQL queries whose rows are violations
 * @param shapes files of SHACL shapes
 * @param problems what is wrong with the configuration
 */
public record Conventions(
    @Nullable String configuration,
    @Nullable Odk odk,
    @Nullable String profile,
    @Nullable String idRanges,
    List<String> queries,
    List<String> shapes,
    List<Problem> problems) {
  private static final List<String> FOLDERS =
      List.of("sparql", "queries", "shapes", "shacl", "validation");
  private static final int DEPTH = 2;
  private static final String VIOLATION = "-violation.sparql";

  /** Those that hold for the source files: in their folder or above it, the nearest first. */
  public static Conventions find(FileTree tree, List<String> sources) {
    String home = TreePaths.common(sources.stream().map(TreePaths::folder).toList());
    List<String> near =
        TreePaths.upwards(home).stream().flatMap(folder -> around(tree, folder)).toList();
    String configuration = first(tree, near, Odk::isConfiguration);
    List<Problem> problems = new ArrayList<>();
    Odk odk = configuration == null ? null : read(tree, configuration, problems);
    return new Conventions(
        configuration,
        odk,
        odk != null && !odk.customProfile()
            ? null
            : first(tree, near, file -> TreePaths.name(file).equals("profile.txt")),
        first(tree, near, file -> Syntax.isOntologyName(file) && FileNames.isIdRanges(file)),
        all(tree, near, file -> isQuery(file, odk)).toList(),
        all(tree, near, file -> isShapes(tree, file)).toList(),
        problems);
  }

  public List<String> files() {
    return Stream.of(Stream.of(configuration, profile, idRanges), queries.stream(), shapes.stream())
        .flatMap(each -> each)
        .filter(Objects::nonNull)
        .toList();
  }

  static boolean isShapes(FileTree tree, String file) {
    boolean named = FileNames.mayBeShapes(file) || FileNames.mayBeShapes(TreePaths.folder(file));
    byte[] content = named && Syntax.isOntologyName(file) ? tree.read(file) : null;
    return content != null && new String(content, ISO_8859_1).contains("www.w3.org/ns/shacl#");
  }

  /** The kit installs more queries than its configuration runs. */
  private static boolean isQuery(String file, @Nullable Odk odk) {
    return odk == null
        ? file.matches(".*[-_]violation\\.(sparql|rq)")
        : file.endsWith(VIOLATION)
            && odk.sparqlChecks().contains(TreePaths.name(file).replace(VIOLATION, ""));
  }

  private static @Nullable Odk read(FileTree tree, String file, List<Problem> problems) {
    try {
      return Odk.read(file, requireNonNull(tree.read(file)));
    } catch (UnusableInputException e) {
      Problem cause = e.problems().get(0);
      String message = cause.getMessage() + " What this file sets is not followed.";
      problems.add(
          Problems.of(Code.INVALID_SETTINGS, Severity.WARNING, message, file, cause.getLine()));
      return null;
    }
  }

  private static Stream<String> around(FileTree tree, String folder) {
    String start = folder.isEmpty() ? "" : folder + "/";
    return Stream.concat(
        tree.list(folder, 1).stream(),
        FOLDERS.stream().flatMap(name -> tree.list(start + name, DEPTH).stream()));
  }

  private static Stream<String> all(FileTree tree, List<String> files, Predicate<String> wanted) {
    return files.stream().distinct().filter(wanted).filter(file -> tree.read(file) != null);
  }

  private static @Nullable String first(
      FileTree tree, List<String> files, Predicate<String> wanted) {
    return all(tree, files, wanted).findFirst().orElse(null);
  }
}
