package io.ontostream.core.revision;

import com.google.common.base.Suppliers;
import io.ontostream.core.language.Linker;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Classifier;
import io.ontostream.core.reasoning.Modules;
import io.ontostream.core.reasoning.Unsupported;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** An ontology indexed, linked and classified: what its terms and logic findings are made from. */
final class Analysis {
  final LoadedOntology ontology;

  /** The logical axioms that a reasoner may be given. */
  final List<OWLAxiom> axioms;

  /** The others, without annotations, each with what is wrong with it. */
  final Map<OWLAxiom, String> unsupported;

  final AxiomGraph graph;
  final Classification classification;
  final Modules modules;

  private final List<Node> judged;
  private final List<List<Node>> mentions;

  Analysis(LoadedOntology ontology, Predicate<OWLEntity> wanted) {
    this.ontology = ontology;
    List<OWLAxiom> all = List.copyOf(ontology.merged().getLogicalAxioms());
    unsupported = Unsupported.in(ontology.merged(), ontology.vocabulary());
    List<OWLAxiom> usable =
        all.stream()
            .filter(
                axiom ->
                    unsupported.isEmpty()
                        || !unsupported.containsKey(axiom.getAxiomWithoutAnnotations()))
            .toList();
    axioms = usable;
    modules = Modules.of(usable);
    // A thread of its own: the common pool is about to be busy with linking.
    CompletableFuture<Classification> classifying =
        CompletableFuture.supplyAsync(
            () -> Classifier.classify(usable), task -> new Thread(task, "classifier").start());

    AxiomGraph indexed = new AxiomGraph(ontology.vocabulary(), all, unsupported.keySet());
    graph = indexed;
    judged = indexed.nodes(ontology.ownTerms().stream().filter(wanted));
    Supplier<Linker> linker = Suppliers.memoize(() -> new Linker(ontology.vocabulary()));
    mentions =
        judged.parallelStream()
            .map(
                node ->
                    indexed.nodes(
                        Stream.ofNullable(ontology.definition(node.entity))
                            .flatMap(
                                definition ->
                                    linker.get().entitiesFor(definition.text()).stream())))
            .toList();
    classification = classifying.join();
    indexed.addInferred(classification.hierarchy());
  }

  /** The terms that are judged, by IRI. */
  Map<Node, FingerprintedTerm> terms() {
    List<FingerprintedTerm> built =
        IntStream.range(0, judged.size()).parallel().mapToObj(this::term).toList();
    Map<Node, FingerprintedTerm> terms = new LinkedHashMap<>();
    for (int index = 0; index < built.size(); index++) {
      terms.put(judged.get(index), built.get(index));
    }
    return terms;
  }

  private FingerprintedTerm term(int index) {
    Node node = judged.get(index);
    return FingerprintedTerm.of(
        node, ontology.definition(node.entity), new Context(node, mentions.get(index), graph));
  }
}
