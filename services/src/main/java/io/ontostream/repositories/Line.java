package io.ontostream.repositories;

import org.jspecify.annotations.Nullable;

/**
 * A branch or pull request as it stands now.
 *
 * @param ref its name in Ontostream
 * @param branch its name on the host
 * @param base the merge base to compare with; null on the main line, which follows itself
 * @param pullRequest the number of the open pull request that it is the head of
 */
record Line(
    String ref, String branch, String head, @Nullable String base, @Nullable Integer pullRequest) {}
