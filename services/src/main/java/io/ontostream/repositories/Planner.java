package io.ontostream.repositories;

import com.google.common.collect.Lists;
import io.ontostream.events.Revision;
import io.ontostream.schemas.NamingRules;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts into the journal the publications that bring a project up to its repository.
 *
 * @param closed the project's closed revisions by id, newest first
 */
record Planner(Journal journal, History history, Map<String, Revision> closed) {
  /** The extractor retains ten; the rest is room for commits that others publish meanwhile. */
  private static final int SAFELY_RETAINED = 8;

  private static final int SHORT_HASH = 12;

  /** The first line is the main one. */
  void plan(List<Line> lines) throws IOException {
    Line main = lines.get(0);
    Set<String> needed = new HashSet<>(Set.of(main.ref()));
    planMainLine(main);
    for (Line line : lines.subList(1, lines.size())) {
      String base = Objects.requireNonNull(line.base());
      String baseRef = NamingRules.BASE_PREFIX + base.substring(0, SHORT_HASH);
      needed.addAll(List.of(line.ref(), baseRef));
      if (!isPublished(line.ref(), line.head(), base)) {
        // On a ref of its own a merge base stays retained, however many pushes follow.
        if (!isRetainedOnMain(base) && !isPublishedOn(baseRef)) {
          add(baseRef, base, main.head(), null);
        }
        add(line.ref(), line.head(), base, line.branch());
      }
    }
    deleteAllBut(needed);
  }

  /** Merge bases go last, as the ledger keeps one for as long as a branch is compared with it. */
  private void deleteAllBut(Set<String> needed) {
    List<String> obsolete =
        journal.heads.keySet().stream()
            .filter(ref -> !needed.contains(ref))
            .sorted(Comparator.comparing(NamingRules::isBase))
            .toList();
    // A deletion would take an open review with it, and leave its status pending for ever.
    if (underWay().noneMatch(each -> each.commit() != null && obsolete.contains(each.ref()))) {
      for (String ref : obsolete) {
        journal.heads.remove(ref);
        journal.unsent.add(Publication.of(ref, null, null, history.path(), null));
      }
    }
  }

  private void planMainLine(Line main) throws IOException {
    if (isPublished(main.ref(), main.head(), null)) {
      return;
    }
    Publication last = journal.heads.get(main.ref());
    if (last != null && last.commit() != null) {
      for (String step : history.stepsBetween(last.commit(), main.head())) {
        add(main.ref(), step, null, main.branch());
      }
    }
    add(main.ref(), main.head(), null, main.branch());
  }

  private void add(String ref, String commit, @Nullable String base, @Nullable String branch) {
    Publication publication = Publication.of(ref, commit, base, history.path(), branch);
    journal.heads.put(ref, publication);
    journal.unsent.add(publication);
  }

  private boolean isPublished(String ref, String commit, @Nullable String base) {
    Publication last = journal.heads.get(ref);
    return last != null
        && commit.equals(last.commit())
        && Objects.equals(base, last.base())
        && isPublishedOn(ref);
  }

  /** What the ledger no longer has, as after a deletion of the project, is published again. */
  private boolean isPublishedOn(String ref) {
    Publication last = journal.heads.get(ref);
    return last != null
        && last.path().equals(history.path())
        && (closed.containsKey(last.id()) || underWay().anyMatch(last::equals));
  }

  private boolean isRetainedOnMain(String commit) {
    Stream<String> coming =
        Lists.reverse(underWay().toList()).stream()
            .filter(each -> each.ref().equals(NamingRules.DEFAULT_REF))
            .map(each -> String.valueOf(each.commit()));
    Stream<String> reviewed =
        closed.values().stream()
            .filter(each -> each.getRef().equals(NamingRules.DEFAULT_REF))
            .map(Revision::getSource);
    return Stream.concat(coming, reviewed).limit(SAFELY_RETAINED).anyMatch(commit::equals);
  }

  private Stream<Publication> underWay() {
    return Stream.concat(journal.unreviewed.stream(), journal.unsent.stream());
  }
}
