package io.ontostream.core.ontology;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import io.ontostream.events.Naming;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLEntity;

/** What people call each entity. Entities iterate in the order given. */
public record Vocabulary(Map<OWLEntity, Naming> namings) {
  private static final int LONGEST_BARE_LABEL = 200;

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

  /** What is kept of the names of a term that is too large to hand on. */
  public static Naming bare(Naming full) {
    return Naming.newBuilder(full)
        .setLabel(Ascii.truncate(full.getLabel(), LONGEST_BARE_LABEL, "…"))
        .setSynonyms(List.of())
        .build();
  }
}
