package io.ontostream.repositories;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.Gatherer;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import io.ontostream.topology.runtime.Failures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.jspecify.annotations.Nullable;

/**
 * Reads a clone's commits, each named by its hash.
 *
 * @param path the ontology's file or folder
 */
record History(Repository repository, String path) {
  private static final int MOST_COMMITS_A_PUSH = 20;
  private static final int LONGEST_SUBJECT = 500;

  /** A commit's ontology, by paths from the repository's root; or no files, and why. */
  record Content(ProjectFiles files, List<Problem> refusal) {}

  Content content(String commit) throws IOException {
    var tree = new GitTree(repository, parse(commit));
    try {
      boolean isFolder = !tree.list(path, Integer.MAX_VALUE).isEmpty() || path.isEmpty();
      if (!isFolder && tree.read(path) == null) {
        return refused(unreadable("The commit has no such file or folder."));
      }
      Gatherer.Gathered gathered = Gatherer.gather(tree, path, isFolder);
      String base = gathered.base().isEmpty() ? "" : gathered.base() + "/";
      SortedMap<String, byte[]> files = new TreeMap<>();
      gathered.files().files().forEach((file, bytes) -> files.put(base + file, bytes));
      return new Content(
          new ProjectFiles(files, path.isEmpty() ? List.of() : List.of(path)), List.of());
    } catch (UnusableInputException e) {
      return refused(e);
    } catch (RuntimeException | StackOverflowError e) {
      // Anyone may open a pull request, and none may stop the pushes behind it.
      return refused(unreadable("The commit could not be read: " + Failures.describe(e)));
    }
  }

  List<String> changedFiles(String before, String commit) throws IOException {
    return ChangedFiles.between(repository, parse(before), parse(commit), path);
  }

  String subject(String commit) throws IOException {
    return Ascii.truncate(parse(commit).getShortMessage(), LONGEST_SUBJECT, "…");
  }

  /** The name alone: an address would reach everyone who may read the project. */
  String author(String commit) throws IOException {
    PersonIdent author = parse(commit).getAuthorIdent();
    return author == null ? "" : Ascii.truncate(author.getName(), LONGEST_SUBJECT, "…");
  }

  long committedAt(String commit) throws IOException {
    return parse(commit).getCommitTime();
  }

  /** Null where the two have no commit in common. */
  @Nullable String mergeBase(String one, String other) throws IOException {
    try (var walk = new RevWalk(repository)) {
      walk.setRevFilter(RevFilter.MERGE_BASE);
      walk.markStart(walk.parseCommit(ObjectId.fromString(one)));
      walk.markStart(walk.parseCommit(ObjectId.fromString(other)));
      RevCommit base = walk.next();
      return base == null ? null : base.name();
    }
  }

  /** The commits by which a branch came to its head, if they touch the ontology; oldest first. */
  List<String> stepsBetween(String before, String head) throws IOException {
    if (!repository.getObjectDatabase().has(ObjectId.fromString(before))) {
      return List.of();
    }
    List<String> newestFirst = new ArrayList<>();
    try (var walk = new RevWalk(repository)) {
      walk.setFirstParent(true);
      walk.markStart(walk.parseCommit(ObjectId.fromString(head)));
      walk.markUninteresting(walk.parseCommit(ObjectId.fromString(before)));
      Iterables.limit(walk, MOST_COMMITS_A_PUSH).forEach(each -> newestFirst.add(each.name()));
    }
    newestFirst.remove(head);
    List<String> steps = new ArrayList<>();
    ProjectFiles last = null;
    for (String commit : Lists.reverse(newestFirst)) {
      ProjectFiles files = content(commit).files();
      if (!files.isSameAs(last == null ? content(before).files() : last)) {
        steps.add(commit);
      }
      last = files;
    }
    return steps;
  }

  private RevCommit parse(String commit) throws IOException {
    return repository.parseCommit(ObjectId.fromString(commit));
  }

  private UnusableInputException unreadable(String reason) {
    return new UnusableInputException(
        Code.UNREADABLE_INPUT, reason, path.isEmpty() ? null : path, null);
  }

  private static Content refused(UnusableInputException cause) {
    return new Content(new ProjectFiles(new TreeMap<>(), List.of()), cause.problems());
  }
}
