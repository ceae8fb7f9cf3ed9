package io.ontostream.tests.harness;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Axioms to add to a {@link Plant}, which are short and which HermiT finds hard. */
public final class Hard {
  private static final int PIGEONS = 16;

  private Hard() {}

  /**
   * Properties from r0 up to a transitive one, too many for a server to load in its own process.
   */
  public static String hierarchy(int depth) {
    return IntStream.range(0, depth)
            .mapToObj(level -> "SubObjectPropertyOf(:r%d :r%d)\n".formatted(level, level + 1))
            .collect(Collectors.joining())
        + "TransitiveObjectProperty(:r%d)\n".formatted(depth);
  }

  /** Each property is two of the one before, so that loading them needs memory without end. */
  public static String chains() {
    int depth = 40;
    return IntStream.range(0, depth)
            .mapToObj(
                level ->
                    "SubObjectPropertyOf(ObjectPropertyChain(:r%1$d :r%1$d) :r%2$d)\n"
                        .formatted(level, level + 1))
            .collect(Collectors.joining())
        + """
        SubClassOf(:Loft ObjectSomeValuesFrom(:r0 :Loft))
        SubClassOf(:Loft ObjectAllValuesFrom(:r%d ObjectUnionOf(:Valve :Seal)))
        SubClassOf(:Loft ObjectAllValuesFrom(ObjectInverseOf(:r0) ObjectUnionOf(:Valve :Pump)))
        DisjointClasses(:Valve :Seal :Loft)
        """
            .formatted(depth);
  }

  /** More pigeons than holes: every proof by cases that they do not fit is exponentially long. */
  public static String pigeonholes() {
    var axioms = new StringBuilder();
    for (int pigeon = 0; pigeon < PIGEONS; pigeon++) {
      String choices = names(":P" + pigeon + "H%d", PIGEONS - 1);
      axioms.append("SubClassOf(:Loft ObjectUnionOf(%s))\n".formatted(choices));
    }
    for (int hole = 0; hole < PIGEONS - 1; hole++) {
      axioms.append("DisjointClasses(%s)\n".formatted(names(":P%dH" + hole, PIGEONS)));
    }
    return axioms.toString();
  }

  private static String names(String pattern, int count) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).collect(Collectors.joining(" "));
  }
}
