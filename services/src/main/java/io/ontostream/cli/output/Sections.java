package io.ontostream.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fits sections of Markdown into a limit. A long one is cut, and crowds out no other. */
final class Sections {
  private static final String CUT =
      "%d more did not fit here. `ontostream check --all` shows everything.\n\n";

  private record Section(String heading, List<String> blocks) {
    long size() {
      return bytes(heading) + blocks.stream().mapToLong(Sections::bytes).sum();
    }

    String within(long room) {
      boolean fits = size() <= room;
      long left = room - bytes(heading) - (fits ? 0 : CUT.length() + 10);
      var text = new StringBuilder(heading);
      int leftOut = 0;
      for (String block : blocks) {
        left -= bytes(block);
        if (left < 0) {
          leftOut++;
        } else {
          text.append(block);
        }
      }
      return text + (fits ? "" : CUT.formatted(leftOut));
    }
  }

  private final List<Section> sections = new ArrayList<>();

  void add(String heading, List<String> blocks) {
    if (!blocks.isEmpty()) {
      sections.add(new Section("#### " + heading + "\n\n", blocks));
    }
  }

  /** Each has an equal share of what the shorter ones leave. The limit is in bytes. */
  String within(long limit) {
    Map<Section, String> texts = new HashMap<>();
    long room = limit;
    for (Section section :
        sections.stream().sorted(Comparator.comparingLong(Section::size)).toList()) {
      String text = section.within(room / (sections.size() - texts.size()));
      texts.put(section, text);
      room -= bytes(text);
    }
    return String.join("", sections.stream().map(texts::get).toList());
  }

  static int bytes(String text) {
    return text.getBytes(UTF_8).length;
  }
}
