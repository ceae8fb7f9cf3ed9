package io.ontostream.evaluation.robot;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.ontostream.events.Finding;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A row of ROBOT's report, written with full IRIs. */
record RobotRow(String level, String rule, String subject, String value) {
  private static final Pattern ROW_START = Pattern.compile("\n(?=(ERROR|WARN|INFO)\t)");
  private static final Pattern QUOTED = Pattern.compile("(?s)\"(.*)\"");
  private static final Pattern TAG = Pattern.compile("(@[a-zA-Z-]+|\\^\\^\\S+)$");

  /** These find one defect in a term, however many values take part. */
  private static final Pattern OF_THE_TERM =
      Pattern.compile(
          "missing_(label|definition|superclass)|multiple_.*|duplicate_definition|invalid_entity_uri");

  static List<RobotRow> read(String tsv) {
    return Splitter.on(ROW_START)
        .splitToStream(tsv.replaceFirst("\n$", ""))
        .skip(1)
        .map(line -> Splitter.on('\t').limit(5).splitToList(line))
        .map(
            cells -> new RobotRow(cells.get(0), cells.get(1), cells.get(2), unquoted(cells.get(4))))
        .distinct()
        .toList();
  }

  /** A finding may stand on another term than the row does: on the one whose axiom is at fault. */
  boolean isMatchedBy(String term, Finding finding) {
    if (!finding.getCheck().equals(rule)) {
      return false;
    } else if (OF_THE_TERM.matcher(rule).matches()) {
      return term.equals(subject);
    }
    String axiom = String.valueOf(finding.getAxiom());
    return (term.equals(subject) || axiom.contains("<" + subject + ">"))
        && (!isNamed(value) || letters(axiom).contains(letters(value)));
  }

  /** ROBOT writes a blank node as those words, or as its label. */
  private static boolean isNamed(String value) {
    return !value.equals("blank node") && !value.matches("[0-9a-f-]{32,}(genid\\d+)?");
  }

  /** The two tools escape differently. */
  private static String letters(String text) {
    return CharMatcher.anyOf("\\\"").or(CharMatcher.whitespace()).removeFrom(text);
  }

  private static String unquoted(String cell) {
    Matcher quoted = QUOTED.matcher(cell);
    return TAG.matcher(quoted.matches() ? quoted.group(1) : cell).replaceFirst("");
  }
}
