package io.ontostream.core.revision;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.SourceDefect;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.events.Finding;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Naming;
import io.ontostream.events.Repair;
import io.ontostream.events.ReviewedTerm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Writes a manifest's entries, and joins their positions to findings. */
final class Entries {
  private static final int MAX_LABEL = 2000;

  /** An entry travels in one record, and a finding may repeat a huge text three times over. */
  private static final int MAX_FINDINGS_CHARS = 200_000;

  static final Comparator<ManifestEntry> ORDER =
      Comparator.comparing(ManifestEntry::getTerm).thenComparing(ManifestEntry::getKind);

  private Entries() {}

  static Optional<ManifestEntry> find(Manifest manifest, String iri) {
    List<ManifestEntry> entries = manifest.getEntries();
    int index = Collections.binarySearch(Lists.transform(entries, ManifestEntry::getTerm), iri);
    return index < 0 ? Optional.empty() : Optional.of(entries.get(index));
  }

  /** A class that axioms only mention has an entry too, with no label but the end of its IRI. */
  static boolean isNamed(ManifestEntry entry) {
    return !entry.getTerm().endsWith(entry.getLabel());
  }

  static ManifestEntry bare(Naming naming, List<String> parents) {
    ManifestEntry entry = new ManifestEntry();
    entry.setTerm(naming.getIri());
    entry.setKind(naming.getKind());
    entry.setLabel(Ascii.truncate(naming.getLabel(), MAX_LABEL, "…"));
    entry.setAxiomLines(List.of());
    entry.setAxiomFiles(List.of());
    entry.setParents(parents);
    entry.setFindings(List.of());
    entry.setFormerIds(List.of());
    return entry;
  }

  static ManifestEntry own(
      LoadedOntology ontology,
      Node node,
      FingerprintedTerm term,
      List<String> parents,
      List<Found> defects) {
    ManifestEntry entry = bare(node.naming.value(), parents);
    entry.setFingerprint(term.fingerprint());
    entry.setUndecided(term.undecided());
    Position home = ontology.position(node.entity);
    if (home != null) {
      entry.setFile(home.file());
      entry.setLine(home.line());
    }
    if (term.undecided() == null) {
      placeAxioms(ontology, node, entry);
    }
    List<Finding> findings = new ArrayList<>();
    for (SourceDefect source : ontology.defects(node.entity)) {
      Found found = new Found(source.check(), source.defect());
      findings.add(finding(node, found, source.position()));
    }
    for (Found found : defects) {
      OWLAxiom axiom = found.defect().axiom();
      Position position = axiom == null ? null : ontology.position(node.entity, axiom);
      findings.add(finding(node, found, position == null ? home : position));
    }
    entry.setFindings(fitted(findings));
    return entry;
  }

  /** Past the limit, a finding keeps its place and its message but not its axioms. */
  private static List<Finding> fitted(List<Finding> findings) {
    int room = MAX_FINDINGS_CHARS;
    for (Finding finding : findings) {
      int size = size(finding);
      if (size <= room) {
        room -= size;
      } else {
        finding.setAxiom(null);
        finding.setQuote(null);
        finding.setRepair(null);
        finding.setMessage(Ascii.truncate(finding.getMessage(), MAX_LABEL, "…"));
      }
    }
    return findings;
  }

  private static int size(Finding finding) {
    Repair repair = finding.getRepair();
    return Stream.concat(
            Stream.of(finding.getMessage(), finding.getAxiom(), finding.getQuote()),
            repair == null
                ? Stream.empty()
                : Stream.concat(repair.getRemove().stream(), repair.getAdd().stream()))
        .filter(Objects::nonNull)
        .mapToInt(String::length)
        .sum();
  }

  /** A copy of a finding, placed on its axiom, or on its term where the axiom is not written. */
  static Finding placed(Finding finding, ManifestEntry entry, ReviewedTerm term) {
    int index = indexOf(finding.getAxiom(), term.getAxioms());
    boolean known =
        index >= 0 && index < entry.getAxiomLines().size() && entry.getAxiomLines().get(index) > 0;
    Finding placed = copy(finding);
    placed.setFile(
        known && !entry.getAxiomFiles().isEmpty()
            ? entry.getAxiomFiles().get(index)
            : entry.getFile());
    placed.setLine(known ? entry.getAxiomLines().get(index) : entry.getLine());
    return placed;
  }

  /** Avro's own copy goes by reflection, and this is done for each finding of each revision. */
  static Finding copy(Finding finding) {
    return copy(finding, new Finding());
  }

  static <T extends SpecificRecord> T copy(T record, T copy) {
    for (int field = 0; field < record.getSchema().getFields().size(); field++) {
      copy.put(field, record.get(field));
    }
    return copy;
  }

  /** Findings write an axiom without the annotations that follow its opening bracket. */
  static int indexOf(@Nullable String axiom, List<String> axioms) {
    if (axiom == null) {
      return -1;
    }
    int open = axiom.indexOf('(') + 1;
    String start = axiom.substring(0, open) + "Annotation(";
    String end = ") " + axiom.substring(open);
    return Iterables.indexOf(
        axioms, own -> own.equals(axiom) || (own.startsWith(start) && own.endsWith(end)));
  }

  private static void placeAxioms(LoadedOntology ontology, Node node, ManifestEntry entry) {
    List<Integer> lines = new ArrayList<>(node.own.size());
    List<String> files = new ArrayList<>(node.own.size());
    boolean elsewhere = false;
    for (Statement statement : node.own) {
      Position position = ontology.position(node.entity, statement.source);
      lines.add(position == null ? 0 : position.line());
      files.add(position == null ? "" : position.file());
      elsewhere |= position != null && !position.file().equals(entry.getFile());
    }
    entry.setAxiomLines(lines);
    entry.setAxiomFiles(elsewhere ? files : List.of());
  }

  private static Finding finding(Node node, Found found, @Nullable Position position) {
    Finding finding = Findings.of(node.entity, found);
    if (position != null) {
      finding.setFile(position.file());
      finding.setLine(position.line());
    }
    return finding;
  }
}
