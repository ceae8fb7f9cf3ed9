package io.ontostream.repositories;

import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.project.Conventions;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.AbstractTreeIterator;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** The ontologies and rules that a change edits, whether or not a review judges them. */
public final class ChangedFiles {
  private static final Pattern RULES =
      Pattern.compile(
          "(?i)(.*/)?(ontostream\\.ya?ml|profile\\.txt|.*-odk\\.ya?ml|.*\\.(sparql|rq)|(templates|patterns)/.*\\.(tsv|csv|ya?ml))");

  private ChangedFiles() {}

  /**
   * Their paths from the repository's root.
   *
   * @param now null for the work tree
   * @param folder where to look; empty for everywhere
   */
  public static List<String> between(
      Repository repository, RevCommit before, @Nullable RevCommit now, String folder)
      throws IOException {
    try (var diff = new DiffFormatter(OutputStream.nullOutputStream());
        ObjectReader reader = repository.newObjectReader()) {
      diff.setRepository(repository);
      diff.setDetectRenames(false);
      diff.setPathFilter(folder.isEmpty() ? TreeFilter.ALL : PathFilter.create(folder));
      AbstractTreeIterator later =
          now == null
              ? new FileTreeIterator(repository)
              : new CanonicalTreeParser(null, reader, now.getTree());
      return diff.scan(new CanonicalTreeParser(null, reader, before.getTree()), later).stream()
          // The terms of a deleted ontology show as removed.
          .filter(
              entry ->
                  entry.getChangeType() != DiffEntry.ChangeType.DELETE
                      || RULES.matcher(entry.getOldPath()).matches()
                      || Conventions.isNamedLikeShapes(entry.getOldPath()))
          .map(
              entry ->
                  entry.getChangeType() == DiffEntry.ChangeType.DELETE
                      ? entry.getOldPath()
                      : entry.getNewPath())
          .filter(file -> Syntax.isOntologyName(file) || RULES.matcher(file).matches())
          .toList();
    }
  }
}
