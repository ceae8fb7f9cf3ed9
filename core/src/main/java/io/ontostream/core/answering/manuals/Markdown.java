package io.ontostream.core.answering.manuals;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** What Markdown's marks make of a line. */
final class Markdown {
  private static final Pattern FENCE = Pattern.compile("`{3,}+[^`]*+|~~~[^~]*+");
  private static final Pattern FRONT_MATTER =
      Pattern.compile("\\A---\\n(?=[\\w-]++:)((?s:.{0,10000}?))\\n---(?=\\n|\\z)");
  private static final Pattern QUOTED = Pattern.compile("^( *+)(?:> ?+)++(?![=\\d])");
  private static final Pattern RAISED =
      Pattern.compile("<sup>([^<]{1,20})</sup>|(?<=\\w)\\^([-\\w]{1,6})\\^");
  private static final Pattern LOWERED = Pattern.compile("(.?)<sub>([^<]{1,20})</sub>");
  private static final Pattern FOOTNOTE =
      Pattern.compile("^ ?\\[\\^([\\w-]{1,40})\\]:|\\[\\^([\\w-]{1,40})\\]");
  private static final Pattern STRUCK = Pattern.compile("(?<!~)~~[^~|]{1,200}+~~(?!~)");
  private static final Pattern ENTITY = Pattern.compile("&#?\\w{2,8};");
  private static final Pattern EMPHASIS = Pattern.compile("(\\*\\*|__|`)(?=\\S)([^*`]{1,300}?)\\1");
  private static final Pattern LINK =
      Pattern.compile("!?\\[([^\\[\\]]{0,300}+)\\]\\([^()]{0,300}+\\)");

  private Markdown() {}

  /** What a site generator is told of the page, such as its revision, or empty. */
  static String frontMatter(String text) {
    Matcher matter = FRONT_MATTER.matcher(text);
    return matter.lookingAt() ? matter.group(1).replace("\"", "") : "";
  }

  /**
   * The text without what no reader sees, and with its superscripts raised. Other inline marks
   * stay, so that quotes match the file.
   */
  static String shown(String text) {
    StringBuilder shown = new StringBuilder();
    Map<String, Integer> notes = new HashMap<>();
    boolean fenced = false;
    boolean comment = false;
    for (String line : Splitter.on('\n').split(FRONT_MATTER.matcher(text).replaceFirst(""))) {
      comment |= !fenced && line.stripLeading().startsWith("<!--");
      if (comment) {
        int end = line.indexOf("-->");
        comment = end < 0;
        shown.append(comment ? "" : line.substring(end + "-->".length()));
      } else {
        fenced ^= isFence(line.strip());
        shown.append(fenced ? line : shown(line, notes));
      }
      shown.append('\n');
    }
    return shown.toString();
  }

  private static String shown(String line, Map<String, Integer> notes) {
    String shown = STRUCK.matcher(QUOTED.matcher(line).replaceFirst("$1")).replaceAll("");
    // An escaped star is a footnote's mark, which a space after it would make a bullet.
    shown = shown.replaceFirst("^\\\\\\* *", "*").replace("\\*", "*");
    shown = replaced(shown, ENTITY, found -> Parser.unescapeEntities(found.group(), false));
    shown = replaced(shown, RAISED, found -> Scripts.raised(either(found)));
    shown =
        replaced(
            shown,
            LOWERED,
            found -> found.group(1) + Scripts.lowered(found.group(1), found.group(2)));
    return replaced(
        shown,
        FOOTNOTE,
        found ->
            Scripts.footnoteMark(
                notes.computeIfAbsent(either(found), label -> notes.size() + 1).toString()));
  }

  /** A cell's or a heading's text without its marks. */
  static String plain(String text) {
    String unlinked = LINK.matcher(text).replaceAll("$1");
    return Block.fold(
        EMPHASIS
            .matcher(unlinked)
            .replaceAll("$2")
            .replaceAll("<br ?/?>", " ")
            .replace("\\|", "|"));
  }

  static boolean isFence(String line) {
    return FENCE.matcher(line).matches();
  }

  private static String either(MatchResult found) {
    return found.group(1) == null ? found.group(2) : found.group(1);
  }

  private static String replaced(String text, Pattern pattern, Function<MatchResult, String> by) {
    return pattern.matcher(text).replaceAll(found -> Matcher.quoteReplacement(by.apply(found)));
  }
}
