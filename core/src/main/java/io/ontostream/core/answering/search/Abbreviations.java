package io.ontostream.core.answering.search;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import io.ontostream.core.text.Stems;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The abbreviations that the manuals introduce themselves: "net positive suction head (NPSH)". */
final class Abbreviations {
  static final int MAX_WORDS = 6;

  private static final Pattern BRACKETED = Pattern.compile("\\(([A-Z]{2,6})s?\\)");

  private final SetMultimap<Stems, Stems> forms = LinkedHashMultimap.create();

  Abbreviations(List<Entry> entries) {
    for (Entry entry : entries) {
      String text = entry.passage().getText();
      for (Matcher found = BRACKETED.matcher(text); found.find(); ) {
        String letters = found.group(1).toLowerCase(Locale.ROOT);
        List<String> before = Stems.of(text.substring(0, found.start())).stems();
        int start = before.size() - letters.length();
        if (start >= 0 && spells(letters, before, start)) {
          Stems full = new Stems(List.copyOf(before.subList(start, before.size())));
          forms.put(Stems.of(letters), full);
          forms.put(full, Stems.of(letters));
        }
      }
    }
  }

  /** The full forms of an abbreviation, or the abbreviation of a full form. */
  Set<Stems> otherForms(Stems phrase) {
    return forms.containsKey(phrase) ? forms.get(phrase) : Set.of();
  }

  /** Whether the letters are the initials of the stems from {@code start} on. */
  static boolean spells(String letters, List<String> stems, int start) {
    for (int i = 0; i < letters.length(); i++) {
      if (start + i >= stems.size() || stems.get(start + i).charAt(0) != letters.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
