package io.ontostream.core.answering.scope;

import com.google.common.base.Strings;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import io.ontostream.core.answering.search.Manual;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.text.Identifiers;
import io.ontostream.events.FrontMatter;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the manuals that a later revision of the same manual has replaced. */
final class Revisions {
  /** A bulletin may bear its manual's title, but has few of its words, and replaces nothing. */
  private static final double SHARED_WORDS = 0.5;

  private static final Pattern EDITION =
      Pattern.compile(
          "(?i)\\b(?:rev(?:ision)?|edition|issue|version|ver|v(?=\\d+\\.))[.:]? ?(?:\\d[\\d.]*|[a-z])\\b"
              + "|\\b(?:\\w+ edition|(?:19|20)\\d\\d(?:-\\d\\d){0,2}|superseded|obsolete|current"
              + "|january|february|march|april|may|june|july|august|september|october|november|december)\\b");

  private Revisions() {}

  /** For each replaced manual, the latest revision of it. */
  static Map<Manual, Manual> successors(ManualIndex index, Site site) {
    Map<Manual, Manual> successors = new LinkedHashMap<>();
    for (Collection<Manual> namesakes :
        Multimaps.index(index.manuals(), Revisions::work).asMap().values()) {
      for (Manual manual : namesakes) {
        Manual latest = manual;
        for (Manual other : namesakes) {
          if (isLater(other.front(), latest.front()) && areOne(manual, other, index, site)) {
            latest = other;
          }
        }
        if (!latest.equals(manual)) {
          successors.put(manual, latest);
        }
      }
    }
    return successors;
  }

  /** What stays the same from one revision to the next: the title, and what it covers. */
  private static List<Object> work(Manual manual) {
    String title = EDITION.matcher(manual.title()).replaceAll(" ");
    Set<String> keys = Keys.shapedIn(title);
    return List.of(
        Identifiers.key(title),
        keys.isEmpty()
            ? Keys.shapedIn(EDITION.matcher(manual.front().getOpening()).replaceAll(" "))
            : keys);
  }

  private static boolean areOne(Manual earlier, Manual later, ManualIndex index, Site site) {
    List<Unit> owners = site.naming(earlier.path());
    List<Unit> laterOwners = site.naming(later.path());
    if (!owners.isEmpty() && !laterOwners.isEmpty() && Collections.disjoint(owners, laterOwners)) {
      return false;
    }
    Set<String> words = stems(earlier, index);
    return Sets.intersection(words, stems(later, index)).size() >= SHARED_WORDS * words.size();
  }

  private static Set<String> stems(Manual manual, ManualIndex index) {
    return Sets.filter(index.vocabulary(manual), stem -> Character.isLowerCase(stem.charAt(0)));
  }

  /** By revision where both are lettered or both numbered, and else by date. */
  private static boolean isLater(FrontMatter one, FrontMatter other) {
    String revision = sortable(one.getRevision());
    String otherRevision = sortable(other.getRevision());
    if (!revision.isEmpty()
        && !otherRevision.isEmpty()
        && !revision.equals(otherRevision)
        && Character.isDigit(revision.charAt(0)) == Character.isDigit(otherRevision.charAt(0))) {
      return revision.compareTo(otherRevision) > 0;
    }
    return !other.getDate().isEmpty()
        && !one.getDate().startsWith(other.getDate())
        && one.getDate().compareTo(other.getDate()) > 0;
  }

  /** Pads each number, so that 10 comes after 9. */
  private static String sortable(String revision) {
    return Pattern.compile("\\d+")
        .matcher(revision.toUpperCase(Locale.ROOT))
        .replaceAll(number -> Strings.padStart(number.group(), 8, '0'));
  }
}
