package io.ontostream.core.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import io.ontostream.core.verbalising.Verbaliser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The wordings in templates.txt. */
final class Templates {
  private static final Pattern SLOT = Pattern.compile("\\{([a-z ]+)}");
  private static final Map<Kind, List<String>> BY_KIND = read();

  private Templates() {}

  /** How many ways there are to ask about an axiom of this kind. */
  static int count(Kind kind) {
    return of(kind).size();
  }

  static String fill(Kind kind, int wording, Slots slots) {
    List<String> templates = new ArrayList<>(of(kind));
    if (slots.propertyIsIdentifier()) {
      // An identifier read as a verb is a guess, so it is safer quoted.
      templates.sort(Comparator.comparing(template -> !template.contains("{property}")));
    }
    return Verbaliser.capitalised(
        SLOT.matcher(templates.get(wording))
            .replaceAll(slot -> Matcher.quoteReplacement(slots.get(slot.group(1)))));
  }

  private static List<String> of(Kind kind) {
    return requireNonNull(BY_KIND.get(kind));
  }

  private static Map<Kind, List<String>> read() {
    Map<Kind, List<String>> templates = new EnumMap<>(Kind.class);
    List<String> section = new ArrayList<>();
    for (String line : lines()) {
      if (line.startsWith("[")) {
        section = new ArrayList<>();
        templates.put(Kind.valueOf(line.substring(1, line.length() - 1)), section);
      } else if (!line.isBlank() && !line.startsWith("#")) {
        section.add(line);
      }
    }
    return templates;
  }

  private static List<String> lines() {
    try {
      return Resources.readLines(Resources.getResource(Templates.class, "templates.txt"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
