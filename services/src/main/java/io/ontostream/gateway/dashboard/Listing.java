package io.ontostream.gateway.dashboard;

import io.ontostream.events.Revision;
import io.ontostream.events.Verdict;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A page of a revision's terms.
 *
 * @param whole false where only the review is kept, and the rest is empty
 * @param counts how many terms each choice of {@link Show} would give
 * @param findings how many findings those terms would show
 * @param repairs as on a {@link TermPage}
 * @param accepted null where the revision has no accepted questions
 */
record Listing(
    Revision revision,
    @Nullable Base base,
    boolean whole,
    Map<Show, Long> counts,
    Map<Show, Long> findings,
    List<Verdict> verdicts,
    Map<String, List<String>> repairs,
    @Nullable Accepted accepted) {
  record Accepted(int total, int holding) {}

  static Listing ofTheReviewAlone(Revision revision, @Nullable Base base) {
    return new Listing(revision, base, false, Map.of(), Map.of(), List.of(), Map.of(), null);
  }
}
