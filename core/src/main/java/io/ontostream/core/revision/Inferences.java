package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reasoning.Reach;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** Which classes a revision put a class under, and which it took it from. */
final class Inferences {
  /** The one parent of a class that can have no members. */
  static final String NOTHING = OWLRDFVocabulary.OWL_NOTHING.getIRI().toString();

  private final Map<String, ManifestEntry> before;
  private final Map<String, ManifestEntry> after;
  private final Set<String> moved;

  Inferences(Manifest before, Manifest after) {
    boolean comparable = before.getClassified() && after.getClassified();
    this.before = comparable ? classes(before) : Map.of();
    this.after = comparable ? classes(after) : Map.of();
    ListMultimap<String, String> children = ArrayListMultimap.create();
    List<String> reparented = new ArrayList<>();
    this.after.forEach(
        (iri, entry) -> {
          entry.getParents().forEach(parent -> children.put(parent, iri));
          if (!entry.getParents().equals(parents(this.before, iri))) {
            reparented.add(iri);
          }
        });
    moved = Reach.from(reparented, children::get);
  }

  boolean mayHaveMoved(ManifestEntry entry) {
    return entry.getKind() == EntityKind.CLASS && moved.contains(entry.getTerm());
  }

  /** The classes, nearest first, that are or were above it and have moved or come or gone there. */
  Stream<String> movers(String iri) {
    Set<String> was = lineage(before, iri);
    Set<String> is = lineage(after, iri);
    return Sets.union(is, was).stream()
        .filter(
            above ->
                was.contains(above) != is.contains(above)
                    || !parents(before, above).equals(parents(after, above)));
  }

  boolean isNowUnder(String iri, String above) {
    return lineage(after, iri).contains(above);
  }

  List<String> gained(ManifestEntry entry) {
    return sentences(entry, after, before, " is now ");
  }

  List<String> lost(ManifestEntry entry) {
    return sentences(entry, before, after, " is no longer ");
  }

  /** Only the most specific: what is no longer a pump is seldom still a machine. */
  private List<String> sentences(
      ManifestEntry entry,
      Map<String, ManifestEntry> with,
      Map<String, ManifestEntry> without,
      String verb) {
    if (!mayHaveMoved(entry)) {
      return List.of();
    }
    Set<String> kept = lineage(without, entry.getTerm());
    Set<String> changed = Sets.difference(lineage(with, entry.getTerm()), kept).immutableCopy();
    // An empty class is under every class, and its finding says all there is to say.
    if (kept.contains(NOTHING) || changed.contains(NOTHING)) {
      return List.of();
    }
    Set<String> general = new HashSet<>();
    for (String iri : changed) {
      parents(with, iri).stream()
          .filter(parent -> !parents(with, parent).contains(iri))
          .forEach(general::add);
    }
    Set<String> opposite =
        Sets.difference(kept, lineage(with, entry.getTerm())).stream()
            .map(without::get)
            .filter(Objects::nonNull)
            .map(ManifestEntry::getLabel)
            .collect(Collectors.toSet());
    String subject = Verbaliser.capitalised(verbaliser(entry).name(entity(entry)));
    return changed.stream()
        .filter(iri -> !general.contains(iri))
        .map(with::get)
        .filter(Objects::nonNull)
        .map(parent -> subject + verb + phrase(parent, opposite) + ".")
        .sorted()
        .toList();
  }

  /** With its IRI where it takes the place of a class that has the same label. */
  private static String phrase(ManifestEntry parent, Set<String> oppositeLabels) {
    return verbaliser(parent).phrase(entity(parent))
        + (oppositeLabels.contains(parent.getLabel()) ? " (<" + parent.getTerm() + ">)" : "");
  }

  private static Verbaliser verbaliser(ManifestEntry entry) {
    Naming naming =
        new Naming(entry.getTerm(), entry.getKind(), entry.getLabel(), List.of(), false);
    return new Verbaliser(new Vocabulary(Map.of(entity(entry), naming)));
  }

  private static OWLClass entity(ManifestEntry entry) {
    return FACTORY.getOWLClass(entry.getTerm());
  }

  private static Set<String> lineage(Map<String, ManifestEntry> classes, String iri) {
    return Reach.from(List.of(iri), child -> parents(classes, child));
  }

  private static List<String> parents(Map<String, ManifestEntry> classes, String iri) {
    ManifestEntry entry = classes.get(iri);
    return entry == null ? List.of() : entry.getParents();
  }

  private static Map<String, ManifestEntry> classes(Manifest manifest) {
    return manifest.getEntries().stream()
        .filter(entry -> entry.getKind() == EntityKind.CLASS)
        .collect(Collectors.toMap(ManifestEntry::getTerm, entry -> entry));
  }
}
