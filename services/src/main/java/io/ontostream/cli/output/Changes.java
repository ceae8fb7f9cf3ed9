package io.ontostream.cli.output;

import io.ontostream.events.Difference;
import io.ontostream.events.TermChange;
import io.ontostream.events.TermPart;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a revision did to its terms, in words that text and Markdown share. */
final class Changes {
  private static final List<TermChange> ORDER =
      List.of(TermChange.CHANGED, TermChange.REMOVED, TermChange.AFFECTED, TermChange.ADDED);

  /** A term's heading, and lines of which edits start with "- " or "+ ". */
  record TermStory(String heading, List<String> lines) {}

  private Changes() {}

  /** Edited terms first. A term that was reviewed again with no new result is left out. */
  static List<TermStory> of(Reviewed reviewed) {
    if (reviewed.scope() == Reviewed.Scope.WHOLE) {
      return List.of();
    }
    List<TermStory> stories = new ArrayList<>();
    for (TermChange change : ORDER) {
      for (Verdict verdict : reviewed.report().getVerdicts()) {
        List<String> lines = verdict.getChange() == change ? lines(verdict) : List.of();
        if (verdict.getChange() == change && (change != TermChange.AFFECTED || !lines.isEmpty())) {
          stories.add(
              new TermStory(
                  change.name().toLowerCase(Locale.ROOT) + " " + verdict.getLabel(), lines));
        }
      }
    }
    return stories;
  }

  private static List<String> lines(Verdict verdict) {
    List<String> lines = new ArrayList<>();
    for (Difference difference : verdict.getDifferences()) {
      String part =
          difference.getPart() == TermPart.AXIOM
              ? ""
              : difference.getPart().name().toLowerCase(Locale.ROOT) + ": ";
      if (difference.getBefore() != null) {
        lines.add("- " + part + difference.getBefore());
      }
      if (difference.getAfter() != null) {
        lines.add("+ " + part + difference.getAfter());
      }
    }
    verdict.getGained().forEach(sentence -> lines.add("gained: " + sentence));
    verdict.getLost().forEach(sentence -> lines.add("lost: " + sentence));
    verdict
        .getFixedFindings()
        .forEach(
            finding ->
                lines.add("fixed " + finding.getCodes().get(0) + ": " + finding.getMessage()));
    return lines;
  }
}
