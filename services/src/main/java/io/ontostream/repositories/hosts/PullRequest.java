package io.ontostream.repositories.hosts;

import org.jspecify.annotations.Nullable;

/**
 * An open pull request or merge request.
 *
 * @param headRef where the registered repository itself offers its commits, a fork's too
 * @param branch the branch that it proposes; null where that is a fork's
 * @param target the branch that it would be merged into
 * @param pipeline the id of GitLab's own pipeline for it, which a status must join; or 0
 */
public record PullRequest(
    int number, String headRef, @Nullable String branch, String target, long pipeline) {
  /** Whether a line with that name on the host is this request's. */
  public boolean isOn(String line) {
    return line.equals(branch) || line.equals(headRef);
  }
}
