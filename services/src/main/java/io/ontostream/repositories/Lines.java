package io.ontostream.repositories;

import static java.util.Objects.requireNonNull;
import static org.eclipse.jgit.lib.Constants.R_HEADS;

import io.ontostream.repositories.Clone.Tips;
import io.ontostream.repositories.hosts.PullRequest;
import io.ontostream.schemas.NamingRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the lines to review from what a fetch found. A name that Ontostream makes up holds a
 * colon, which no Git branch can.
 */
record Lines(History history, Tips tips) {
  /** A repository's forgotten branches would otherwise each cost a review. */
  private static final int MOST_BRANCHES = 50;

  private static final int LONGEST_REF = 250;

  /**
   * The branch that is the main line. In a working copy HEAD is only what someone has checked out,
   * so there it counts last.
   */
  String mainBranch(Registration registration, @Nullable String earlier) throws IOException {
    String head = tips.head().replaceFirst("^" + R_HEADS, "");
    boolean workingCopy =
        !registration.url().contains("://") && Files.exists(Path.of(registration.url(), ".git"));
    Stream<@Nullable String> candidates =
        registration.branch() != null
            ? Stream.of(registration.branch())
            : Stream.concat(
                Stream.of(workingCopy ? null : head, "main", "master", earlier, head), branches());
    return candidates
        .filter(branch -> branch != null && tip(branch) != null)
        .findFirst()
        .orElseThrow(
            () ->
                new IOException(
                    registration.branch() == null
                        ? "The repository is empty."
                        : "The repository has no branch %s.".formatted(registration.branch())));
  }

  /** The main line, then the pull requests, then the other branches that have work of their own. */
  List<Line> choose(String main, List<PullRequest> pullRequests) throws IOException {
    List<Line> lines = new ArrayList<>();
    lines.add(new Line(NamingRules.DEFAULT_REF, main, requireNonNull(tip(main)), null, null));
    Set<String> taken = new HashSet<>(Set.of(main));
    for (PullRequest pull : pullRequests) {
      // One from a branch here is reviewed as that branch, and so only once.
      String branch = pull.branch();
      if (branch != null && taken.add(branch)) {
        add(lines, ref(branch), branch, tip(branch), pull.target(), pull.number());
      } else {
        String head = tips.commits().get(pull.headRef());
        add(lines, "pull:" + pull.number(), pull.headRef(), head, pull.target(), pull.number());
      }
    }
    int most = lines.size() + MOST_BRANCHES;
    for (String branch : newestFirst(branches().filter(each -> !taken.contains(each)).toList())) {
      if (lines.size() < most) {
        add(lines, ref(branch), branch, tip(branch), main, null);
      }
    }
    return lines;
  }

  private void add(
      List<Line> lines,
      String ref,
      String branch,
      @Nullable String head,
      String target,
      @Nullable Integer pullRequest)
      throws IOException {
    String targetHead = tip(target);
    if (head == null || targetHead == null || ref.length() > LONGEST_REF) {
      return;
    }
    String base = history.mergeBase(head, targetHead);
    // With no commit of its own, its status would overwrite that of its target's commit.
    if (base != null && !base.equals(head)) {
      lines.add(new Line(ref, branch, head, base, pullRequest));
    }
  }

  private List<String> newestFirst(List<String> branches) throws IOException {
    Map<String, Long> times = new HashMap<>();
    for (String branch : branches) {
      times.put(branch, history.committedAt(requireNonNull(tip(branch))));
    }
    return branches.stream()
        .sorted(Comparator.comparingLong(branch -> -times.getOrDefault(branch, 0L)))
        .toList();
  }

  private Stream<String> branches() {
    return tips.commits().keySet().stream()
        .filter(name -> name.startsWith(R_HEADS))
        .map(name -> name.substring(R_HEADS.length()))
        .sorted();
  }

  private @Nullable String tip(String branch) {
    return tips.commits().get(R_HEADS + branch);
  }

  private static String ref(String branch) {
    return branch.equals(NamingRules.DEFAULT_REF) ? "branch:" + branch : branch;
  }
}
