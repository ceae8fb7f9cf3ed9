package io.ontostream.core.ontology.project;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
   * @param imported those of them that another imports
   */
  public record Closure(List<String> files, Set<String> imported, List<Problem> problems) {
    public boolean complete() {
      return problems.stream()
          .noneMatch(problem -> problem.getCode().equals(Code.MISSING_IMPORT.name()));
    }
  }

  private final FileTree tree;
  private final String home;
  private final Documents documents;
  private final Supplier<List<String>> ontologies;
  private final Map<String, List<Catalog>> catalogs = new HashMap<>();
  private final Set<String> catalogsRead = new TreeSet<>();
  private final List<Problem> brokenCatalogs = new ArrayList<>();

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
    this.ontologies =
        Suppliers.memoize(() -> nearby.get().stream().filter(Syntax::isOntologyName).toList());
  }

  public Closure follow(List<String> roots, Function<String, Map<String, Integer>> importsOf) {
    List<String> files = new ArrayList<>(roots);
    Set<String> imported = new HashSet<>();
    Map<String, Problem> missing = new LinkedHashMap<>();
    for (int index = 0; index < files.size(); index++) {
      String importer = files.get(index);
      importsOf
          .apply(importer)
          .forEach(
              (iri, line) -> {
                String file = BUILT_IN.contains(plain(iri)) ? importer : resolve(importer, iri);
                if (file == null) {
                  missing.putIfAbsent(iri, missing(importer, iri, line));
                } else if (!file.equals(importer) && imported.add(file) && !files.contains(file)) {
                  files.add(file);
                }
              });
    }
    return new Closure(
        files,
        imported,
        Stream.concat(brokenCatalogs.stream(), missing.values().stream()).toList());
  }

  public Set<String> catalogsRead() {
    return catalogsRead;
  }

  /** Tools disagree on whether an ontology's IRI ends in its separator. */
  static String plain(String iri) {
    return CharMatcher.anyOf("#/").trimTrailingFrom(iri);
  }

  private @Nullable String resolve(String importer, String iri) {
    List<String> names = new ArrayList<>(List.of(iri));
    for (int index = 0; index < Math.min(names.size(), MOST_REDIRECTS); index++) {
      for (Catalog catalog : catalogsFor(importer)) {
        for (String target : catalog.targets(names.get(index))) {
          String path = catalog.path(target);
          if (path != null && tree.read(path) != null) {
            return path;
          } else if (!names.contains(target)) {
            names.add(target);
          }
        }
      }
    }
    String beside = TreePaths.resolve(TreePaths.folder(importer), iri.replaceFirst("^file:/*", ""));
    if (beside != null && Syntax.isOntologyName(beside) && tree.read(beside) != null) {
      return beside;
    }
    // However a file abbreviates its own IRI, the last word of it stands in the text.
    String stem = TreePaths.name(plain(iri)).replaceFirst("\\.\\w+$", "");
    return ontologies.get().stream()
        .filter(
            file ->
                documents.headerIfItHolds(file, text -> text.contains(stem)).iris().stream()
                    .anyMatch(own -> plain(own).equals(plain(iri))))
        .min(documents.preference())
        .orElse(null);
  }

  private List<Catalog> catalogsFor(String importer) {
    return Stream.of(home, TreePaths.folder(importer))
        .flatMap(folder -> TreePaths.upwards(folder).stream())
        .distinct()
        .flatMap(folder -> catalogs.computeIfAbsent(folder, this::readCatalogs).stream())
        .toList();
  }

  private List<Catalog> readCatalogs(String folder) {
    List<Catalog> read = new ArrayList<>();
    List<String> files = new ArrayList<>(tree.list(folder, 1));
    files.sort(Comparator.comparing(file -> !file.endsWith(Catalog.USUAL_NAME)));
    for (String file : files) {
      byte[] content = Catalog.isCatalog(file) ? tree.read(file) : null;
      if (content != null) {
        catalogsRead.add(file);
        try {
          read.add(new Catalog(file, content));
        } catch (UnusableInputException e) {
          brokenCatalogs.addAll(e.problems());
        }
      }
    }
    return read;
  }

  private Problem missing(String importer, String iri, int line) {
    String remedy =
        catalogsFor(importer).stream()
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
