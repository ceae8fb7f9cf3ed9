package io.ontostream.core.linking;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names that differ between two vocabularies, and the texts that may link differently. */
public final class Renamings {
  /** Past this many, testing a text costs more than linking it. */
  private static final int MAX_KEYS = 200;

  private final Set<String> keys = new HashSet<>();
  private boolean affectsAll;

  public Renamings(Vocabulary before, Vocabulary after) {
    addOnlyIn(before, after);
    addOnlyIn(after, before);
  }

  /** Where this is false, {@link Linker#entitiesFor} gives the same with either vocabulary. */
  public boolean mayAffect(String text) {
    if (affectsAll || keys.isEmpty()) {
      return affectsAll;
    }
    List<String> lemmas = Tokenizer.tokens(text).stream().map(Token::lemma).toList();
    return keys.stream().anyMatch(key -> spell(lemmas, key));
  }

  private void addOnlyIn(Vocabulary one, Vocabulary other) {
    one.namings()
        .forEach(
            (entity, naming) -> {
              if (!affectsAll && !naming.equals(other.namings().get(entity))) {
                Name.all(entity, one).forEach(name -> keys.add(name.key()));
                // A property is also linked where a text only hints at it.
                affectsAll = Name.isProperty(entity) || keys.size() > MAX_KEYS;
              }
            });
  }

  /** Whether some of the lemmas, in any order, make up the key. */
  private static boolean spell(List<String> lemmas, String key) {
    BitSet ends = new BitSet();
    for (int at = 0; at >= 0; at = ends.nextSetBit(at + 1)) {
      for (String lemma : lemmas) {
        if (key.startsWith(lemma, at)) {
          ends.set(at + lemma.length());
        }
      }
    }
    return ends.get(key.length());
  }
}
