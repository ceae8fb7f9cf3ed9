package io.ontostream.core.reading.intention;

import io.ontostream.core.reading.Interval;
import io.ontostream.core.text.Grades;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which way a bound on a value points. The model guesses at words that it has not met, and a wrong
 * guess turns the rule round, so some word must bear it out.
 */
final class Sides {
  /** These name an end of what is allowed, whatever else is denied. */
  private static final Pattern CEILING =
      Pattern.compile("most|max\\w*|cap|capped|ceiling|limit\\w*|tops|up|upto|upper|highest");

  private static final Pattern FLOOR =
      Pattern.compile("least|min|minimum|floor|upwards|plus|lowest|\\d+\\+");

  /** These compare, and a denial turns them round. */
  private static final Pattern LESS = Pattern.compile("less|fewer|under|below|beneath|<|≤");

  private static final Pattern MORE =
      Pattern.compile("more|over|above|beyond|past|exceed\\w*|surpass\\w*|reach\\w*|>|≥");

  private static final Pattern BY_TIME =
      Pattern.compile(
          "\\b(?:(earlier than|sooner than|IS(?:prior to|before))|(later than|ISafter)|ISwithin) (?=\\d)"
              .replace("IS", "(?<=\\b(?:is|are|be|not|year) )"));

  private static final Pattern OR_COMPARATIVE = Pattern.compile("\\b(or|and) (\\w+er)\\b(?! \\w)");

  private Sides() {}

  /** The model knows "or less" and "at most", and guesses at "or younger" and "prior to". */
  static String plain(String text, Terms terms) {
    String plain =
        BY_TIME
            .matcher(text)
            .replaceAll(
                found ->
                    found.group(1) != null
                        ? "less than "
                        : found.group(2) != null ? "more than " : "at most ")
            .replace(" years of age", " years old")
            .replaceAll("\\b(at|equal to) or (below|under|less than)\\b", "at most")
            .replaceAll("\\b(at|equal to) or (above|over|more than|greater than)\\b", "at least")
            .replaceAll("\\b(or|and) (below|under)\\b(?! \\w)", "or less")
            .replaceAll("\\b(or|and) (above|over|up)\\b(?! \\w)", "or more");
    return OR_COMPARATIVE
        .matcher(plain)
        .replaceAll(
            found ->
                Grades.plain(found.group(2))
                    .filter(adjective -> terms.namesIn(found.group(2)).isEmpty())
                    .map(adjective -> Grades.isLesser(adjective) ? "or less" : "or more")
                    .orElse(found.group()));
  }

  static @Nullable String doubt(Wording wording, Statement statement) {
    Interval bound = statement.interval();
    if (bound == null
        || !statement.has(Remark.VALUE)
        || statement.sense().isPermission()
        || (bound.lower() != null && bound.upper() != null)) {
      return null;
    }
    int side = bound.upper() == null ? 1 : -1;
    boolean borneOut =
        Clauses.binding(wording).stream()
            .map(Span::tokens)
            .anyMatch(
                words -> IntStream.range(0, words.size()).anyMatch(at -> of(words, at) == side));
    return borneOut ? null : "Say “at least” or “at most”.";
  }

  /** 1 where a word asks for a value from its figure upwards, -1 for downwards, and else 0. */
  private static int of(List<Token> clause, int at) {
    String word = clause.get(at).word();
    if (FLOOR.matcher(word).matches()) {
      return 1;
    } else if (CEILING.matcher(word).matches()) {
      return -1;
    }
    int compared =
        MORE.matcher(word).matches()
            ? 1
            : LESS.matcher(word).matches()
                ? -1
                : Grades.plain(word).map(plain -> Grades.isLesser(plain) ? -1 : 1).orElse(0);
    long denials = clause.stream().filter(one -> Negations.negates(one.word())).count();
    return denials % 2 == 0 ? compared : -compared;
  }
}
