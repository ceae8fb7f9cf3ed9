package io.ontostream.core.reading.intention;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Maps;
import io.ontostream.core.text.WordList;
import io.ontostream.core.text.Words;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The turns of phrase by which authors say what they intend. They are in wordings.txt. */
enum TurnsOfPhrase {
  IGNORED,
  CLOSED,
  CLOSED_AFTER,
  CLOSED_OUTRIGHT,
  NO_OTHER_KIND,
  RULED_OUT,
  TYPED,
  EXISTS,
  OPTIONAL,
  PERMITS,
  REQUIRES,
  LOWER_LIMIT,
  UPPER_LIMIT,
  NO_MORE_THAN_THIS,
  BELOW,
  ABOVE,
  FORBIDDEN,
  CONDITION,
  DENIED_TWICE,
  NOT_OMITTED,
  POINTLESS,
  REJECTED,
  TOO_FEW,
  MORE_ALLOWED,
  FEWER_ALLOWED,
  NO_MORE,
  NO_FEWER,
  SINGLE,
  NOT_ALONE,
  OTHER_VALUES,
  OTHER_SUBJECTS,
  ALIKE,
  DEFINES,
  MAY_DEFINE,
  NOT_DEFINING,
  SINGLED_OUT,
  ASIDE,
  ALL_BUT,
  DENIAL,
  VACANT,
  PURPOSE,
  MODAL,
  DEFINED,
  POSITIVE,
  NOT_NEGATIVE,
  HEDGED,
  TYPICAL,
  RULE,
  INVOLVED,
  MAY_LIMIT,
  MAY_COUNT,
  MAY_CLOSE,
  TRUE,
  FALSE,
  WHETHER,
  CLASSIFIES,
  NEEDS_ONE,
  NEGATOR,
  LESSER,
  UNIT,
  TALLY,
  PARTITIVE,
  TALK;

  static final String SUBJECT = "SUBJECT";
  static final String FILLER = "FILLER";
  static final String VALUE = "VALUE";
  static final String NUMBER = "N";
  static final String ONE = "ONE";
  static final String THIS = "THIS";
  static final String CLAUSE_END = ",";
  static final String SENTENCE_END = ".";

  private static final ImmutableListMultimap<String, String> LISTS =
      WordList.read(TurnsOfPhrase.class, "wordings.txt");
  private static final ImmutableMap<TurnsOfPhrase, List<Pattern>> PATTERNS =
      Maps.toMap(
          EnumSet.allOf(TurnsOfPhrase.class),
          wording -> LISTS.get(wording.name()).stream().map(TurnsOfPhrase::compile).toList());

  private static final ImmutableSetMultimap<TurnsOfPhrase, String> SINGLE_WORDS =
      EnumSet.range(NEGATOR, TALK).stream()
          .collect(
              ImmutableSetMultimap.flatteningToImmutableSetMultimap(
                  wording -> wording,
                  wording -> LISTS.get(wording.name()).stream().flatMap(TurnsOfPhrase::words)));

  /** What stands for a word among the symbols that a wording is looked for in. */
  static String symbol(String word) {
    return word.equals("an") || !Words.isFunctionWord(word) || Words.isA("auxiliary", word)
        ? Words.stem(word)
        : word;
  }

  /** For the wordings that are lists of single words. */
  boolean has(String symbol) {
    return SINGLE_WORDS.containsEntry(this, symbol);
  }

  boolean isIn(List<String> symbols) {
    String line = line(symbols);
    return patterns().stream().anyMatch(pattern -> pattern.matcher(line).find());
  }

  /** The indices of the symbols that any occurrence takes up. */
  BitSet within(List<String> symbols) {
    String line = line(symbols);
    BitSet found = new BitSet();
    for (Pattern pattern : patterns()) {
      pattern
          .matcher(line)
          .results()
          .forEach(
              match ->
                  found.set(
                      Math.max(0, index(line, match.start())),
                      Math.min(symbols.size(), index(line, match.end()))));
    }
    return found;
  }

  /** The fewest symbols that an occurrence takes up, or the largest int where there is none. */
  int shortestIn(List<String> symbols) {
    String line = line(symbols);
    return patterns().stream()
        .flatMap(pattern -> pattern.matcher(line).results())
        .mapToInt(match -> index(line, match.end()) - index(line, match.start()))
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  private List<Pattern> patterns() {
    return Objects.requireNonNull(PATTERNS.get(this));
  }

  /** Each symbol follows a space, and the whole stands between two sentence ends. */
  private static String line(List<String> symbols) {
    return " . " + String.join(" ", symbols) + " . ";
  }

  private static int index(String line, int offset) {
    return CharMatcher.is(' ').countIn(line.substring(0, offset)) - 1;
  }

  private static Pattern compile(String entry) {
    StringBuilder regex = new StringBuilder();
    for (String part : Splitter.on(' ').split(entry)) {
      regex.append(
          switch (part) {
            case "_" -> "(?: [^ ,.]+){0,2}";
            case ".." -> "(?: (?!(?:and|or|but|N|ONE) )[^ ,.]+){0,8}?";
            case "*" -> " (?!(?:of|the|a|our|SUBJECT|FILLER) )[^ ,.]+";
            case NUMBER -> " (?:N|ONE)(?= )";
            case "..." -> "(?: [^ ,.]+){0,12}?";
            case "~" -> "(?: [^ .]+){0,25}?";
            case "^" -> " [,.]";
            case "$" -> "(?= [,.])";
            default ->
                part.startsWith("!")
                    ? alternatives(part.substring(1)).collect(joining("|", "(?! (?:", ") )"))
                    : alternatives(part).collect(joining("|", " (?:", ")(?= )"));
          });
    }
    return Pattern.compile(regex.toString());
  }

  private static Stream<String> alternatives(String part) {
    return words(part).map(Pattern::quote);
  }

  private static Stream<String> words(String part) {
    return Splitter.on('/')
        .splitToStream(part)
        .flatMap(
            word ->
                word.startsWith("<")
                    ? LISTS.get(word.substring(1, word.length() - 1)).stream()
                    : Stream.of(word))
        .map(word -> Character.isUpperCase(word.charAt(0)) ? word : symbol(word));
  }
}
