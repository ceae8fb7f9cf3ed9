package io.ontostream.repositories.hosts;

import org.jspecify.annotations.Nullable;

/**
 * An open pull request or merge request.
 *
 * @param headRef where the registered repository itself offers its commits, a fork's too
 * @param branch the branch that it proposes; null where that is a fork's
 * @param target the branch that it would be merged into
 */
public record PullRequest(int number, String headRef, @Nullable String branch, String target) {}
