package io.ontostream.core.questions;

import com.google.common.base.CharMatcher;
import io.ontostream.events.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the file of accepted questions: a question, the answer that it must keep getting,
 * and, on the lines below, the axioms or the query that it stands for where it is not to be read.
 *
 * @param answer as written, and empty where none is
 * @param pin empty where the question is to be read
 */
record QuestionLine(int line, String text, String answer, List<String> pin) {
  /** Before an axiom, it turns the answer round, as "can a pump be a fan?" needs. */
  static final String DENIAL = "not ";

  /** Before a query, it leaves out what a class merely allows. */
  static final String REQUIRED = "must ";

  private static final Map<String, Reply> REPLIES =
      Map.of("", Reply.YES, "yes", Reply.YES, "no", Reply.NO, "not stated", Reply.NOT_STATED);
  private static final Pattern AXIOM = Pattern.compile("(?:" + DENIAL + ")?[A-Z]\\w+\\(.*[^?]");
  private static final Pattern QUERY =
      Pattern.compile(
          "(?i)(?:"
              + REQUIRED
              + ")?(?:prefix\\s+\\S*:|base\\s*<|ask\\s*(?:where\\s*|\\{|$)|select\\s*(?:distinct\\b|[?$*(]|$))");

  static List<QuestionLine> parse(String file) {
    List<String> raw = file.lines().toList();
    List<String> lines = raw.stream().map(String::strip).toList();
    Deque<Integer> filled =
        IntStream.range(0, lines.size())
            .filter(index -> !lines.get(index).isEmpty() && !lines.get(index).startsWith("#"))
            .boxed()
            .collect(Collectors.toCollection(ArrayDeque::new));
    List<QuestionLine> entries = new ArrayList<>();
    while (!filled.isEmpty()) {
      int index = filled.remove();
      List<String> pin = new ArrayList<>();
      if (!filled.isEmpty() && QUERY.matcher(lines.get(filled.element())).lookingAt()) {
        do {
          pin.add(lines.get(filled.remove()));
        } while (!filled.isEmpty() && indent(raw.get(filled.element())) > indent(raw.get(index)));
      } else {
        while (!filled.isEmpty() && AXIOM.matcher(lines.get(filled.element())).matches()) {
          pin.add(lines.get(filled.remove()));
        }
      }
      String text = lines.get(index);
      int end = endOfQuestion(text);
      entries.add(
          new QuestionLine(index + 1, text.substring(0, end), text.substring(end).strip(), pin));
    }
    return entries;
  }

  /** Null where the answer is not that of a yes/no question. */
  @Nullable Reply reply() {
    return REPLIES.get(CharMatcher.anyOf(". \t").trimFrom(answer).toLowerCase(Locale.ROOT));
  }

  boolean hasQuery() {
    return !pin.isEmpty() && QUERY.matcher(pin.get(0)).lookingAt();
  }

  /** The entry as it stands in a file, with no line break at its end. */
  String written() {
    // A label or a literal may hold a line break, and an entry may not.
    String question = CharMatcher.anyOf("\r\n").replaceFrom(text, ' ');
    return (question.endsWith("?") ? question : question + "?")
        + " "
        + answer
        + pin.stream().map(part -> "\n    " + part).collect(Collectors.joining());
  }

  /** After the last question mark that is not in a quoted member of the answer. */
  private static int endOfQuestion(String text) {
    boolean quoted = false;
    for (int at = text.length() - 1; at >= 0; at--) {
      quoted ^= text.charAt(at) == '"';
      if (!quoted && text.charAt(at) == '?') {
        return at + 1;
      }
    }
    return text.contains("?") ? text.lastIndexOf('?') + 1 : text.length();
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }
}
