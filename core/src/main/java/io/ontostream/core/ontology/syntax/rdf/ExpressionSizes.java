package io.ontostream.core.ontology.syntax.rdf;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/**
 * Limits expressions as they unfold. With labelled blank nodes, a flat text can nest without end,
 * run in a circle, or double at each level.
 */
final class ExpressionSizes {
  private static final int LARGEST = 1_000_000;

  /** These relate two expressions, and neither is a part of the other. */
  private static final List<OWLRDFVocabulary> AXIOMS =
      List.of(
          OWLRDFVocabulary.OWL_SAME_AS,
          OWLRDFVocabulary.OWL_DIFFERENT_FROM,
          OWLRDFVocabulary.OWL_DISJOINT_WITH,
          OWLRDFVocabulary.OWL_EQUIVALENT_CLASS,
          OWLRDFVocabulary.OWL_EQUIVALENT_PROPERTY,
          OWLRDFVocabulary.OWL_PROPERTY_DISJOINT_WITH);

  private final String file;
  private final Graph graph;
  private final Map<IRI, Size> sizes = new HashMap<>();

  private record Size(int nodes, int depth) {}

  private ExpressionSizes(String file, Graph graph) {
    this.file = file;
    this.graph = graph;
  }

  static void check(String file, Graph graph) {
    var sizes = new ExpressionSizes(file, graph);
    for (Triple triple : graph.triples()) {
      IRI node = triple.blankObject();
      if (node != null && !triple.is(OWLRDFVocabulary.RDF_REST)) {
        sizes.measure(node, triple.line(), 1);
      }
    }
  }

  private Size measure(IRI start, int line, int level) {
    Size known = sizes.get(start);
    Limits.checkNesting(file, line, level + (known == null ? 0 : known.depth()));
    if (known != null) {
      return known;
    }
    int nodes = 0;
    int depth = 0;
    Deque<IRI> cells = new ArrayDeque<>(List.of(start));
    while (!cells.isEmpty()) {
      nodes++;
      for (Triple triple : graph.about(cells.pop())) {
        IRI child = triple.blankObject();
        if (child != null && triple.is(OWLRDFVocabulary.RDF_REST)) {
          cells.push(child);
        } else if (child != null && isStructure(triple)) {
          Size size = measure(child, line, level + 1);
          nodes += size.nodes();
          depth = Math.max(depth, size.depth() + 1);
        }
        if (nodes > LARGEST) {
          throw new UnusableInputException(
              Code.LIMIT_EXCEEDED,
              "This expression unfolds to more than 1,000,000 parts.",
              file,
              line);
        }
      }
    }
    var size = new Size(nodes, depth);
    sizes.put(start, size);
    return size;
  }

  private static boolean isStructure(Triple triple) {
    return triple.is(OWLRDFVocabulary.RDF_FIRST)
        || (triple.predicate().getNamespace().equals(Namespaces.OWL.toString())
            && !Iterables.any(AXIOMS, triple::is));
  }
}
