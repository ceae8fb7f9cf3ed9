package io.ontostream.gateway.dashboard;

import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.events.Finding;
import io.ontostream.events.TermChange;
import io.ontostream.events.Verdict;
import java.util.List;

/** Which terms a list shows, and which of their findings. */
enum Show {
  CHANGED,
  NEW,
  FIXED,
  OLD,
  MODEL,
  INFERENCES,
  ALL;

  boolean includes(Verdict verdict) {
    return switch (this) {
      case CHANGED -> verdict.getChange() != TermChange.UNCHANGED;
      case NEW, FIXED, OLD, MODEL -> !findings(verdict).isEmpty();
      case INFERENCES -> !verdict.getGained().isEmpty() || !verdict.getLost().isEmpty();
      case ALL -> true;
    };
  }

  List<Finding> findings(Verdict verdict) {
    return this == FIXED
        ? verdict.getFixedFindings()
        : verdict.getFindings().stream().filter(finding -> shows(finding, verdict)).toList();
  }

  private boolean shows(Finding finding, Verdict verdict) {
    return switch (this) {
      case NEW -> verdict.getNewFindings().contains(finding.getId());
      case OLD -> !verdict.getNewFindings().contains(finding.getId());
      case MODEL -> Opinions.isOpinion(finding);
      case CHANGED, FIXED, INFERENCES, ALL -> true;
    };
  }
}
