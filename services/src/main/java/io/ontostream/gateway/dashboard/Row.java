package io.ontostream.gateway.dashboard;

import com.google.common.collect.Sets;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import io.ontostream.events.TermChange;
import io.ontostream.events.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that sorting and filtering need of a verdict, which is a hundredth of its size. */
record Row(
    String term,
    EntityKind kind,
    String label,
    @Nullable Severity gravest,
    Set<Show> shows,
    String searchable) {
  static final Comparator<Row> MOST_TELLING_FIRST =
      Comparator.comparing((Row row) -> !row.shows.contains(Show.CHANGED))
          .thenComparing(Row::gravest, Comparator.nullsLast(Comparator.reverseOrder()))
          .thenComparing(Row::label, String.CASE_INSENSITIVE_ORDER);

  /** Which terms a list shows. */
  enum Show {
    CHANGED,
    NEW,
    FIXED,
    OLD,
    INFERENCES,
    ALL;

    private boolean includes(Verdict verdict) {
      return switch (this) {
        case CHANGED -> verdict.getChange() != TermChange.UNCHANGED;
        case NEW -> !verdict.getNewFindings().isEmpty();
        case FIXED -> !verdict.getFixedFindings().isEmpty();
        case OLD -> verdict.getFindings().size() > verdict.getNewFindings().size();
        case INFERENCES -> !verdict.getGained().isEmpty() || !verdict.getLost().isEmpty();
        case ALL -> true;
      };
    }
  }

  static Row of(Verdict verdict) {
    List<Finding> findings =
        Stream.concat(verdict.getFindings().stream(), verdict.getFixedFindings().stream()).toList();
    Stream<String> codes = findings.stream().flatMap(finding -> finding.getCodes().stream());
    return new Row(
        verdict.getTerm(),
        verdict.getKind(),
        verdict.getLabel(),
        findings.stream().map(Finding::getSeverity).max(Comparator.naturalOrder()).orElse(null),
        Stream.of(Show.values())
            .filter(show -> show.includes(verdict))
            .collect(Sets.toImmutableEnumSet()),
        Stream.concat(Stream.of(verdict.getLabel(), verdict.getTerm()), codes)
            .collect(Collectors.joining(" "))
            .toLowerCase(Locale.ROOT));
  }

  /** With a severity, only a term that has or had a finding at least that grave. */
  boolean matches(List<String> lowerCaseWords, @Nullable Severity least) {
    return (least == null || (gravest != null && gravest.compareTo(least) >= 0))
        && lowerCaseWords.stream().allMatch(searchable::contains);
  }
}
