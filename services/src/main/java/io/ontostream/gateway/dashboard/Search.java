package io.ontostream.gateway.dashboard;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Finds terms by label, synonym, IRI, OBO id, prefixed name or a finding's code. */
final class Search {
  /** How well a term fits, the best first. */
  private enum Fit {
    IDENTIFIER,
    LABEL,
    SYNONYM,
    START,
    WORDS,
    NONE
  }

  private final String text;
  private final List<String> words;
  private final Predicate<String> isNamed;

  /** {@code prefixes} are the ontology's own, each with its colon. */
  Search(String typed, Map<String, String> prefixes) {
    String name = CharMatcher.whitespace().or(CharMatcher.anyOf("<>[]")).trimFrom(typed);
    this.text = fold(name);
    this.words = Splitter.on(' ').omitEmptyStrings().splitToList(text);
    this.isNamed = identifier(name, prefixes);
  }

  static String fold(String text) {
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
    return CharMatcher.whitespace().trimAndCollapseFrom(composed, ' ').toLowerCase(Locale.ROOT);
  }

  /** The rows that fit, the best first and otherwise in their order. */
  List<Row> in(List<Row> rows) {
    if (text.isEmpty()) {
      return rows;
    }
    return rows.stream()
        .map(row -> Map.entry(row, fit(row)))
        .filter(found -> found.getValue() != Fit.NONE)
        .sorted(Comparator.comparing(Map.Entry::getValue))
        .map(Map.Entry::getKey)
        .toList();
  }

  private Fit fit(Row row) {
    if (isNamed.test(row.term())) {
      return Fit.IDENTIFIER;
    } else if (row.names().contains(text)) {
      return row.names().get(0).equals(text) ? Fit.LABEL : Fit.SYNONYM;
    } else if (!words.stream().allMatch(row.searchable()::contains)) {
      return Fit.NONE;
    }
    return row.names().get(0).startsWith(text) ? Fit.START : Fit.WORDS;
  }

  /** Under a prefix that no file declares, such as an answer's, the local name alone decides. */
  private static Predicate<String> identifier(String name, Map<String, String> prefixes) {
    int colon = name.indexOf(':');
    String local = name.substring(colon + 1).strip();
    String namespace = prefixes.get(name.substring(0, colon + 1));
    if (namespace != null) {
      return (namespace + local)::equalsIgnoreCase;
    }
    String oboId = name.replace(':', '_');
    return iri -> iri.equals(name) || endsIn(iri, oboId) || endsIn(iri, local);
  }

  private static boolean endsIn(String iri, String localName) {
    int start = iri.length() - localName.length();
    return start > 0
        && "#/".indexOf(iri.charAt(start - 1)) >= 0
        && iri.regionMatches(true, start, localName, 0, localName.length());
  }
}
