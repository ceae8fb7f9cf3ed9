package io.ontostream.core.answering.manuals;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.regex.Pattern;

/** What Markdown's marks make of a line. */
final class Markdown {
  private static final Pattern FENCE = Pattern.compile("`{3,}+[^`]*+|~~~[^~]*+");
  private static final Pattern FRONT_MATTER =
      Pattern.compile("\\A---\\n(?=[\\w-]++:)(?s:.{0,10000}?)\\n---(?=\\n|\\z)");
  private static final Pattern RULE_OF_A_TABLE = Pattern.compile("[|: ]*+-[-|: ]*+");
  private static final Splitter CELLS = Splitter.onPattern("(?<!\\\\)\\|").trimResults();

  private Markdown() {}

  /** The text without its front matter and the comments that start a line, which no reader sees. */
  static String shown(String text) {
    StringBuilder shown = new StringBuilder();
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
        shown.append(line);
      }
      shown.append('\n');
    }
    return shown.toString();
  }

  static boolean isFence(String line) {
    return FENCE.matcher(line).matches();
  }

  /** Whether the line is the one that stands between a table's column names and its rows. */
  static boolean isRuleOfATable(String line) {
    return line.contains("|") && RULE_OF_A_TABLE.matcher(line).matches();
  }

  /** A row's cells, or none. Within a table, a row may leave out its outer bars. */
  static List<String> cells(String line, boolean inTable) {
    boolean opened = line.startsWith("|");
    boolean closed = line.endsWith("|") && !line.endsWith("\\|");
    if (line.length() <= 2 || !(inTable ? line.contains("|") : opened && closed)) {
      return List.of();
    }
    return CELLS.splitToList(line.substring(opened ? 1 : 0, line.length() - (closed ? 1 : 0)));
  }
}
