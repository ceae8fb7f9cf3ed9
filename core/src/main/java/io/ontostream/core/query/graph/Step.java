package io.ontostream.core.query.graph;

import org.eclipse.rdf4j.model.IRI;

/** A property, followed from its subject or, backward, from its object. */
public record Step(IRI property, boolean backward) {
  public static Step along(IRI property) {
    return new Step(property, false);
  }

  public Step reversed() {
    return new Step(property, !backward);
  }
}
