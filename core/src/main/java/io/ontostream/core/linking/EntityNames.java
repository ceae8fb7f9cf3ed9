package io.ontostream.core.linking;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Recent;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * All the ways to write an entity. They are kept, since a class recurs in each descendant's review.
 *
 * @param nounless for each loose name, what is left without its noun where it may drop that
 */
public record EntityNames(
    OWLEntity entity,
    boolean isProperty,
    List<Name> exact,
    List<LooseName> loose,
    List<Optional<LooseName>> nounless) {
  private record Key(OWLEntity entity, @Nullable Naming naming) {
    @Override
    public int hashCode() {
      return entity.hashCode() + synonyms().size();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key
          && entity.equals(key.entity)
          && label().equals(key.label())
          && synonyms().equals(key.synonyms());
    }

    private Optional<String> label() {
      return Optional.ofNullable(naming == null ? null : naming.getLabel());
    }

    private List<String> synonyms() {
      return naming == null ? List.of() : naming.getSynonyms();
    }
  }

  private static final int SHORT_NAME = 5;
  private static final Recent<Key, EntityNames> RECENT = new Recent<>(14);

  static EntityNames of(OWLEntity entity, Vocabulary vocabulary) {
    return find(new Key(entity, vocabulary.namings().get(entity)), vocabulary);
  }

  /** Those of each entity, in the vocabulary's order. */
  public static List<EntityNames> all(Vocabulary vocabulary) {
    List<EntityNames> all = new ArrayList<>(vocabulary.namings().size());
    vocabulary
        .namings()
        .forEach((entity, naming) -> all.add(find(new Key(entity, naming), vocabulary)));
    return all;
  }

  private static EntityNames find(Key wanted, Vocabulary vocabulary) {
    return RECENT.get(
        wanted,
        key -> {
          List<Name> exact = Name.all(key.entity, vocabulary);
          List<LooseName> loose = LooseName.all(exact);
          return new EntityNames(
              key.entity,
              Name.isProperty(key.entity),
              exact,
              loose,
              loose.stream().map(EntityNames::withoutNoun).toList());
        });
  }

  private static Optional<LooseName> withoutNoun(LooseName name) {
    return Optional.ofNullable(
        name.words().size() <= SHORT_NAME ? name.without(Set.of(name.noun())) : null);
  }
}
