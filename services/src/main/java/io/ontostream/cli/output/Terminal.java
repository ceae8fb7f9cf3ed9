package io.ontostream.cli.output;

import java.util.regex.Pattern;
import picocli.CommandLine.Help.Ansi;

/** Keeps users' text from steering a terminal. */
public final class Terminal {
  private static final Pattern BREAKS = Pattern.compile("[\\t\\n\\r]+");
  // Controls, and the marks that reorder or break a line.
  private static final Pattern CONTROLS =
      Pattern.compile("(?!\\r?\\n|\\t)[\\p{Cc}\\u2028-\\u202E\\u2066-\\u2069]");

  private Terminal() {}

  /** The text on one line, with each control character spelt out as in JSON. */
  public static String safe(String text) {
    // A report can be a hundred megabytes, and nearly all of it needs no change.
    if (isPlain(text)) {
      return text;
    }
    return spelt(BREAKS.matcher(text).replaceAll(" "));
  }

  /**
   * A file's text: exact where it is piped or saved, and with its controls spelt out on a screen.
   */
  public static String document(String text) {
    return Ansi.AUTO.enabled() ? spelt(text) : text;
  }

  private static String spelt(String text) {
    return CONTROLS
        .matcher(text)
        .replaceAll(control -> "\\\\u%04X".formatted((int) control.group().charAt(0)));
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x2069)) {
        return false;
      }
    }
    return true;
  }
}
