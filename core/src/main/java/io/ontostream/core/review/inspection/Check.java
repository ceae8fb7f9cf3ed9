package io.ontostream.core.review.inspection;

import io.ontostream.core.finding.Edit;

/**
 * Looks for one kind of fault. A check holds no state, so threads may share it. What it may see
 * decides its kind: a {@link TermCheck}, an {@link OntologyCheck} or a {@link RevisionCheck}.
 */
public interface Check {
  /** The name by which findings, settings and its page know it. It never changes. */
  String id();

  /** Whether its repair is the only one there can be, so that it may be applied unread. */
  default boolean isCertain(Edit repair) {
    return false;
  }
}
