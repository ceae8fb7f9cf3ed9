package io.ontostream.core.review;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes one defect of those that several checks report under different names. */
public final class Defects {
  private static final Comparator<Defect> LIKELIEST_FIRST =
      Comparator.comparingDouble(Defect::likelihood).reversed();
  private static final Comparator<Defect> SUREST_FIRST =
      Comparator.comparing(Defect::severity)
          .thenComparing(Defect::suspicion)
          .reversed()
          .thenComparing(LIKELIEST_FIRST);

  private Defects() {}

  /** The distinct defects, likeliest first, each of its surest check. Ties keep the order given. */
  public static List<Found> merged(List<Found> defects) {
    List<List<Found>> groups = new ArrayList<>();
    for (Found found :
        defects.stream().sorted(Comparator.comparing(Found::defect, SUREST_FIRST)).toList()) {
      int known =
          Iterables.indexOf(groups, group -> Iterables.any(group, member -> same(member, found)));
      if (known < 0) {
        groups.add(new ArrayList<>(List.of(found)));
      } else {
        groups.get(known).add(found);
      }
    }
    return groups.stream()
        .map(Defects::joined)
        .sorted(Comparator.comparing(Found::defect, LIKELIEST_FIRST))
        .toList();
  }

  private static Found joined(List<Found> surestFirst) {
    String check = surestFirst.get(0).check();
    Map<String, Severity> others = new TreeMap<>();
    surestFirst.forEach(found -> others.putIfAbsent(found.check(), found.defect().severity()));
    others.remove(check);
    return new Found(check, merge(Lists.transform(surestFirst, Found::defect)), others);
  }

  private static boolean isOfText(Code code) {
    return code.group() == Code.Group.TEXT_AGAINST_LOGIC;
  }

  private static boolean same(Found first, Found second) {
    Defect one = first.defect();
    Defect other = second.defect();
    if (!one.variant().equals(other.variant())) {
      return false;
    } else if ((one.codes().contains(Code.HOUSEKEEPING)
            || other.codes().contains(Code.HOUSEKEEPING))
        && !first.check().equals(second.check())) {
      return false;
    }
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
            .filter(defect -> isOfText(defect.codes().get(0)))
            .findFirst()
            .orElse(surest);
    Stream<Code> otherNames =
        surestFirst.stream()
            .flatMap(defect -> defect.codes().stream())
            .filter(code -> !isOfText(code));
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
                        && !isOfText(one.codes().get(0)))
            .findFirst()
            .orElse(surest)
            .message(),
        surestFirst.stream().map(Defect::quote).filter(Objects::nonNull).findFirst().orElse(null),
        surestFirst.stream().map(Defect::repair).filter(Objects::nonNull).findFirst().orElse(null),
        surest.suspicion(),
        surest.variant());
  }
}
