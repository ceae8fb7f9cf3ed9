package io.ontostream.core.review.checks.references;

import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.semanticweb.owlapi.model.EntityType;

/** Which ids the ontology says something of. */
final class KnownIds {
  /** The ids of one space that are described, or those that are only used. */
  record Shelf(String space, boolean described) {}

  static final Index<Shelf> BY_SPACE =
      entity -> List.of(new Shelf(OpaqueId.spaceOf(entity.entity()), isDescribed(entity)));

  /** Under {@link OpaqueId#key}, and under their prefix alone. */
  static final Index<String> BY_ID =
      entity ->
          OpaqueId.of(entity.entity())
              .filter(id -> isDescribed(entity))
              .map(id -> List.of(id.key(), prefixKey(id)))
              .orElse(List.of());

  private KnownIds() {}

  /** A declaration shows that a readable name was meant. Editors declare any number unasked. */
  static boolean isDescribed(Description entity) {
    if (OpaqueId.of(entity.entity()).isPresent()) {
      return !OpaqueId.isNameless(entity) || entity.definition() != null || entity.isDeprecated();
    }
    return entity.declared()
        || entity.own()
        || !entity.annotations().isEmpty()
        || !entity.axioms().isEmpty();
  }

  static String prefixKey(OpaqueId id) {
    return id.prefix().toUpperCase(Locale.ROOT);
  }

  /** The described entity of that kind whose id is this one, if written differently. */
  static Optional<Description> meant(OpaqueId id, EntityType<?> kind, Lookup ontology) {
    return ontology.find(BY_ID, id.key()).stream()
        .filter(other -> other.isType(kind))
        .map(ontology::describe)
        .findFirst();
  }
}
