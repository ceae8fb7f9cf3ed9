package io.ontostream.gateway.dashboard;

import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import io.ontostream.events.Verdict;
import java.util.List;

/** What a reader chose to see of a revision. */
record Filter(Show show, String search, Severity least) {
  /** A copy with only the chosen findings. What is fixed is no warning or error any more. */
  Verdict narrow(Verdict verdict) {
    List<Finding> chosen =
        show.findings(verdict).stream().filter(each -> admits(each.getSeverity())).toList();
    boolean everything = least == Severity.NOTE && (show == Show.CHANGED || show == Show.ALL);
    if (everything) {
      return verdict;
    }
    return Verdict.newBuilder(verdict)
        .setFindings(show == Show.FIXED ? List.of() : chosen)
        .setFixedFindings(show == Show.FIXED ? chosen : List.of())
        .build();
  }

  boolean includes(Row row, Show tab) {
    return row.shows().containsKey(tab) && (least == Severity.NOTE || findings(row, tab) > 0);
  }

  long findings(Row row, Show tab) {
    return row.shows().getOrDefault(tab, List.of()).stream().filter(this::admits).count();
  }

  private boolean admits(Severity severity) {
    return severity.compareTo(least) >= 0;
  }
}
