package io.ontostream.core.review.inspection;

import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Findings that rest on a language model alone. They are shown, and fail no review. */
public final class Opinions {
  /** The id of the check that a model makes of a whole term. */
  public static final String CHECK = "model_review";

  private Opinions() {}

  public static boolean isOpinion(Finding finding) {
    return finding.getModel() != null
        && finding.getWithdrawn() == null
        && (finding.getSeverity() == Severity.NOTE || CHECK.equals(finding.getCheck()));
  }

  /** Whether it is a warning that rests on how we read a text, and on no proof or shape. */
  public static boolean mayBeWithdrawn(Finding finding) {
    return finding.getSeverity() == Severity.WARNING && finding.getQuote() != null;
  }

  /**
   * A term's findings with what a model said of it in an earlier context. Repairs are left behind,
   * since they were tried in that context alone.
   */
  public static List<Finding> carriedOver(List<Finding> earlier, List<Finding> now) {
    List<Finding> said = new ArrayList<>();
    for (Finding old : earlier) {
      if (CHECK.equals(old.getCheck())) {
        said.add(Finding.newBuilder(old).setRepair(null).build());
      } else if (old.getWithdrawn() != null) {
        now.stream()
            .filter(same -> same.getId().equals(old.getId()) && mayBeWithdrawn(same))
            .forEach(same -> said.add(withdrawn(same, old.getModel(), old.getWithdrawn())));
      }
    }
    return said.isEmpty() ? now : merged(now, said);
  }

  public static Finding withdrawn(Finding warning, @Nullable String model, String reason) {
    return Finding.newBuilder(warning)
        .setSeverity(Severity.NOTE)
        .setModel(model)
        .setWithdrawn(reason)
        .build();
  }

  /** The gravest first. An opinion never displaces a finding of ours that is as grave. */
  public static List<Finding> merged(List<Finding> ours, List<Finding> theirs) {
    Map<String, Finding> byId = new LinkedHashMap<>();
    ours.forEach(finding -> byId.put(finding.getId(), finding));
    for (Finding finding : theirs) {
      byId.merge(
          finding.getId(),
          finding,
          (known, other) ->
              other.getWithdrawn() != null || other.getSeverity().compareTo(known.getSeverity()) > 0
                  ? other
                  : known);
    }
    return byId.values().stream()
        .sorted(Comparator.comparing(Finding::getSeverity).reversed())
        .toList();
  }
}
