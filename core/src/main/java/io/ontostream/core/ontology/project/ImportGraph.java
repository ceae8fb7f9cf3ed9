package io.ontostream.core.ontology.project;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;

/** A folder's candidates as their headers show them: who publishes each, and what it imports. */
final class ImportGraph {
  /** A host; and at one that many publishers share, the first word of the path as well. */
  private static final Pattern PUBLISHER =
      Pattern.compile(
          "\\w+://(?:www\\.)?((?:purl\\.obolibrary\\.org/obo|purl\\.org|w3id\\.org)/[A-Za-z0-9]+|[^/#]+)");

  final List<String> candidates;
  private final String folder;
  private final Settings settings;
  private final Documents documents;
  private final Imports imports;
  private final Map<String, Set<String>> reached = new HashMap<>();
  private final Map<String, List<String>> modules = new HashMap<>();
  private final Map<String, Set<OWLEntity>> terms = new HashMap<>();

  ImportGraph(
      String folder,
      List<String> candidates,
      Settings settings,
      Documents documents,
      Imports imports) {
    this.folder = folder;
    this.candidates = candidates.stream().sorted(documents.preference()).toList();
    this.settings = settings;
    this.documents = documents;
    this.imports = imports;
  }

  /** Those that none of the others imports, in their order. Of a cycle, the first is taken. */
  List<String> tops(List<String> files) {
    List<String> tops = new ArrayList<>(files);
    Set<String> covered = new HashSet<>();
    for (String file :
        files.stream().sorted(Comparator.comparing(each -> -reach(each).size())).toList()) {
      if (covered.contains(file)) {
        tops.remove(file);
      }
      covered.addAll(reach(file));
    }
    return tops;
  }

  /** The file, and all that it imports. */
  Set<String> reach(String file) {
    return reached.computeIfAbsent(
        file,
        top ->
            new LinkedHashSet<>(
                imports
                    .follow(List.of(top), each -> documents.open(each).header().imports())
                    .files()));
  }

  /** The file, and those of its imports that are the project's own. */
  List<String> modules(String file) {
    return modules.computeIfAbsent(
        file, top -> reach(top).stream().filter(each -> isModule(each, top)).toList());
  }

  /** The classes and logical properties that a file declares. */
  Set<OWLEntity> terms(String file) {
    return terms.computeIfAbsent(
        file,
        key ->
            documents.open(file).document().declarations().stream()
                .filter(
                    each ->
                        each.isOWLClass() || each.isOWLObjectProperty() || each.isOWLDataProperty())
                .collect(toSet()));
  }

  /** Empty where the file names no ontology. */
  String iri(String file) {
    List<String> iris = documents.open(file).header().iris();
    return iris.isEmpty() ? "" : Imports.plain(iris.get(0));
  }

  /** Empty where its IRI does not tell. */
  String publisher(String file) {
    Matcher publisher = PUBLISHER.matcher(iri(file));
    return publisher.lookingAt() ? publisher.group(1) : "";
  }

  private boolean isModule(String file, String top) {
    boolean placed =
        candidates.contains(file)
            || (TreePaths.holds(folder, file)
                && !Place.holdsOthers(folder, file)
                && !FileNames.isImportModule(file)
                && !Candidates.isImportsOnly(file, settings));
    return placed
        && (publisher(top).isEmpty()
            || publisher(file).isEmpty()
            || TreePaths.name(TreePaths.folder(file)).equals("components")
            || publisher(file).equals(publisher(top)));
  }
}
