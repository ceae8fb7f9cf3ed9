package io.ontostream.core.revision;

import io.ontostream.core.language.Linker;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.UnusableInputException;
import io.ontostream.core.reasoning.Hierarchy;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Does all that needs the whole ontology: loads, classifies, links and cuts it into terms. */
public final class Extractor {
  private Extractor() {}

  /** Input that cannot be read gives an unusable manifest, which says why. */
  public static Extraction extract(ProjectFiles files, Consumer<String> progress) {
    LoadedOntology ontology;
    try {
      progress.accept("Reading " + String.join(", ", files.roots()));
      ontology = Loader.load(files);
    } catch (UnusableInputException unusable) {
      return new Extraction(
          new Manifest(false, false, unusable.problems(), List.of(), List.of()), Map.of(), null);
    }
    return extract(ontology, progress);
  }

  /** The ontology's own terms, by IRI. */
  public static List<Term> terms(LoadedOntology ontology) {
    return List.copyOf(extract(ontology, message -> {}).terms().values());
  }

  private static Extraction extract(LoadedOntology ontology, Consumer<String> progress) {
    List<OWLAxiom> axioms = List.copyOf(ontology.merged().getLogicalAxioms());
    AxiomGraph graph = new AxiomGraph(ontology.vocabulary(), axioms, Set.of());
    graph.addInferred(new Hierarchy(Map.of()));
    Linker linker = new Linker(ontology.vocabulary());
    Map<Node, FingerprintedTerm> own = new ConcurrentHashMap<>();
    progress.accept("Linking");
    graph.nodes(ontology.ownTerms().stream()).parallelStream()
        .forEach(
            node -> {
              Definition definition = ontology.definition(node.entity);
              List<Node> mentioned =
                  definition == null
                      ? List.of()
                      : graph.nodes(linker.entitiesFor(definition.text()).stream());
              own.put(
                  node,
                  FingerprintedTerm.of(node, definition, new Context(node, mentioned, graph)));
            });
    Map<String, Term> terms = new LinkedHashMap<>();
    List<ManifestEntry> entries = new ArrayList<>();
    for (Node node : graph.nodes()) {
      FingerprintedTerm term = own.get(node);
      List<String> parents =
          node.parents.stream().map(parent -> parent.naming.value().getIri()).toList();
      if (term != null) {
        terms.put(term.fingerprint(), term.term());
        entries.add(Entries.own(ontology, node, term, parents, List.of()));
      } else if (node.entity.isOWLClass()) {
        entries.add(Entries.imported(node, parents));
      }
    }
    return new Extraction(
        new Manifest(true, true, ontology.problems(), Rulings.of(ontology.settings()), entries),
        terms,
        ontology);
  }
}
