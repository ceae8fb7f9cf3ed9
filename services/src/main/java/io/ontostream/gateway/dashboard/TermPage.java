package io.ontostream.gateway.dashboard;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import io.ontostream.cli.output.RepairLines;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.events.Finding;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * One term of a revision, with its place among the others.
 *
 * @param repairs lines of Manchester syntax that start with "- " or "+ ", by finding id
 */
record TermPage(
    Revision revision,
    Verdict verdict,
    List<String> english,
    List<String> manchester,
    Map<String, List<String>> repairs,
    List<Neighbour> neighbours) {
  private static final int MAX_NEIGHBOURS = 8;

  record Neighbour(String relation, String term, String label) {}

  /** A term that the revision removed has no review. */
  static TermPage of(
      Revision revision,
      Verdict verdict,
      Optional<ReviewedTerm> reviewed,
      ListMultimap<String, ManifestEntry> entries) {
    Map<String, List<String>> repairs = new LinkedHashMap<>();
    for (Finding finding : verdict.getFindings()) {
      repairs.put(finding.getId(), RepairLines.of(finding, verdict));
    }
    return new TermPage(
        revision,
        verdict,
        reviewed.map(ReviewedTerm::getEnglish).orElse(List.of()),
        reviewed.map(ReviewedTerm::getManchester).orElse(List.of()),
        repairs,
        neighbours(verdict, entries));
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
        .limit(MAX_NEIGHBOURS)
        .map(entry -> new Neighbour(relation, entry.getTerm(), entry.getLabel()));
  }
}
