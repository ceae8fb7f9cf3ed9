package io.ontostream.core.query.graph;

import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Value;
import org.jspecify.annotations.Nullable;

/**
 * A told statement of the graph.
 *
 * @param axiom where it stands for a restriction or another axiom, that axiom in functional syntax
 */
public record Edge(
    Resource subject, IRI property, Value object, Force force, @Nullable String axiom) {

  /** How much an edge claims. */
  public enum Force {
    /** It holds of the subject itself, as written. */
    ASSERTED,
    /** Each member of the subject has such a value: "some", "value", "min 1". */
    REQUIRED,
    /** Members may have such a value: "only", "max 2", or one side of an "or". */
    ALLOWED,
    /**
     * From a property's domain to its range. It counts only while the property has no other use.
     */
    DECLARED
  }

  /** Whether subclasses have it too. */
  public boolean isInherited() {
    return force != Force.ASSERTED;
  }
}
