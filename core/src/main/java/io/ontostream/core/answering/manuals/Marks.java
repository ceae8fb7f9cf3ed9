package io.ontostream.core.answering.manuals;

import com.google.common.base.CharMatcher;
import io.ontostream.events.PassageKind;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The marks that are typed before list items. */
final class Marks {
  private static final Pattern BULLET = Pattern.compile("[-–•·▪●○◦■*+➢►✓\\p{Co}] ");
  private static final Pattern STEP =
      Pattern.compile("(?:\\(?(?:\\d{1,2}|[a-z])[.)]|(?i:step) \\d{1,3}[.:]?) ");

  private Marks() {}

  static boolean opensItem(String text) {
    return BULLET.matcher(text).lookingAt() || number(text) > 0;
  }

  static boolean isMark(String word) {
    return BULLET.matcher(word + " ").matches() || STEP.matcher(word + " ").matches();
  }

  /** A paragraph, or the item that its typed mark makes it, or what stands under an item. */
  static Block.Text text(String words, int depth, int page) {
    int number = number(words);
    PassageKind kind =
        depth == 0 ? PassageKind.SENTENCE : number > 0 ? PassageKind.STEP : PassageKind.ITEM;
    return new Block.Text(kind, depth, number, page, words);
  }

  /** The number of the step that the text opens, with "b)" as 2, or 0. */
  static int number(String text) {
    Matcher step = STEP.matcher(text);
    if (!step.lookingAt()) {
      return 0;
    }
    String digits = CharMatcher.inRange('0', '9').retainFrom(step.group());
    return digits.isEmpty() ? text.charAt(step.end() - 3) - 'a' + 1 : Integer.parseInt(digits);
  }
}
