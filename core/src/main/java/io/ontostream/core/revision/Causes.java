package io.ontostream.core.revision;

import static java.util.stream.Collectors.toSet;

import io.ontostream.events.TermChange;
import io.ontostream.events.TermPart;
import io.ontostream.events.Verdict;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Traces each term that was only affected to an edited one, so that a report can group them. */
final class Causes {
  private static final Pattern IRI = Pattern.compile("<([^>]+)>");

  private Causes() {}

  static void trace(List<Verdict> verdicts, Inferences inferences) {
    Set<String> edited =
        verdicts.stream().filter(Causes::editsLogic).map(Verdict::getTerm).collect(toSet());
    for (Verdict verdict : verdicts) {
      if (verdict.getChange() == TermChange.AFFECTED) {
        Stream<String> named =
            verdict.getAxioms().stream()
                .flatMap(axiom -> IRI.matcher(axiom).results().map(found -> found.group(1)));
        Stream.concat(inferences.movers(verdict.getTerm()), named)
            .filter(edited::contains)
            .findFirst()
            .ifPresent(verdict::setCause);
      }
    }
  }

  private static boolean editsLogic(Verdict verdict) {
    return verdict.getDifferences().stream().anyMatch(each -> each.getPart() == TermPart.AXIOM);
  }
}
