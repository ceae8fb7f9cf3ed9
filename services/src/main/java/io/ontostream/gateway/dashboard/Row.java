package io.ontostream.gateway.dashboard;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import io.ontostream.events.Detail;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import io.ontostream.events.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that sorting and filtering need of a verdict, which is a hundredth of its size.
 *
 * @param shows the lists that have the term, with the severities of the findings that each shows
 * @param names its label and then its synonyms, in lower case
 */
record Row(
    String term,
    EntityKind kind,
    String label,
    Map<Show, List<Severity>> shows,
    List<String> names,
    String searchable) {
  /** A model's opinion may be only a note, yet is far likelier than ours to be a real mistake. */
  static final Comparator<Row> MOST_TELLING_FIRST =
      Comparator.comparing((Row row) -> !row.shows.containsKey(Show.CHANGED))
          .thenComparing(row -> !row.has(Severity.ERROR))
          .thenComparing(row -> !row.shows.containsKey(Show.MODEL))
          .thenComparing(row -> !row.has(Severity.WARNING))
          .thenComparing(row -> !row.shows.containsKey(Show.FIXED))
          .thenComparing(row -> !row.has(Severity.NOTE))
          .thenComparing(Row::label, String.CASE_INSENSITIVE_ORDER);

  /** The properties of RDFS, SKOS and OBO whose values people search a term by. */
  private static final Pattern NAMING =
      Pattern.compile("#(label|(pref|alt|hidden)Label|notation|has\\w+Synonym|hasAlternativeId)$");

  static Row of(Verdict verdict, List<String> synonyms, List<Detail> details) {
    Stream<String> otherNames =
        details.stream()
            .filter(each -> NAMING.matcher(each.getProperty()).find())
            .map(Detail::getValue);
    List<String> names =
        Streams.concat(Stream.of(verdict.getLabel()), synonyms.stream(), otherNames)
            .map(Search::fold)
            .distinct()
            .toList();
    Stream<String> codes =
        Stream.concat(verdict.getFindings().stream(), verdict.getFixedFindings().stream())
            .flatMap(each -> Stream.concat(each.getCodes().stream(), Stream.of(each.getCheck())));
    return new Row(
        verdict.getTerm(),
        verdict.getKind(),
        verdict.getLabel(),
        Stream.of(Show.values())
            .filter(show -> show.includes(verdict))
            .collect(
                Maps.toImmutableEnumMap(
                    show -> show,
                    show -> show.findings(verdict).stream().map(Finding::getSeverity).toList())),
        names,
        Streams.concat(names.stream(), Stream.of(verdict.getTerm()), codes)
            .collect(Collectors.joining(" "))
            .toLowerCase(Locale.ROOT));
  }

  private boolean has(Severity severity) {
    return shows.getOrDefault(Show.ALL, List.of()).contains(severity);
  }
}
