package io.ontostream.core.answering.search;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import io.ontostream.core.text.embedding.Embedder;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Mends slips of the keys, before anything else reads a question. */
public final class Respelling {
  private static final Set<String> ASKING =
      ImmutableSet.copyOf(Iterables.concat(Dimension.askingWords(), Qualifier.words()));

  private Respelling() {}

  /**
   * Only a word that is neither common English, nor the manuals', nor the ontology's is a slip:
   * "filler" is no "filter".
   */
  public static String of(String text, TermIndex terms, ManualIndex manuals) {
    StringBuilder mended = new StringBuilder(text);
    for (Token token : Lists.reverse(Tokenizer.tokens(text))) {
      String word = token.word();
      if (word.matches("[a-z]{5,}")
          && manuals.search().count(Words.stem(word)) == 0
          && !ASKING.contains(word)
          && !Embedder.knows(word)
          && !Embedder.knows(token.lemma())
          && terms.link(word).isEmpty()) {
        Stream.concat(ASKING.stream(), manuals.words(word.charAt(0)).stream())
            .filter(known -> Spelling.near(word, known) && mayMean(word, known))
            .max(comparingInt(known -> manuals.search().count(Words.stem(known))))
            .or(
                () ->
                    terms.linkLoosely(word).stream()
                        .map(name -> terms.label(name.written()))
                        .filter(label -> Spelling.near(word, label.toLowerCase(Locale.ROOT)))
                        .findFirst())
            .ifPresent(known -> mended.replace(token.start(), token.end(), known));
      }
    }
    return mended.toString();
  }

  /** A rare word is mended only to its other spelling: "oxidised" is "oxidized". */
  private static boolean mayMean(String word, String known) {
    return !WordNet.isWord(word) || WordNet.kin(word).contains(Words.stem(known));
  }
}
