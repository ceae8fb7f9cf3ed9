package io.ontostream.core.ontology.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.syntax.Scanners;
import io.ontostream.core.ontology.syntax.rdf.RdfDocument;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;

/**
 * The rules that a repository already keeps for other tools. Their files travel with the commit.
 *
 * @param odk the Ontology Development Kit's configuration
 * @param profile the levels of ROBOT's report; null where the project has set none
 * @param queries SPARQL queries whose rows are violations
 * @param shapes files of SHACL shapes
 * @param files all that were read
 * @param problems what is wrong with them
 */
public record Conventions(
    @Nullable Odk odk,
    @Nullable ReportProfile profile,
    @Nullable IdRanges idRanges,
    List<RuleFile> queries,
    List<RuleFile> shapes,
    Set<String> files,
    List<Problem> problems) {
  /** A file of the project's own rules, and how grave it is to break one. */
  public record RuleFile(String path, String text, Severity level) {}

  private static final List<String> FOLDERS =
      List.of("sparql", "queries", "shapes", "shacl", "validation");
  private static final String SHACL = "http://www.w3.org/ns/shacl#";
  private static final int DEPTH = 2;
  private static final String VIOLATION = "-violation.sparql";

  /** Those that hold for the source files: in the folder of any of them, or above it. */
  public static Conventions find(FileTree tree, List<String> sources) {
    String home = TreePaths.common(sources.stream().map(TreePaths::folder).toList());
    List<String> above =
        TreePaths.upwards(home).stream().flatMap(folder -> around(tree, folder)).toList();
    List<String> beside =
        sources.stream()
            .flatMap(source -> TreePaths.upwards(TreePaths.folder(source)).stream())
            .distinct()
            .filter(folder -> !TreePaths.upwards(home).contains(folder))
            .sorted()
            .flatMap(folder -> around(tree, folder))
            .toList();
    List<String> near = Stream.concat(above.stream(), beside.stream()).toList();
    var reader = new Reader(tree, new LinkedHashSet<>(), new ArrayList<>());
    Odk odk = reader.read(first(tree, above, Odk::isConfiguration), Odk::read);
    ReportProfile profile = profile(near, odk, reader);
    if (odk == null) {
      all(tree, beside, Conventions::isProfile)
          .filter(file -> !reader.files.contains(file))
          .forEach(reader::passOver);
    }
    IdRanges idRanges =
        reader.read(
            first(tree, near, file -> Syntax.isOntologyName(file) && FileNames.isIdRanges(file)),
            (file, text) -> IdRanges.read(tree, file));
    // The kit fails on any row. Nothing tells what other projects do with theirs.
    Severity level = odk == null ? Severity.WARNING : Severity.ERROR;
    Map<String, Severity> queries = new TreeMap<>(profile == null ? Map.of() : profile.queries());
    all(tree, near, file -> isQuery(file, odk)).forEach(file -> queries.putIfAbsent(file, level));
    if (odk != null) {
      reader.problems.addAll(absentQueries(odk, queries.keySet()));
    }
    Map<String, Severity> shapes =
        Maps.toMap(
            all(tree, near, file -> isShapes(tree, file)).toList(), file -> Severity.WARNING);
    return new Conventions(
        odk,
        profile,
        idRanges,
        reader.rules(queries),
        reader.rules(shapes),
        reader.files,
        reader.problems);
  }

  /** One for each query and each file of shapes, which changes with its path or its text. */
  public List<String> digestsOfValidators() {
    return Stream.concat(queries.stream(), shapes.stream())
        .map(file -> Hashing.murmur3_128().hashUnencodedChars(file.path + "\n" + file.text))
        .map(Object::toString)
        .toList();
  }

  private static List<Problem> absentQueries(Odk odk, Set<String> found) {
    return odk.addedChecks().stream()
        .map(check -> check + VIOLATION)
        .filter(name -> found.stream().map(TreePaths::name).noneMatch(name::equals))
        .map(
            name ->
                Problems.of(
                    Code.UNDECIDED,
                    Severity.WARNING,
                    "The query "
                        + name
                        + " was not run: custom_sparql_checks names it, but there is no such file.",
                    odk.file(),
                    null))
        .toList();
  }

  private static @Nullable ReportProfile profile(
      List<String> near, @Nullable Odk odk, Reader reader) {
    ReportProfile own =
        odk != null && !odk.customProfile()
            ? null
            : reader.read(
                first(reader.tree, near, Conventions::isProfile),
                (file, text) -> ReportProfile.read(file, text, reader.tree, reader.problems));
    return odk == null ? own : requireNonNullElse(own, ReportProfile.USUAL).failingOn(odk.failOn());
  }

  private static boolean isProfile(String file) {
    return TreePaths.name(file).equals("profile.txt");
  }

  public static boolean isNamedLikeShapes(String file) {
    String folder = TreePaths.folder(file);
    return Syntax.isOntologyName(file)
        && Stream.of(file, folder, TreePaths.folder(folder)).anyMatch(FileNames::mayBeShapes);
  }

  static boolean isShapes(FileTree tree, String file) {
    byte[] content = isNamedLikeShapes(file) ? tree.read(file) : null;
    return content != null
        && new String(content, ISO_8859_1).contains(SHACL)
        && usesShacl(file, content);
  }

  /** Editors keep a prefix that nothing uses, so to name the namespace is not enough. */
  private static boolean usesShacl(String file, byte[] content) {
    try {
      return Scanners.whole(Source.of(file, content), new Memo()) instanceof RdfDocument document
          && document.triples().stream()
              .flatMap(triple -> Stream.of(triple.getProperty().getIRI(), triple.getValue()))
              .anyMatch(part -> part instanceof IRI iri && iri.getNamespace().equals(SHACL));
    } catch (UnusableInputException broken) {
      // The check of the shapes reports the cause.
      return true;
    }
  }

  /** The kit installs more queries than its configuration runs. */
  private static boolean isQuery(String file, @Nullable Odk odk) {
    return odk == null
        ? file.matches(".*[-_]violation\\.(sparql|rq)")
        : file.endsWith(VIOLATION)
            && odk.sparqlChecks().contains(TreePaths.name(file).replace(VIOLATION, ""));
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

  /** Notes each file that it reads, and what is wrong with one that it cannot. */
  private record Reader(FileTree tree, Set<String> files, List<Problem> problems) {
    <T> @Nullable T read(@Nullable String file, BiFunction<String, String, @Nullable T> parser) {
      if (file == null) {
        return null;
      }
      files.add(file);
      try {
        return parser.apply(file, Source.text(file, requireNonNull(tree.read(file))));
      } catch (UnusableInputException e) {
        Problem cause = e.problems().get(0);
        String message = cause.getMessage() + " What this file sets is not followed.";
        problems.add(Problems.of(Code.UNDECIDED, Severity.WARNING, message, file, cause.getLine()));
        return null;
      }
    }

    void passOver(String profile) {
      files.add(profile);
      String message =
          "This profile is not followed, since a review has only one. Check each folder by itself, or keep one profile above them.";
      problems.add(Problems.of(Code.UNDECIDED, Severity.WARNING, message, profile, null));
    }

    List<RuleFile> rules(Map<String, Severity> levels) {
      List<RuleFile> rules = new ArrayList<>();
      levels.forEach(
          (path, level) ->
              Optional.ofNullable(read(path, (file, text) -> new RuleFile(file, text, level)))
                  .ifPresent(rules::add));
      return rules;
    }
  }
}
