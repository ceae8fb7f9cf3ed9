package io.ontostream.core.review;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Makes one defect of those that several checks report under different names. */
final class Defects {
  private static final Set<Code> TEXT_AGAINST_LOGIC =
      Set.of(Code.MISSING_AXIOM, Code.UNDEFINED_AXIOM, Code.MISUSED_OPERATOR, Code.WRONG_TERM);
  private static final Comparator<Defect> LIKELIEST_FIRST =
      Comparator.comparingDouble(Defect::likelihood).reversed();
  private static final Comparator<Defect> SUREST_FIRST =
      Comparator.comparing(Defect::severity).reversed().thenComparing(LIKELIEST_FIRST);

  private Defects() {}

  /** The distinct defects, likeliest first. Ties keep the order given. */
  static List<Defect> merged(List<Defect> defects) {
    List<List<Defect>> groups = new ArrayList<>();
    for (Defect defect : defects.stream().sorted(SUREST_FIRST).toList()) {
      int known =
          Iterables.indexOf(groups, group -> Iterables.any(group, member -> same(member, defect)));
      if (known < 0) {
        groups.add(new ArrayList<>(List.of(defect)));
      } else {
        groups.get(known).add(defect);
      }
    }
    return groups.stream().map(Defects::merge).sorted(LIKELIEST_FIRST).toList();
  }

  private static boolean same(Defect one, Defect other) {
    if (one.axiom() == null || other.axiom() == null) {
      // Such defects would share an id.
      return Objects.equals(one.axiom(), other.axiom())
          && one.codes().get(0) == other.codes().get(0);
    }
    return one.axiom().equalsIgnoreAnnotations(other.axiom())
        || supplies(one, other)
        || supplies(other, one);
  }

  /** Whether mending a faulty axiom puts in the very axiom that another check found absent. */
  private static boolean supplies(Defect faulty, Defect missing) {
    Edit repair = faulty.repair();
    return repair != null
        && missing.codes().contains(Code.MISSING_AXIOM)
        && !faulty.codes().contains(Code.MISSING_AXIOM)
        && repair.add().stream().anyMatch(added -> added.equalsIgnoreAnnotations(missing.axiom()));
  }

  /** The surest defect speaks for the group, but a text-against-logic code is the main one. */
  private static Defect merge(List<Defect> surestFirst) {
    Defect surest = surestFirst.get(0);
    if (surestFirst.size() == 1 && surest.codes().size() == 1) {
      return surest;
    }
    Defect main =
        surestFirst.stream()
            .filter(defect -> TEXT_AGAINST_LOGIC.contains(defect.codes().get(0)))
            .findFirst()
            .orElse(surest);
    Stream<Code> otherNames =
        surestFirst.stream()
            .flatMap(defect -> defect.codes().stream())
            .filter(code -> !TEXT_AGAINST_LOGIC.contains(code));
    return new Defect(
        Stream.concat(Stream.of(main.codes().get(0)), otherNames).distinct().toList(),
        surest.severity(),
        Collections.min(surestFirst, LIKELIEST_FIRST).likelihood(),
        main.axiom(),
        // A restriction's explanation says what the text's does, and what follows besides.
        surestFirst.stream()
            .filter(
                one ->
                    surest.severity() != Severity.ERROR
                        && one.quote() != null
                        && !TEXT_AGAINST_LOGIC.contains(one.codes().get(0)))
            .findFirst()
            .orElse(surest)
            .message(),
        surestFirst.stream().map(Defect::quote).filter(Objects::nonNull).findFirst().orElse(null),
        surestFirst.stream().map(Defect::repair).filter(Objects::nonNull).findFirst().orElse(null));
  }
}
