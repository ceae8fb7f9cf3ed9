package io.ontostream.gateway.dashboard;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import io.ontostream.cli.output.RepairLines;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.events.Difference;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Verdict;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * One term of a revision, with its place among the others.
 *
 * @param repairs lines of Manchester syntax that start with "- " or "+ ", by finding id
 * @param statements its annotations, and all that is said of an individual, each in {@code after}
 * @param judged false for a term that is imported or removed, and for an individual
 * @param neighbours at most 200 of each relation
 * @param neighbourCounts how many there are of each relation
 */
record TermPage(
    Revision revision,
    Verdict verdict,
    List<String> english,
    List<String> manchester,
    Map<String, List<String>> repairs,
    List<Difference> statements,
    boolean judged,
    List<Neighbour> neighbours,
    Map<String, Long> neighbourCounts) {
  private static final int MAX_NEIGHBOURS = 200;

  record Neighbour(String relation, String term, String label) {}

  static TermPage of(
      Revision revision,
      Verdict verdict,
      Optional<ReviewedTerm> reviewed,
      List<Difference> statements,
      ListMultimap<String, ManifestEntry> entries) {
    List<Neighbour> all = neighbours(verdict, entries);
    Multiset<String> listed = HashMultiset.create();
    return new TermPage(
        revision,
        verdict,
        reviewed.map(ReviewedTerm::getEnglish).orElse(List.of()),
        reviewed.map(ReviewedTerm::getManchester).orElse(List.of()),
        repairs(List.of(verdict)),
        statements,
        reviewed.isPresent(),
        all.stream().filter(each -> listed.add(each.relation(), 1) < MAX_NEIGHBOURS).toList(),
        all.stream().collect(Collectors.groupingBy(Neighbour::relation, Collectors.counting())));
  }

  static Map<String, List<String>> repairs(List<Verdict> verdicts) {
    Map<String, List<String>> repairs = new LinkedHashMap<>();
    for (Verdict verdict : verdicts) {
      verdict
          .getFindings()
          .forEach(each -> repairs.put(each.getId(), RepairLines.of(each, verdict)));
    }
    return repairs;
  }

  private static List<Neighbour> neighbours(
      Verdict verdict, ListMultimap<String, ManifestEntry> entries) {
    String iri = verdict.getTerm();
    List<String> parents =
        entries.get(iri).stream().flatMap(entry -> entry.getParents().stream()).toList();
    Stream<String> children =
        entries.values().stream()
            .filter(entry -> entry.getParents().contains(iri))
            .map(ManifestEntry::getTerm);
    Stream<String> named =
        Axioms.read(verdict.getAxioms()).stream()
            .flatMap(OWLAxiom::classesInSignature)
            .map(OWLEntity::toStringID)
            .filter(other -> !other.equals(iri) && !parents.contains(other));
    return Streams.concat(
            labelled("parent", parents.stream(), entries),
            labelled("child", children, entries),
            labelled("named", named, entries))
        .toList();
  }

  private static Stream<Neighbour> labelled(
      String relation, Stream<String> iris, ListMultimap<String, ManifestEntry> entries) {
    return iris.distinct()
        .flatMap(iri -> entries.get(iri).stream().limit(1))
        .sorted(Comparator.comparing(ManifestEntry::getLabel, String.CASE_INSENSITIVE_ORDER))
        .map(entry -> new Neighbour(relation, entry.getTerm(), entry.getLabel()));
  }
}
