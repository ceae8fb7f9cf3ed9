package io.ontostream.core.review.inspection;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Naming;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.model.OWLEntity;

/** The whole ontology, as one term's checks see it. It remembers what they ask. */
public interface Lookup {
  Description describe(OWLEntity entity);

  /** The entities that an index files under a key, in {@link Description#ORDER}. */
  <K> List<OWLEntity> find(Index<K> index, K key);

  HouseRules rules();

  /** Puts things that name only these entities into words. */
  default Verbaliser words(Collection<OWLEntity> entities) {
    Map<OWLEntity, Naming> namings = new HashMap<>();
    entities.stream()
        .filter(entity -> !entity.isBuiltIn())
        .forEach(entity -> namings.put(entity, describe(entity).naming()));
    return new Verbaliser(new Vocabulary(namings));
  }
}
