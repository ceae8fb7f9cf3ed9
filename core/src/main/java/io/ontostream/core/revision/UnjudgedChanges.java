package io.ontostream.core.revision;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import io.ontostream.events.Detail;
import io.ontostream.events.Difference;
import io.ontostream.events.HeaderEdit;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.TermChange;
import io.ontostream.events.TermPart;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a revision did to the entries of {@link Unjudged}. */
record UnjudgedChanges(Manifest before, Manifest after) {
  /** So that a review fits in one record. */
  private static final int MOST_HEADER_CHARS = 50_000;

  /** One side is null where the entry is new or gone. */
  private record Pair(@Nullable ManifestEntry old, @Nullable ManifestEntry now) {
    ManifestEntry latest() {
      return now == null ? requireNonNull(old) : now;
    }
  }

  List<Verdict> verdicts() {
    List<Verdict> verdicts = new ArrayList<>();
    for (Pair pair : changed(false)) {
      Verdict verdict =
          Verdicts.blank(
              pair.latest(),
              pair.old == null
                  ? TermChange.ADDED
                  : pair.now == null ? TermChange.REMOVED : TermChange.CHANGED);
      if (pair.now != null) {
        verdict.setFile(pair.now.getFile());
        verdict.setLine(pair.now.getLine());
      }
      verdict.setDifferences(differences(pair));
      verdicts.add(verdict);
    }
    return verdicts;
  }

  List<HeaderEdit> headers() {
    List<Pair> pairs = changed(true);
    // One ontology gone and one new is one that has a new IRI.
    List<Pair> gone = pairs.stream().filter(pair -> pair.now == null).toList();
    List<Pair> come = pairs.stream().filter(pair -> pair.old == null).toList();
    if (gone.size() == 1 && come.size() == 1) {
      pairs.removeIf(pair -> pair.old == null || pair.now == null);
      pairs.add(new Pair(gone.get(0).old, come.get(0).now));
    }
    List<HeaderEdit> edits = new ArrayList<>();
    int room = MOST_HEADER_CHARS;
    for (Pair pair : pairs) {
      List<Difference> kept = new ArrayList<>();
      for (Difference difference : differences(pair)) {
        if (room < 0) {
          kept.add(new Difference(TermPart.ANNOTATION, null, "The other edits are left out.", ""));
          edits.add(new HeaderEdit(pair.latest().getFile(), kept));
          return edits;
        }
        room -= difference.toString().length();
        kept.add(difference);
      }
      if (!kept.isEmpty()) {
        edits.add(new HeaderEdit(pair.latest().getFile(), kept));
      }
    }
    return edits;
  }

  private List<Pair> changed(boolean headers) {
    List<Pair> pairs = new ArrayList<>();
    if (new DetailDifferences(before, after).areKnown()) {
      Map<String, ManifestEntry> old = detailed(before, headers);
      Map<String, ManifestEntry> now = detailed(after, headers);
      for (String term : Sets.union(now.keySet(), old.keySet())) {
        var pair = new Pair(old.get(term), now.get(term));
        if (pair.old == null || pair.now == null || !details(pair.old).equals(details(pair.now))) {
          pairs.add(pair);
        }
      }
    }
    return pairs;
  }

  private List<Difference> differences(Pair pair) {
    return new DetailDifferences(before, after).between(details(pair.old), details(pair.now));
  }

  private static Map<String, ManifestEntry> detailed(Manifest manifest, boolean headers) {
    Map<String, ManifestEntry> entries = new LinkedHashMap<>();
    manifest.getEntries().stream()
        .filter(entry -> entry.getDetails() != null && entry.getHeader() == headers)
        .forEach(entry -> entries.put(entry.getTerm(), entry));
    return entries;
  }

  private static List<Detail> details(@Nullable ManifestEntry entry) {
    return entry == null ? List.of() : entry.getDetails();
  }
}
