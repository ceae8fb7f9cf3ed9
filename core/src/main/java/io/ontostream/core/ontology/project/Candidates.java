package io.ontostream.core.ontology.project;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.Gzip;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.vocab.Namespaces;

/**
 * The files of a folder that may be its source, going by settings and paths. No ontology is parsed,
 * so a broken release harms nothing. Any part of the tree that holds these files gives the same
 * again, which lets a commit leave the others behind.
 *
 * @param named whether the settings or the kit's configuration name them, and so make one ontology
 *     of them
 */
public record Candidates(List<String> files, boolean named) {
  /** Tools write these beside a file of the same name, and people seldom do. */
  private static final Set<String> EXPORTS = Set.of("json", "jsonld", "nt");

  private static final CharMatcher STEP = CharMatcher.is('/');

  public static Candidates of(FileTree tree, String folder, Settings settings) {
    List<String> named =
        settings.source().stream()
            .filter(path -> path.equals(folder) || TreePaths.holds(folder, path))
            .toList();
    List<String> files =
        named.isEmpty()
            ? unnamed(tree, folder, settings)
            : named.stream()
                .flatMap(
                    path ->
                        tree.list(path, Integer.MAX_VALUE).isEmpty() || tree.read(path) != null
                            ? Stream.of(path)
                            : likeliest(tree, path, settings).stream())
                .distinct()
                .toList();
    List<String> components = named.isEmpty() ? components(tree, files) : List.of();
    List<String> all = Stream.concat(files.stream(), components.stream()).toList();
    checkSize(tree, all);
    return new Candidates(all, !named.isEmpty() || !components.isEmpty());
  }

  static boolean isImportsOnly(String file, Settings settings) {
    return settings.importsOnly().stream()
        .anyMatch(path -> file.equals(path) || TreePaths.holds(path, file));
  }

  private static List<String> unnamed(FileTree tree, String folder, Settings settings) {
    List<String> files = likeliest(tree, folder, settings);
    List<String> edited = files.stream().filter(FileNames::isEditFile).toList();
    List<String> configured = edited.stream().filter(file -> isConfigured(tree, file)).toList();
    if (!configured.isEmpty()) {
      return configured;
    }
    Set<String> releases = edited.stream().map(FileNames::releaseOf).collect(toSet());
    List<String> others =
        files.stream()
            .filter(file -> !edited.contains(file) && !releases.contains(FileNames.unmarked(file)))
            .toList();
    boolean released = edited.size() + others.size() < files.size();
    boolean plain =
        released
            || edited.stream()
                .anyMatch(edit -> others.stream().noneMatch(file -> rivals(file, edit)));
    return plain
        ? edited
        : files.stream().filter(file -> edited.contains(file) || others.contains(file)).toList();
  }

  /** One that the kit has yet to generate is no file. */
  private static List<String> components(FileTree tree, List<String> files) {
    Odk odk =
        files.size() == 1 && FileNames.isEditFile(files.get(0))
            ? Conventions.find(tree, files).odk()
            : null;
    return odk == null || !odk.editFile().equals(files.get(0))
        ? List.of()
        : odk.components().stream()
            .filter(file -> Syntax.isOntologyName(file) && tree.read(file) != null)
            .toList();
  }

  private static boolean isConfigured(FileTree tree, String file) {
    Odk odk = Conventions.find(tree, List.of(file)).odk();
    return odk != null && odk.editFile().equals(file);
  }

  /**
   * A name that ends in "-edit" may be a module's or a draft's. With no release of its own, it
   * marks the source only where no other file lies as high, or in the OBO Foundry's layout.
   */
  private static boolean rivals(String file, String edit) {
    String home = "/" + TreePaths.folder(edit);
    return !home.endsWith("/src/ontology")
        && !home.endsWith("/src/" + FileNames.releaseOf(edit))
        && STEP.countIn(file) <= STEP.countIn(edit);
  }

  private static List<String> likeliest(FileTree tree, String folder, Settings settings) {
    List<String> all =
        tree.list(folder, Integer.MAX_VALUE).stream()
            .filter(
                file ->
                    Splitter.on('/')
                        .splitToStream(TreePaths.from(folder, file))
                        .noneMatch(TreePaths::isIgnored))
            .toList();
    Map<Place, List<String>> places =
        all.stream().collect(groupingBy(file -> placeOf(tree, folder, file, settings)));
    for (Place place : Place.values()) {
      List<String> files =
          places.getOrDefault(place, List.of()).stream()
              .filter(file -> Syntax.isOntologyName(file) || isOntologyInDisguise(tree, file))
              .toList();
      if (!files.isEmpty()) {
        return withoutDerived(files);
      }
    }
    return List.of();
  }

  private static Place placeOf(FileTree tree, String folder, String file, Settings settings) {
    Place place = Place.of(folder, file);
    if (place != Place.SOURCE) {
      return place;
    } else if (isImportsOnly(file, settings) || FileNames.isImportModule(file)) {
      return Place.IMPORT;
    }
    return FileNames.isIdRanges(file) || Conventions.isShapes(tree, file) ? Place.COMPANION : place;
  }

  /** Beside plant.ttl, neither plant-full.owl, plant-1.2.ttl nor plant.jsonld is the source. */
  private static List<String> withoutDerived(List<String> files) {
    Set<String> stems =
        files.stream().filter(file -> !isExport(file)).map(FileNames::stem).collect(toSet());
    return files.stream()
        .filter(
            file ->
                !((FileNames.isMarked(file) || isExport(file))
                    && !FileNames.mayBeModule(file)
                    && stems.contains(FileNames.unmarked(file))))
        .toList();
  }

  private static boolean isExport(String file) {
    return EXPORTS.contains(Syntax.extension(file));
  }

  /** Refuses files that are too large together before any of them is held in memory. */
  private static void checkSize(FileTree tree, List<String> files) {
    if (files.size() <= Limits.PROJECT_BYTES / Limits.FILE_BYTES) {
      return;
    }
    long bytes = 0;
    for (String file : files) {
      byte[] zipped = Ascii.toLowerCase(file).endsWith(".gz") ? tree.read(file) : null;
      long size = zipped == null ? tree.size(file) : Gzip.size(zipped);
      Limits.checkSize(file, size);
      bytes += size;
      Limits.checkProjectSize(file, bytes);
    }
  }

  /** Most XML and JSON files are something else, so only those that speak OWL count. */
  private static boolean isOntologyInDisguise(FileTree tree, String file) {
    String extension = Syntax.extension(file);
    if (!(extension.equals("xml") || extension.equals("json")) || Catalog.isCatalog(file)) {
      return false;
    }
    try {
      byte[] content = tree.read(file);
      String text = content == null ? "" : Source.text(file, content);
      return text.contains(Namespaces.OWL.getPrefixIRI())
          && Stream.of("\"@id\"", "<rdf:RDF", "<Ontology").anyMatch(text::contains);
    } catch (UnusableInputException notText) {
      return false;
    }
  }
}
