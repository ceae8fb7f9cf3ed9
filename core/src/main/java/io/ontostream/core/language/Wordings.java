package io.ontostream.core.language;

import io.ontostream.core.ontology.Vocabulary;
import java.util.List;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * All the ways to write an entity. They are kept, since a class recurs in each descendant's review.
 */
record Wordings(List<Name> exact, List<LooseName> loose) {
  private record Key(OWLEntity entity, String label, List<String> synonyms) {}

  private static final Recent<Key, Wordings> RECENT = new Recent<>(10_000);

  static Wordings of(OWLEntity entity, Vocabulary vocabulary) {
    return RECENT.get(
        new Key(entity, vocabulary.label(entity), vocabulary.synonyms(entity)),
        key -> {
          List<Name> exact = Name.all(entity, vocabulary);
          return new Wordings(exact, LooseName.all(exact));
        });
  }
}
