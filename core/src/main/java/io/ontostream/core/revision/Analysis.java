package io.ontostream.core.revision;

import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Hierarchy;
import io.ontostream.core.reasoning.Modules;
import io.ontostream.core.reasoning.Unsupported;
import io.ontostream.core.review.checks.housekeeping.Housekeeping;
import io.ontostream.core.review.inspection.HouseRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** An ontology indexed, linked and classified: what its terms and logic findings are made from. */
final class Analysis {
  final LoadedOntology ontology;

  /** The logical axioms that a reasoner may be given. */
  final List<OWLAxiom> axioms;

  /** The others, without annotations, each with what is wrong with it. */
  final Map<OWLAxiom, Unsupported.Fault> unsupported;

  final AxiomGraph graph;
  final Classification classification;
  final Modules modules;

  final Links links;
  final Details details;
  final Catalogue catalogue;
  final OntologyFindings findings;

  private final Map<OWLEntity, FingerprintedTerm> terms = new LinkedHashMap<>();

  /**
   * @param detailed whether to keep what only a diff shows
   * @param earlier an analysis of another revision, which saves work and changes no result
   * @param meanwhile given terms with the told hierarchy alone, for as long as the classifier runs
   */
  Analysis(
      LoadedOntology ontology,
      Predicate<OWLEntity> wanted,
      boolean detailed,
      BiFunction<List<OWLAxiom>, Reasoning, Classification> classifier,
      @Nullable Analysis earlier,
      @Nullable BiConsumer<Term, String> meanwhile,
      Consumer<String> progress) {
    progress.accept("Classifying and linking");
    this.ontology = ontology;
    List<OWLAxiom> all = List.copyOf(ontology.logicalAxioms());
    unsupported = Unsupported.in(all, ontology.vocabulary());
    List<OWLAxiom> usable =
        all.stream()
            .filter(
                axiom ->
                    unsupported.isEmpty()
                        || !unsupported.containsKey(axiom.getAxiomWithoutAnnotations()))
            .toList();
    axioms = usable;
    modules = Modules.of(usable);
    CompletableFuture<Classification> classifying =
        aside("classifier", () -> classifier.apply(usable, ontology.reasoning()));

    AxiomGraph earlierGraph = earlier == null ? null : earlier.graph;
    CompletableFuture<AxiomGraph> indexing =
        aside(
            "indexer",
            () ->
                earlier != null && earlier.hasTheGraphOf(ontology)
                    ? earlier.graph
                    : new AxiomGraph(
                        ontology.vocabulary(), all, unsupported.keySet(), earlierGraph));
    List<OWLEntity> own = ontology.ownTerms().stream().filter(wanted).toList();
    List<String> texts =
        own.stream()
            .map(ontology::definition)
            .filter(Objects::nonNull)
            .map(Definition::text)
            .toList();
    links = (earlier == null ? Links.NONE : earlier.links).next(ontology.vocabulary(), texts);
    details = new Details(ontology, detailed ? ontology.ownAxioms() : Stream.empty());
    graph = indexing.join();
    if (meanwhile != null && !classifying.isDone()) {
      graph.addInferred(new Hierarchy(Map.of()));
      graph.nodes(own.stream()).stream()
          .takeWhile(node -> !classifying.isDone())
          .map(node -> term(node, null))
          .forEach(term -> meanwhile.accept(term.term(), term.fingerprint()));
    }
    classification = classifying.join();
    if (!graph.equals(earlierGraph)) {
      graph.addInferred(classification.hierarchy());
    }

    progress.accept("Gathering each term's context");
    Unchanged unchanged = earlier == null ? null : new Unchanged(earlier, this);
    graph.nodes(own.stream()).parallelStream()
        .map(node -> term(node, unchanged))
        .toList()
        .forEach(term -> terms.put(term.term().entity(), term));
    progress.accept("Comparing the terms with each other");
    catalogue = new Catalogue(ontology, graph, earlier == null ? null : earlier.catalogue);
    HouseRules rules = Housekeeping.rules(ontology, catalogue.all());
    List<OWLEntity> others =
        Housekeeping.others(ontology, catalogue.all(), rules).filter(wanted).toList();
    findings =
        new OntologyFindings(
            catalogue, rules, own, others, earlier == null ? null : earlier.findings);
  }

  /** The terms that are judged, by IRI. */
  Map<OWLEntity, FingerprintedTerm> terms() {
    return terms;
  }

  /** On a thread of its own: the common pool is about to be busy with linking. */
  private static <T> CompletableFuture<T> aside(String name, Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, task -> new Thread(task, name).start());
  }

  /** True after a commit that only rewords definitions or moves lines. */
  private boolean hasTheGraphOf(LoadedOntology other) {
    return classification.incomplete() == null
        && ontology.reasoning().equals(other.reasoning())
        && ontology.logicalAxioms().equals(other.logicalAxioms())
        && ontology.vocabulary().equals(other.vocabulary());
  }

  private FingerprintedTerm term(Node node, @Nullable Unchanged unchanged) {
    Definition definition = ontology.definition(node.entity);
    FingerprintedTerm known = unchanged == null ? null : unchanged.term(node.entity, definition);
    return known != null
        ? known
        : FingerprintedTerm.of(
            node,
            definition,
            new Context(node, graph.nodes(links.of(definition).stream()), graph),
            details.of(node.entity.getIRI(), definition));
  }
}
