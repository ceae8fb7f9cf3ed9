package io.ontostream.core.ontology;

import com.google.common.base.Suppliers;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.Candidates;
import io.ontostream.core.ontology.project.Catalog;
import io.ontostream.core.ontology.project.Conventions;
import io.ontostream.core.ontology.project.Documents;
import io.ontostream.core.ontology.project.FileTree;
import io.ontostream.core.ontology.project.Imports;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.core.ontology.project.SettingsFile;
import io.ontostream.core.ontology.project.TreePaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Picks from a tree just the files that the review of one file or folder needs. */
public final class Gatherer {
  // An import that no catalog names is looked for beside the file, and in folders such as imports/.
  private static final int DEPTH_BESIDE_A_FILE = 2;

  // The keyword of each syntax, and seldom the English word.
  private static final Pattern IMPORT =
      Pattern.compile("(?<![ a-z])imports|(?<=<|:)Import|[Ii]mport\\s*[:(]");

  /** The files, with paths that start at {@code base}: the deepest folder that holds them all. */
  public record Gathered(ProjectFiles files, String base) {}

  private final FileTree tree;
  private final Documents documents;
  private final SortedMap<String, byte[]> carried = new TreeMap<>();
  private long bytes;

  private Gatherer(FileTree tree) {
    this.tree = tree;
    this.documents = new Documents(tree, new Memo());
  }

  public static Gathered gather(FileTree tree, String path, boolean isFolder) {
    String home = isFolder ? path : TreePaths.folder(path);
    var gatherer = new Gatherer(tree);
    Settings settings = gatherer.carrySettings(home);
    List<String> roots = isFolder ? candidates(tree, path, settings) : List.of(path);
    roots.forEach(gatherer::carry);
    Conventions.find(tree, roots).files().forEach(gatherer::carry);
    gatherer.carryImports(roots, home, isFolder ? Integer.MAX_VALUE : DEPTH_BESIDE_A_FILE);

    List<String> folders = new ArrayList<>(List.of(home));
    gatherer.carried.keySet().forEach(file -> folders.add(TreePaths.folder(file)));
    String base = TreePaths.common(folders);
    SortedMap<String, byte[]> files = new TreeMap<>();
    gatherer.carried.forEach((file, content) -> files.put(TreePaths.from(base, file), content));
    String root = TreePaths.from(base, path);
    return new Gathered(new ProjectFiles(files, root.isEmpty() ? List.of() : List.of(root)), base);
  }

  static UnusableInputException outside(String file) {
    return new UnusableInputException(
        Code.UNREADABLE_INPUT,
        "This is not a plain file within the project. A link that leads outside is never followed.",
        file,
        null);
  }

  /** It is the review that reports a source which the settings name and the tree lacks. */
  private static List<String> candidates(FileTree tree, String folder, Settings settings) {
    Candidates candidates = Candidates.of(tree, folder, settings);
    return candidates.files().stream()
        .filter(file -> !candidates.named() || tree.read(file) != null)
        .toList();
  }

  private Settings carrySettings(String home) {
    Settings settings = Settings.DEFAULT;
    String file = SettingsFile.find(tree, home);
    if (file != null) {
      byte[] content = carry(file);
      try {
        settings = SettingsFile.read(file, content);
      } catch (UnusableInputException reportedByTheReview) {
        return settings;
      }
    }
    String questions = TreePaths.nearest(tree, home, settings.questions());
    if (questions != null) {
      carry(questions);
    }
    return settings;
  }

  private void carryImports(List<String> roots, String home, int depth) {
    Supplier<List<String>> nearby = Suppliers.memoize(() -> tree.list(home, depth));
    // Where there is nothing more to carry, no file need be parsed to learn its imports.
    if (home.isEmpty()
        && nearby.get().stream()
            .noneMatch(
                file ->
                    Catalog.isCatalog(file)
                        || (Syntax.isOntologyName(file) && !carried.containsKey(file)))) {
      return;
    }
    var imports = new Imports(tree, home, nearby, documents);
    imports.follow(roots, this::importsOf);
    imports.catalogsRead().forEach(this::carry);
  }

  /** A broken file travels too, so that it is the review that reports it. */
  private Map<String, Integer> importsOf(String file) {
    carry(file);
    return documents.imports(file, Gatherer::mayImport);
  }

  /** Parsing a file only to learn that it imports nothing would double the cost of reading it. */
  private static boolean mayImport(String text) {
    for (int at = text.indexOf("mport"); at >= 0; at = text.indexOf("mport", at + 1)) {
      if (IMPORT
          .matcher(text)
          .region(Math.max(0, at - 1), text.length())
          .useTransparentBounds(true)
          .lookingAt()) {
        return true;
      }
    }
    return false;
  }

  private byte[] carry(String file) {
    byte[] content = carried.get(file);
    if (content == null) {
      content = tree.read(file);
      if (content == null) {
        throw outside(file);
      }
      bytes += content.length;
      Limits.checkProjectSize(file, bytes);
      carried.put(file, content);
    }
    return content;
  }
}
