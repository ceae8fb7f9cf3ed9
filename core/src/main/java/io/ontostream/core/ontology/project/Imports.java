package io.ontostream.core.ontology.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.vocab.Namespaces;

/** Resolves imports among a project's own files: by its catalogs, then by the files' own IRIs. */
public final class Imports {
  private static final int MOST_REDIRECTS = 20;
  private static final Set<String> BUILT_IN =
      Stream.of(Namespaces.OWL, Namespaces.RDF, Namespaces.RDFS, Namespaces.XSD)
          .map(namespace -> plain(namespace.getPrefixIRI()))
          .collect(Collectors.toUnmodifiableSet());

  /**
   * What some files come to with their imports.
   *
   * @param files the files started from, and then all that they import
   */
  public record Closure(List<String> files, List<Problem> problems) {
    public boolean complete() {
      return problems.stream()
          .noneMatch(problem -> problem.getCode().equals(Code.MISSING_IMPORT.name()));
    }
  }

  private final FileTree tree;
  private final String home;
  private final Documents documents;
  private final Supplier<Map<Place, List<String>>> ontologies;
  private final Catalogs catalogs;
  private final Map<List<String>, Optional<String>> resolved = new HashMap<>();

  /**
   * Resolves within a tree.
   *
   * @param home the folder of the files under review, whose catalogs come first
   * @param nearby the files among which to look for an import that no catalog maps
   */
  public Imports(FileTree tree, String home, Supplier<List<String>> nearby, Documents documents) {
    this.tree = tree;
    this.home = home;
    this.documents = documents;
    this.catalogs = new Catalogs(tree);
    this.ontologies =
        Suppliers.memoize(
            () ->
                nearby.get().stream()
                    .filter(Syntax::isOntologyName)
                    .collect(
                        Collectors.groupingBy(
                            file -> Place.of(home, file), TreeMap::new, Collectors.toList())));
  }

  /** A module may lie apart from its catalog, so that of the file which led to it counts too. */
  public Closure follow(List<String> roots, Function<String, Map<String, Integer>> importsOf) {
    Map<String, String> starts = new HashMap<>();
    List<String> files = new ArrayList<>(roots);
    Map<String, Problem> missing = new LinkedHashMap<>();
    for (int index = 0; index < files.size(); index++) {
      String importer = files.get(index);
      String start = starts.getOrDefault(importer, importer);
      List<String> folders = List.of(home, TreePaths.folder(importer), TreePaths.folder(start));
      importsOf
          .apply(importer)
          .forEach(
              (iri, line) -> {
                String file =
                    BUILT_IN.contains(plain(iri))
                        ? importer
                        : resolved
                            .computeIfAbsent(
                                List.of(iri, TreePaths.folder(importer), TreePaths.folder(start)),
                                key -> resolve(importer, folders, iri))
                            .orElse(null);
                if (file == null) {
                  missing.putIfAbsent(iri, missing(importer, folders, iri, line));
                } else if (starts.putIfAbsent(file, start) == null && !files.contains(file)) {
                  files.add(file);
                }
              });
    }
    return new Closure(
        files, Stream.concat(catalogs.problems().stream(), missing.values().stream()).toList());
  }

  public Set<String> catalogsRead() {
    return catalogs.files();
  }

  /** Tools disagree on whether an ontology's IRI ends in its separator. */
  static String plain(String iri) {
    return CharMatcher.anyOf("#/").trimTrailingFrom(iri);
  }

  private Optional<String> resolve(String importer, List<String> folders, String iri) {
    List<String> names = new ArrayList<>(List.of(iri));
    for (int index = 0; index < Math.min(names.size(), MOST_REDIRECTS); index++) {
      for (Catalog catalog : catalogs.toAsk(folders, names.get(index))) {
        for (String target : catalog.targets(names.get(index))) {
          String path = catalog.path(target);
          if (path != null && tree.read(path) != null) {
            return Optional.of(path);
          } else if (!names.contains(target)) {
            names.add(target);
          }
        }
      }
    }
    String beside = TreePaths.resolve(TreePaths.folder(importer), iri.replaceFirst("^file:/*", ""));
    if (beside != null && Syntax.isOntologyName(beside) && tree.read(beside) != null) {
      return Optional.of(beside);
    }
    // However a file abbreviates its own IRI, the last word of it stands in the text.
    String stem = TreePaths.name(plain(iri)).replaceFirst("\\.\\w+$", "");
    for (List<String> files : ontologies.get().values()) {
      Optional<String> found =
          files.stream()
              .filter(
                  file ->
                      documents.headerIfItHolds(file, text -> text.contains(stem)).iris().stream()
                          .anyMatch(own -> plain(own).equals(plain(iri))))
              .min(documents.preference());
      if (found.isPresent()) {
        return found;
      }
    }
    // A pointer has no IRI to be found by, and reading it tells the user what it is.
    return ontologies.get().values().stream()
        .flatMap(List::stream)
        .filter(file -> FileNames.stem(file).equalsIgnoreCase(stem) && isLfsPointer(file))
        .findFirst();
  }

  private boolean isLfsPointer(String file) {
    byte[] content = tree.read(file);
    return content != null && Syntax.isLfsPointer(new String(content, ISO_8859_1));
  }

  private Problem missing(String importer, List<String> folders, String iri, int line) {
    String remedy =
        catalogs.toAsk(folders, iri).stream()
            .flatMap(catalog -> catalog.targets(iri).stream())
            .findFirst()
            .map(
                target ->
                    "The catalog maps it to "
                        + target
                        + ", which is not a file within the project.")
            .orElse("Add its file to the project, or map it in " + Catalog.USUAL_NAME + ".");
    return Problems.of(
        Code.MISSING_IMPORT,
        Severity.WARNING,
        "The import <%s> was not found, and nothing is fetched. %s".formatted(iri, remedy),
        importer,
        line);
  }
}
