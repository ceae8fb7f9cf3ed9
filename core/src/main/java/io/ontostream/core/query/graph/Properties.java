package io.ontostream.core.query.graph;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.reasoning.Reach;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.SKOS;

/** What the axioms on properties entail, with SKOS's own, which a thesaurus seldom imports. */
public final class Properties {
  private final SetMultimap<Step, Step> narrower = LinkedHashMultimap.create();
  private final SetMultimap<Step, Step> broader = LinkedHashMultimap.create();
  private final Set<IRI> transitive = new HashSet<>();
  private final Map<Step, Set<Step>> implying = new ConcurrentHashMap<>();

  Properties(Graph graph) {
    each(graph, RDFS.SUBPROPERTYOF, (one, other) -> include(Step.along(one), Step.along(other)));
    each(graph, OWL.EQUIVALENTPROPERTY, (one, other) -> equate(Step.along(one), Step.along(other)));
    each(graph, OWL.INVERSEOF, this::invert);
    graph.subjects(RDF.TYPE, OWL.SYMMETRICPROPERTY).forEach(one -> invert((IRI) one, (IRI) one));
    graph.subjects(RDF.TYPE, OWL.TRANSITIVEPROPERTY).forEach(one -> transitive.add((IRI) one));
    invert(SKOS.BROADER, SKOS.NARROWER);
    invert(SKOS.BROADER_TRANSITIVE, SKOS.NARROWER_TRANSITIVE);
    invert(SKOS.TOP_CONCEPT_OF, SKOS.HAS_TOP_CONCEPT);
    invert(SKOS.RELATED, SKOS.RELATED);
    include(Step.along(SKOS.BROADER), Step.along(SKOS.BROADER_TRANSITIVE));
    include(Step.along(SKOS.TOP_CONCEPT_OF), Step.along(SKOS.IN_SCHEME));
    transitive.add(SKOS.BROADER_TRANSITIVE);
  }

  /** The step, and those whose edges are its edges too. */
  public Set<Step> implying(Step step) {
    return implying.computeIfAbsent(step, key -> Reach.from(List.of(key), narrower::get));
  }

  /** The step, and those that have its edges too. */
  public Set<Step> impliedBy(Step step) {
    return Reach.from(List.of(step), broader::get);
  }

  /** The steps that have exactly its edges, such as its inverse's reverse. */
  public Set<Step> equivalents(Step step) {
    return Sets.intersection(implying(step), impliedBy(step));
  }

  public boolean isTransitive(Step step) {
    return transitive.contains(step.property());
  }

  private void invert(IRI one, IRI other) {
    equate(Step.along(one), Step.along(other).reversed());
  }

  private void equate(Step one, Step other) {
    include(one, other);
    include(other, one);
  }

  private void include(Step below, Step above) {
    narrower.put(above, below);
    narrower.put(above.reversed(), below.reversed());
    broader.put(below, above);
    broader.put(below.reversed(), above.reversed());
  }

  private static void each(Graph graph, IRI property, BiConsumer<IRI, IRI> action) {
    for (Edge edge : graph.with(property)) {
      if (edge.subject() instanceof IRI one && edge.object() instanceof IRI other) {
        action.accept(one, other);
      }
    }
  }
}
