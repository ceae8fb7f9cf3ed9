package io.ontostream.core.ontology.project;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The files whose terms are judged. A file that is named is always one.
 *
 * @param tops those of them from which all the others, and all imports, are reached
 * @param candidates the files that they were chosen from, or reached from
 * @param theories where a folder holds ontologies that do not import each other, each of them
 * @param copies the files left out as second copies or stray modules, which people may edit all the
 *     same
 * @param skipped a note for each file left out for a reason that its path does not show
 */
public record Roots(
    Set<String> files,
    List<String> tops,
    List<String> candidates,
    List<Theory> theories,
    List<String> copies,
    List<Problem> skipped) {
  /** An ontology that no other imports, and all the files that make it up. */
  public record Theory(String top, Set<String> files) {}

  private static final int MOST_LISTED = 20;

  public static Roots choose(
      FileTree tree, List<String> named, Settings settings, Documents documents, Imports imports) {
    Set<String> files = new LinkedHashSet<>();
    Set<String> tops = new LinkedHashSet<>();
    List<String> all = new ArrayList<>();
    List<Theory> theories = new ArrayList<>();
    List<String> copies = new ArrayList<>();
    List<Problem> skipped = new ArrayList<>();
    for (String root : named.isEmpty() ? List.of("") : named) {
      if (root.isEmpty() || !tree.list(root, Integer.MAX_VALUE).isEmpty()) {
        Candidates candidates = Candidates.of(tree, root, settings);
        checkPresent(tree, root, candidates);
        var graph = new ImportGraph(root, candidates.files(), settings, documents, imports);
        var choice = new SourceChoice(graph, candidates.named());
        files.addAll(choice.judged());
        tops.addAll(choice.tops());
        all.addAll(candidates.files());
        theories.addAll(choice.theories());
        copies.addAll(choice.copies());
        skipped.addAll(choice.skipped());
      } else {
        files.add(root);
        tops.add(root);
        all.add(root);
      }
    }
    if (files.isEmpty()) {
      throw new UnusableInputException(
          Code.UNREADABLE_INPUT,
          "There is no ontology file here (.owl, .rdf, .ttl, .owx, .ofn, .omn, .obo or .jsonld).",
          null,
          null);
    }
    return new Roots(files, List.copyOf(tops), all, theories, copies, skipped);
  }

  /** Stops a review that could only guess, and lists what to choose from. */
  public static UnusableInputException unclear(List<Theory> theories, String reason) {
    List<String> tops = theories.stream().map(Theory::top).sorted().toList();
    String listed =
        String.join(", ", tops.subList(0, Math.min(tops.size(), MOST_LISTED)))
            + (tops.size() > MOST_LISTED ? " and " + (tops.size() - MOST_LISTED) + " more" : "");
    return new UnusableInputException(
        Code.UNCLEAR_SOURCE,
        "These ontologies do not import each other: %s. %s Name the one to review, or list under source in %s those that make one ontology."
            .formatted(listed, reason, Settings.FILE_NAME),
        null,
        null);
  }

  private static void checkPresent(FileTree tree, String folder, Candidates candidates) {
    for (String file : candidates.files()) {
      if (candidates.named() && tree.read(file) == null) {
        throw new UnusableInputException(
            Code.INVALID_SETTINGS,
            "The source " + file + " is no file or folder of the project.",
            SettingsFile.find(tree, folder),
            null);
      }
    }
  }
}
