package io.ontostream.core.revision;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** An OBO file of many small families of terms, and the edits that its maintainers might make. */
final class RandomObo {
  private static final int FAMILY = 12;
  private static final List<String> WORDS =
      List.of("pump", "seal", "valve", "gate", "ball", "shaft", "rotor", "flow", "heat", "steam");

  private final Random random;
  private final List<List<String>> stanzas = new ArrayList<>();
  private boolean transitive = true;

  RandomObo(Random random, int terms) {
    this.random = random;
    while (stanzas.size() < terms) {
      addTerm();
    }
  }

  void edit() {
    int term = random.nextInt(stanzas.size());
    List<String> lines = stanzas.get(term);
    switch (random.nextInt(12)) {
      case 0 -> addTerm();
      case 1 -> lines.clear();
      case 2 -> replace(lines, "name:", name());
      case 3 -> replace(lines, "def:", definition());
      case 4 -> replace(lines, "is_a:", relative(term));
      case 5 -> replace(lines, "synonym:", "\"" + name() + "\" EXACT []");
      case 6 -> replace(lines, "is_obsolete:", "true");
      case 7 -> replace(lines, "disjoint_from:", relative(term));
      case 8 -> transitive = !transitive;
      case 9 ->
          lines.removeIf(line -> line.startsWith("intersection_of:") || line.startsWith("rel"));
      default -> describe(lines, term);
    }
  }

  String text() {
    StringBuilder text = new StringBuilder("format-version: 1.2\nontology: t\n");
    for (int term = 0; term < stanzas.size(); term++) {
      if (!stanzas.get(term).isEmpty()) {
        text.append(
            "\n[Term]\nid: T:%d\n%s\n".formatted(term, String.join("\n", stanzas.get(term))));
      }
    }
    return text
        + "\n[Typedef]\nid: part_of\nname: part of\nxref: BFO:0000050\nis_transitive: "
        + transitive
        + "\n";
  }

  private void addTerm() {
    int term = stanzas.size();
    List<String> lines = new ArrayList<>(List.of("name: " + name(), "def: " + definition()));
    if (term % FAMILY > 0) {
      lines.add("is_a: T:" + (term - 1 - random.nextInt(term % FAMILY)));
    }
    if (random.nextInt(3) == 0) {
      describe(lines, term);
    }
    stanzas.add(lines);
  }

  private void describe(List<String> lines, int term) {
    if (random.nextBoolean()) {
      lines.add("relationship: part_of " + relative(term));
    } else {
      replace(lines, "intersection_of:", relative(term));
      lines.add("intersection_of: part_of " + relative(term));
    }
  }

  private static void replace(List<String> lines, String tag, String value) {
    lines.removeIf(line -> line.startsWith(tag));
    lines.add(tag + " " + value);
  }

  private String relative(int term) {
    return "T:" + (term / FAMILY * FAMILY + random.nextInt(FAMILY));
  }

  private String definition() {
    return "\"A %s that is part of a %s or %s.\" []".formatted(name(), name(), name());
  }

  private String name() {
    return random.ints(3, 0, WORDS.size()).mapToObj(WORDS::get).collect(Collectors.joining(" "));
  }
}
