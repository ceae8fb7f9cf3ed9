package io.ontostream.core.ontology.project;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.Gzip;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.vocab.Namespaces;

/**
 * The files whose terms are judged. A file that is named is always one. Of a folder's files, those
 * are not that hold other people's ontologies, or a second copy of the project's own.
 *
 * @param skipped a note for each file left out for a reason that its path does not show
 */
public record Roots(List<String> files, List<Problem> skipped) {
  private static final Set<String> IMPORT_FOLDERS =
      Set.of("imports", "mirror", "cache", "external", "vendor", "tmp");
  private static final Pattern HOST = Pattern.compile("\\w+://(?:www\\.)?([^/#]+)");

  public static Roots choose(
      FileTree tree, List<String> named, Settings settings, Documents documents, Imports imports) {
    var roots = new Roots(new ArrayList<>(), new ArrayList<>());
    for (String root : named.isEmpty() ? List.of("") : named) {
      if (root.isEmpty() || !tree.list(root, Integer.MAX_VALUE).isEmpty()) {
        roots.addFolder(candidates(tree, root, settings), documents, imports);
      } else {
        roots.files().add(root);
      }
    }
    if (roots.files().isEmpty()) {
      throw new UnusableInputException(
          Code.UNREADABLE_INPUT,
          "There is no ontology file here (.owl, .rdf, .ttl, .owx, .ofn, .omn, .obo or .jsonld).",
          null,
          null);
    }
    return new Roots(roots.files().stream().distinct().toList(), roots.skipped());
  }

  /** The ontology files of a folder, but for those that their path marks as imports. */
  public static List<String> candidates(FileTree tree, String folder, Settings settings) {
    List<String> ontologies =
        tree.list(folder, Integer.MAX_VALUE).stream()
            .filter(file -> steps(folder, file).noneMatch(TreePaths::isIgnored))
            .filter(file -> Syntax.isOntologyName(file) || isOntologyInDisguise(tree, file))
            .toList();
    List<String> own =
        ontologies.stream()
            .filter(file -> steps(folder, file).noneMatch(IMPORT_FOLDERS::contains))
            .filter(
                file ->
                    settings.importsOnly().stream()
                        .noneMatch(path -> file.equals(path) || TreePaths.holds(path, file)))
            .toList();
    List<String> candidates = own.isEmpty() ? ontologies : own;
    checkSize(tree, candidates);
    return candidates;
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

  private void addFolder(List<String> candidates, Documents documents, Imports imports) {
    Set<String> imported =
        imports.follow(candidates, file -> documents.open(file).header().imports()).imported();
    Set<String> ownHosts =
        candidates.stream()
            .filter(file -> !imported.contains(file))
            .map(file -> host(documents, file))
            .collect(Collectors.toSet());
    for (String file : candidates.stream().sorted(documents.preference()).toList()) {
      String host = host(documents, file);
      Optional<String> original =
          files.stream().filter(other -> isCopy(file, other, documents)).findFirst();
      if (!ownHosts.isEmpty()
          && !ownHosts.contains("")
          && !host.isEmpty()
          && !ownHosts.contains(host)) {
        skip(file, "This ontology is published by " + host + ", so it serves only as an import.");
      } else if (original.isPresent()) {
        skip(file, "This is another copy of the ontology in " + original.get() + ".");
      } else {
        files.add(file);
      }
    }
  }

  private void skip(String file, String reason) {
    skipped.add(
        Problems.of(
            Code.SKIPPED_FILE,
            Severity.NOTE,
            reason + " To review it, name the file.",
            file,
            null));
  }

  /** Parts of one ontology may share its IRI too, but they do not declare the same terms. */
  private static boolean isCopy(String file, String other, Documents documents) {
    if (iri(documents, file).isEmpty() || !iri(documents, file).equals(iri(documents, other))) {
      return false;
    }
    Set<OWLEntity> declared = new HashSet<>(documents.open(file).document().declarations());
    Set<OWLEntity> others = new HashSet<>(documents.open(other).document().declarations());
    return 2 * Sets.intersection(declared, others).size()
        > Math.min(declared.size(), others.size());
  }

  private static String iri(Documents documents, String file) {
    return Imports.plain(documents.open(file).header().iris().stream().findFirst().orElse(""));
  }

  private static String host(Documents documents, String file) {
    Matcher host = HOST.matcher(iri(documents, file));
    return host.lookingAt() ? host.group(1) : "";
  }

  private static Stream<String> steps(String folder, String file) {
    return Splitter.on('/').splitToStream(TreePaths.from(folder, file));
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
