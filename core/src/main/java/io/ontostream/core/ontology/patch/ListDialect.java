package io.ontostream.core.ontology.patch;

import java.util.List;

/** A syntax that writes a subject once, then keys, each with its values between commas. */
interface ListDialect extends Dialect {
  /** What stands between one key's last value and the next key. */
  String keySeparator();

  String valueSeparator();

  @Override
  default String insert(String text, Part anchor, String document, Part part) {
    String value = part.in(document);
    if (anchor.key().equals(part.key())) {
      String indent = Dialect.indentation(text, anchor.start());
      return Dialect.splice(
          text,
          anchor.end(),
          anchor.end(),
          valueSeparator() + "\n" + indent + reindented(document, part.start(), value, indent));
    }
    String indent = anchor.key().isEmpty() ? "    " : Dialect.indentation(text, anchor.keyStart());
    String keyed =
        reindented(
            document, part.keyStart(), document.substring(part.keyStart(), part.end()), indent);
    return Dialect.splice(text, anchor.end(), anchor.end(), keySeparator() + "\n" + indent + keyed);
  }

  /** A value goes with one of its commas, and the last value of a key with the key. */
  @Override
  default String cut(String text, Part part, List<Part> neighbours) {
    int index = neighbours.indexOf(part);
    Part before = index > 0 ? neighbours.get(index - 1) : null;
    Part after = index + 1 < neighbours.size() ? neighbours.get(index + 1) : null;
    if (after != null && after.keyStart() == part.keyStart()) {
      return Dialect.splice(text, part.start(), after.start(), "");
    }
    if (before != null) {
      return Dialect.splice(text, before.end(), part.end(), "");
    }
    return after == null
        ? Dialect.cutWithSpace(text, part.block().start(), part.block().end())
        : Dialect.splice(text, part.keyStart(), after.keyStart(), "");
  }

  private static String reindented(String document, int offset, String lines, String indent) {
    return lines.replace("\n" + Dialect.indentation(document, offset), "\n" + indent);
  }
}
