package io.ontostream.core.answering.extract;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Words;
import io.ontostream.core.text.embedding.Signs;
import io.ontostream.events.Passage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What stands between two spaces of a passage, and how it relates to a question.
 *
 * @param bare in lower case, with no punctuation around it
 * @param keywords the question's keywords that it matches
 * @param likeness the cosine of its meaning and that of the word that asks
 */
record Word(String text, String bare, int start, List<Keyword> keywords, double likeness) {
  private static final CharMatcher MARKS =
      CharMatcher.forPredicate(Character::isLetterOrDigit).negate();
  private static final CharMatcher WRAPPING = CharMatcher.anyOf(")\"”’*");
  private static final Pattern NAME =
      Pattern.compile("[\"“`(]?\\p{Lu}.*|.*(?:\\d|_|\\w\\.\\w|[/`]\\w).*|--?\\w.*");
  private static final double SAME_MEANING = 0.7;

  static List<Word> in(Passage passage, Inquiry inquiry) {
    List<Word> words = new ArrayList<>();
    Signs asking = inquiry.askingVector();
    Signs vectors = Signs.read(passage.getWordVectors());
    int start = 0;
    for (String text : Splitter.on(' ').omitEmptyStrings().split(passage.getText())) {
      int index = words.size();
      Stems wording = Stems.of(text);
      start = passage.getText().indexOf(text, start);
      words.add(
          new Word(
              text,
              MARKS.trimFrom(text).toLowerCase(Locale.ROOT),
              start,
              inquiry.keywords().stream()
                  .filter(
                      keyword ->
                          keyword.in(wording) > 0
                              || (!wording.stems().isEmpty()
                                  && vectors.cosine(index, keyword.vector()) > SAME_MEANING))
                  .toList(),
              vectors.cosine(index, asking)));
      start += text.length();
    }
    return words;
  }

  int end() {
    return start + text.length();
  }

  boolean isContent() {
    return !bare.isEmpty() && !Words.isFunctionWord(bare);
  }

  boolean is(String... choices) {
    return Arrays.asList(choices).contains(bare);
  }

  boolean endsIn(String... endings) {
    return Arrays.stream(endings).anyMatch(bare::endsWith);
  }

  /** Whether the character at an index of the passage is one of its own. */
  boolean holds(int index) {
    return index >= start && index < end();
  }

  /** Whether it and the next word are part of one phrase. */
  boolean joins(Word next) {
    return isContent()
        && next.isContent()
        && !closes()
        && !text.endsWith(")")
        && !next.text.startsWith("(");
  }

  /** Whether it is written like a name, a code or a command. */
  boolean isName() {
    return NAME.matcher(text).matches();
  }

  boolean isAsked() {
    return !keywords.isEmpty();
  }

  /** Whether a comma, a stop or the like follows it. */
  boolean closes() {
    String unwrapped = WRAPPING.trimTrailingFrom(text);
    return !unwrapped.isEmpty() && ",;:.!?".indexOf(unwrapped.charAt(unwrapped.length() - 1)) >= 0;
  }
}
