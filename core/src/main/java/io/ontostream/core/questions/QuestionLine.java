package io.ontostream.core.questions;

import com.google.common.base.CharMatcher;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the file of accepted questions: a question, the answer that it must keep getting,
 * and, on an indented line below, the axiom that it stands for where it is not to be read.
 *
 * @param expected null where the words after the question mark are no answer
 */
record QuestionLine(int line, String text, @Nullable Reply expected, @Nullable String axiom) {
  private static final Map<String, Reply> ANSWERS =
      Map.of("", Reply.YES, "yes", Reply.YES, "no", Reply.NO, "not stated", Reply.NOT_STATED);
  private static final Pattern AXIOM = Pattern.compile("[A-Z]\\w+\\(.*[^?]");

  static List<QuestionLine> parse(String file) {
    List<String> lines = file.lines().map(String::strip).toList();
    List<Integer> filled =
        IntStream.range(0, lines.size())
            .filter(index -> !lines.get(index).isEmpty() && !lines.get(index).startsWith("#"))
            .boxed()
            .toList();
    List<QuestionLine> entries = new ArrayList<>();
    int next = 0;
    while (next < filled.size()) {
      int index = filled.get(next++);
      boolean pinned = next < filled.size() && AXIOM.matcher(lines.get(filled.get(next))).matches();
      entries.add(of(index + 1, lines.get(index), pinned ? lines.get(filled.get(next++)) : null));
    }
    return entries;
  }

  static String write(CompetencyQuestion question) {
    // A label or a literal may hold a line break, and an entry may not.
    return CharMatcher.anyOf("\r\n").replaceFrom(question.getText(), ' ')
        + " "
        + Replies.inWords(question.getAnswer())
        + "\n    "
        + question.getAxiom()
        + "\n";
  }

  private static QuestionLine of(int line, String text, @Nullable String axiom) {
    int end = text.contains("?") ? text.lastIndexOf('?') + 1 : text.length();
    String answer =
        CharMatcher.anyOf(". \t").trimFrom(text.substring(end)).toLowerCase(Locale.ROOT);
    return new QuestionLine(line, text.substring(0, end), ANSWERS.get(answer), axiom);
  }
}
