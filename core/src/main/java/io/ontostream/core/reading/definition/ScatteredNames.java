package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Finds a name whose words are scattered over a text: "access by value" in "accessed, by its
 * value".
 */
final class ScatteredNames {
  /** The share of a name's telling words that must be there. */
  private static final double MOST = 0.6;

  private final String text;
  private final Vocabulary vocabulary;
  private final Set<OWLEntity> own = new LinkedHashSet<>();

  /** The words that are no cue, and no part of one of the term's own names. */
  private final List<Token> free = new ArrayList<>();

  private final List<String> freeStems;

  ScatteredNames(Reading reading, List<Fact> facts, Vocabulary vocabulary) {
    this.text = reading.text();
    this.vocabulary = vocabulary;
    for (Fact fact : facts) {
      own.add(fact.subject());
      own.addAll(Support.names(fact));
    }
    for (Chunk chunk : reading.chunks()) {
      if (chunk instanceof Chunk.Word word) {
        free.add(word.token());
      } else if (chunk instanceof Chunk.Named name && !isOwn(name.readings().get(0))) {
        free.addAll(name.tokens());
      }
    }
    this.freeStems = LooseName.stems(free);
  }

  /**
   * The first of the words that set a name apart from the term's others, if most of them are there.
   */
  @Nullable String to(OWLEntity name) {
    Set<String> common = new HashSet<>();
    for (OWLEntity other : own) {
      List<LooseName> names = other.equals(name) ? List.of() : LooseName.all(other, vocabulary);
      if (!names.isEmpty()) {
        common.addAll(names.get(0).stems());
      }
    }
    for (LooseName loose : LooseName.all(name, vocabulary)) {
      LooseName telling = loose.without(common);
      List<Token> found = telling == null ? List.of() : telling.among(free, freeStems);
      if (telling != null && found.size() > MOST * telling.words().size()) {
        return text.substring(found.get(0).start(), found.get(0).end());
      }
    }
    return null;
  }

  private boolean isOwn(Mention mention) {
    return mention.score() > LooseName.WHOLE && own.contains(mention.entity());
  }
}
