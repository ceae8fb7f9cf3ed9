package io.ontostream.core.query.graph;

import io.ontostream.core.linking.Postings;
import java.util.List;
import java.util.Map;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;

/** Told edges by subject, object and property. Immutable; a later one shares its lists. */
record EdgeIndex(
    Map<Value, List<Edge>> bySubject,
    Map<Value, List<Edge>> byObject,
    Map<Value, List<Edge>> byProperty) {
  static final EdgeIndex EMPTY = new EdgeIndex(Map.of(), Map.of(), Map.of());

  List<Edge> from(Value subject) {
    return bySubject.getOrDefault(subject, List.of());
  }

  List<Edge> to(Value object) {
    return byObject.getOrDefault(object, List.of());
  }

  List<Edge> with(IRI property) {
    return byProperty.getOrDefault(property, List.of());
  }

  /** {@code gone} holds the very edges that were added. */
  EdgeIndex next(List<Edge> gone, List<Edge> come) {
    return new EdgeIndex(
        Postings.next(bySubject, gone, come, edge -> List.of(edge.subject())),
        Postings.next(byObject, gone, come, edge -> List.of(edge.object())),
        Postings.next(byProperty, gone, come, edge -> List.of(edge.property())));
  }
}
