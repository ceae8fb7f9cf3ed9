package io.ontostream.core.answering.manuals;

import io.ontostream.events.Notice;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the signal words of warnings, cautions and notes. */
final class Notices {
  private static final String WORD = "(DANGER|WARNING|CAUTION|ATTENTION|NOTICE|IMPORTANT|NOTE)";
  private static final String SIGNS = "[^\\p{L}\\d]{0,10}";
  private static final Pattern STYLE = Pattern.compile("(?i)\\b" + WORD + "\\b");
  private static final Pattern ALONE = Pattern.compile("(?i)" + SIGNS + WORD + SIGNS);

  /** "Warning lamp H1 lights" is no warning, so small letters need a mark after them. */
  private static final Pattern OPENING =
      Pattern.compile(
          "(?:\\d{1,2}[.)])?"
              + SIGNS
              + "(?=(?:"
              + WORD
              + "\\b(?! \\d| (?:LAMP|LIGHT|LED|CODE))|(?i:"
              + WORD
              + ")(?:[:!.\\]]|\\*\\*| [-–—] )))(\\p{L}+)");

  private Notices() {}

  /** The notice that a sentence opens with its signal word. */
  static Notice opened(String sentence) {
    Matcher opening = OPENING.matcher(sentence);
    return opening.lookingAt() ? named(opening.group(3)) : Notice.NONE;
  }

  /** The notice that a paragraph's style or an element's class names: "alert alert-warning". */
  static Notice styled(String style) {
    Matcher word = STYLE.matcher(style);
    return word.find() ? named(word.group(1)) : Notice.NONE;
  }

  private static Notice named(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "danger" -> Notice.DANGER;
      case "warning" -> Notice.WARNING;
      case "caution", "attention", "notice" -> Notice.CAUTION;
      case "note", "important" -> Notice.NOTE;
      default -> Notice.NONE;
    };
  }

  static boolean isSignalWord(String text) {
    return ALONE.matcher(text).matches();
  }

  /** A signal word on a line of its own opens the next paragraph, and is no section's heading. */
  static List<Block> joined(List<Block> blocks) {
    List<Block> joined = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      Matcher word = ALONE.matcher(Block.words(blocks.get(i)));
      if (!word.matches()
          || i + 1 == blocks.size()
          || !(blocks.get(i + 1) instanceof Block.Text next)) {
        joined.add(blocks.get(i));
        continue;
      }
      joined.add(new Block.Box(named(word.group(1))));
      joined.add(next.reading(word.group() + " " + next.text()));
      // Steps that go on after the warning are not part of it.
      for (i++; i + 1 < blocks.size() && isBullet(blocks.get(i + 1)); i++) {
        joined.add(blocks.get(i + 1));
      }
      joined.add(new Block.Box(Notice.NONE));
    }
    return joined;
  }

  private static boolean isBullet(Block block) {
    return block instanceof Block.Text text && text.kind() == PassageKind.ITEM;
  }
}
