package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.events.Detail;
import io.ontostream.events.EntityKind;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/**
 * The manifest's entries for what only a diff shows: individuals, annotation properties, datatypes
 * and headers, and the imported properties whose labels it needs.
 */
final class Unjudged {
  private Unjudged() {}

  static List<ManifestEntry> entries(Analysis analysis) {
    LoadedOntology ontology = analysis.ontology;
    Set<IRI> terms = ontology.ownTerms().stream().map(OWLEntity::getIRI).collect(toSet());
    Set<IRI> described =
        analysis.details.named().filter(iri -> !terms.contains(iri)).collect(toSet());
    List<ManifestEntry> entries = new ArrayList<>();
    Map<IRI, OWLEntity> entities = new HashMap<>();
    for (Node node : analysis.graph.nodes()) {
      IRI iri = node.entity.getIRI();
      if (node.entity.isOWLClass() || terms.contains(iri)) {
        continue;
      }
      if (described.contains(iri)) {
        entities.putIfAbsent(iri, node.entity);
      } else if (!node.entity.isIndividual()) {
        entries.add(Entries.bare(node.naming.value(), List.of()));
      }
    }
    described.parallelStream()
        .map(iri -> named(analysis, entities.getOrDefault(iri, FACTORY.getOWLNamedIndividual(iri))))
        .forEachOrdered(entries::add);
    Multiset<String> alike = HashMultiset.create();
    analysis.details.unnamed().forEach(details -> entries.add(unnamed(details, alike)));
    entries.addAll(Headers.entries(ontology, analysis.details));
    return entries;
  }

  private static ManifestEntry named(Analysis analysis, OWLEntity entity) {
    ManifestEntry entry = Entries.bare(analysis.ontology.naming(entity), List.of());
    List<Detail> details = analysis.details.of(entity.getIRI(), null);
    Position position = analysis.ontology.position(entity);
    // OBO's parser labels each of its own properties that a file uses, which is no edit.
    boolean implied =
        entity.isOWLAnnotationProperty()
            && position == null
            && details.size() == 1
            && details.get(0).getProperty().equals(OWLRDFVocabulary.RDFS_LABEL.getIRI().toString());
    entry.setDetails(implied ? null : details);
    if (position != null) {
      entry.setFile(position.file());
      entry.setLine(position.line());
    }
    return entry;
  }

  /** It is known by what is said of it, so an edit makes it another. */
  private static ManifestEntry unnamed(List<Detail> details, Multiset<String> alike) {
    String digest = DetailText.digest(details.toString()).replaceAll("\\W", "");
    String id = "_:" + digest + "n" + alike.add(digest, 1);
    ManifestEntry entry =
        Entries.bare(
            new Naming(id, EntityKind.INDIVIDUAL, "an anonymous individual", List.of(), false),
            List.of());
    entry.setDetails(details);
    return entry;
  }
}
