package io.ontostream.core.review.inspection;

import java.util.Collection;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Files entities under keys, such as their labels, for {@link Lookup#find}. Keep each index in a
 * constant: it is built at its first use, and then only the entities that change are filed again.
 */
@FunctionalInterface
public interface Index<K> {
  /** Each class under its told parents. */
  Index<OWLEntity> BY_PARENT = Description::toldParents;

  Collection<K> keys(Description entity);
}
