package io.ontostream.core.ontology.project;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The catalogs of a tree, each read once, and only when it is asked. */
final class Catalogs {
  /** A longer chain of catalogs is a mistake, and would cost the stack. */
  private static final int MOST_ASKED = 200;

  private final FileTree tree;
  private final Map<String, List<String>> byFolder = new HashMap<>();
  private final Map<String, Optional<Catalog>> read = new TreeMap<>();
  private final Set<Problem> problems = new LinkedHashSet<>();

  Catalogs(FileTree tree) {
    this.tree = tree;
  }

  /** Those in the folders or above them, each followed by those that it hands the IRI on to. */
  List<Catalog> toAsk(List<String> folders, String iri) {
    Set<Catalog> asked = new LinkedHashSet<>();
    folders.stream()
        .flatMap(folder -> TreePaths.upwards(folder).stream())
        .distinct()
        .flatMap(folder -> byFolder.computeIfAbsent(folder, this::list).stream())
        .forEachOrdered(file -> add(file, iri, asked));
    return List.copyOf(asked);
  }

  Set<String> files() {
    return read.keySet();
  }

  Set<Problem> problems() {
    return problems;
  }

  private void add(String file, String iri, Set<Catalog> asked) {
    Catalog catalog = read.computeIfAbsent(file, this::read).orElse(null);
    if (catalog == null || asked.size() == MOST_ASKED || !asked.add(catalog)) {
      return;
    }
    for (String target : catalog.further(iri)) {
      String path = catalog.path(target);
      if (path != null && tree.read(path) != null) {
        add(path, iri, asked);
      } else {
        String message =
            "The catalog " + target + " is not a file within the project, and nothing is fetched.";
        problems.add(Problems.of(Code.NOT_UNDERSTOOD, Severity.NOTE, message, file, null));
      }
    }
  }

  private List<String> list(String folder) {
    List<String> files = new ArrayList<>(tree.list(folder, 1));
    files.removeIf(file -> !Catalog.isCatalog(file) || tree.read(file) == null);
    files.sort(Comparator.comparing(file -> !file.endsWith(Catalog.USUAL_NAME)));
    return files;
  }

  private Optional<Catalog> read(String file) {
    try {
      return Optional.ofNullable(tree.read(file)).map(content -> new Catalog(file, content));
    } catch (UnusableInputException e) {
      problems.addAll(e.problems());
      return Optional.empty();
    }
  }
}
