package io.ontostream.core.ontology;

import com.google.common.collect.ImmutableMap;
import io.ontostream.events.Naming;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLEntity;

/** What people call each entity. Entities iterate in the order given. */
public record Vocabulary(Map<OWLEntity, Naming> namings) {
  public Vocabulary {
    namings = ImmutableMap.copyOf(namings);
  }

  public Set<OWLEntity> entities() {
    return namings.keySet();
  }

  public String label(OWLEntity entity) {
    Naming naming = namings.get(entity);
    return naming == null ? entity.getIRI().getShortForm() : naming.getLabel();
  }

  public List<String> synonyms(OWLEntity entity) {
    Naming naming = namings.get(entity);
    return naming == null ? List.of() : naming.getSynonyms();
  }

  public boolean isDeprecated(OWLEntity entity) {
    Naming naming = namings.get(entity);
    return naming != null && naming.getDeprecated();
  }
}
