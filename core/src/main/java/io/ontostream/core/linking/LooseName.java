package io.ontostream.core.linking;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A name as prose may bend it: its words in any form and order, misspelt, or with one more among
 * them. Only entities that there is a reason to expect are looked for in this way.
 *
 * @param initials the first letters of its words, as bits, which rule out most tokens at a glance
 */
public record LooseName(
    OWLEntity entity, List<Token> words, List<String> stems, double score, long initials) {
  /** All the words of a name are there. */
  public static final double WHOLE = 0.75;

  /** Only the telling words are there: "input" for "has specified input". */
  static final double KEY_WORD = 0.6;

  private static final int FUNCTION_WORDS_BETWEEN = 2;
  private static final BitSet NONE_FOUND = new BitSet();

  private LooseName(OWLEntity entity, List<Token> words, List<String> stems, double score) {
    this(entity, words, stems, score, initials(words, stems));
  }

  public static long initials(Token word, String stem) {
    return 1L << word.lemma().charAt(0) | 1L << (stem.isEmpty() ? 0 : stem.charAt(0));
  }

  private static long initials(List<Token> words, List<String> stems) {
    long initials = 0;
    for (int i = 0; i < words.size(); i++) {
      initials |= initials(words.get(i), stems.get(i));
    }
    return initials;
  }

  public static List<LooseName> all(OWLEntity entity, Vocabulary vocabulary) {
    return EntityNames.of(entity, vocabulary).loose();
  }

  public static List<LooseName> all(List<Name> names) {
    List<LooseName> loose = new ArrayList<>();
    for (Name name : names) {
      List<Token> words =
          name.tokens().stream()
              .filter(
                  word ->
                      word.isContent()
                          || (!name.isProperty()
                              && !word.isMark()
                              && !Words.isA("light", word.word())))
              .toList();
      if (words.stream().anyMatch(Token::isContent)) {
        loose.add(of(name.entity(), words, WHOLE));
      }
      if (name.isProperty() && words.size() > 1) {
        boolean hasNoun = name.tokens().get(0).lemma().equals("has");
        loose.add(of(name.entity(), List.of(words.get(hasNoun ? words.size() - 1 : 0)), KEY_WORD));
      }
    }
    Set<List<String>> seen = new HashSet<>();
    return loose.stream().filter(name -> seen.add(name.stems)).toList();
  }

  public String noun() {
    return stems.get(stems.size() - 1);
  }

  /** This name without some words, which prose leaves out where they go without saying. */
  public @Nullable LooseName without(Set<String> stemsLeftOut) {
    List<Token> keptWords = new ArrayList<>(words.size());
    List<String> keptStems = new ArrayList<>(words.size());
    for (int i = 0; i < words.size(); i++) {
      if (!stemsLeftOut.contains(stems.get(i))) {
        keptWords.add(words.get(i));
        keptStems.add(stems.get(i));
      }
    }
    return keptWords.isEmpty()
        ? null
        : new LooseName(
            entity, keptWords, keptStems, keptWords.size() == words.size() ? score : KEY_WORD);
  }

  private static LooseName of(OWLEntity entity, List<Token> words, double score) {
    return new LooseName(entity, words, stems(words), score);
  }

  public static List<String> stems(List<Token> tokens) {
    List<String> stems = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      stems.add(Words.stem(token.word()));
    }
    return stems;
  }

  /** The last token of this name where it starts at token {@code first}, or else -1. */
  public int lastToken(List<Token> tokens, List<String> tokenStems, int first) {
    if (indexOf(tokens.get(first), tokenStems.get(first), NONE_FOUND) < 0) {
      return -1;
    }
    BitSet found = new BitSet();
    int strangers = words.size() > 1 ? 1 : 0;
    int functionWords = FUNCTION_WORDS_BETWEEN;
    for (int i = first; i < tokens.size() && !isBreak(tokens.get(i)); i++) {
      if (i > first && tokens.get(i).joint() == Token.Joint.COLON && Name.isProperty(entity)) {
        break;
      }
      int word = indexOf(tokens.get(i), tokenStems.get(i), found);
      if (word >= 0) {
        found.set(word);
        if (found.cardinality() == words.size()) {
          return i;
        }
      } else if ((tokens.get(i).isContent() ? strangers-- : functionWords--) == 0) {
        break;
      }
    }
    return -1;
  }

  private static boolean isBreak(Token token) {
    return token.isMark()
        ? !token.word().equals(")")
        : Words.isA("conjunction", token.word()) || Words.isA("auxiliary", token.word());
  }

  /** The tokens that are words of this name, wherever they stand; one for each word at most. */
  public List<Token> among(List<Token> tokens, List<String> tokenStems) {
    BitSet found = new BitSet();
    List<Token> among = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      int word = indexOf(tokens.get(i), tokenStems.get(i), found);
      if (word >= 0) {
        found.set(word);
        among.add(tokens.get(i));
      }
    }
    return among;
  }

  private int indexOf(Token token, String stem, BitSet found) {
    for (int i = found.nextClearBit(0); i < words.size(); i = found.nextClearBit(i + 1)) {
      if (stems.get(i).equals(stem) || Spelling.near(words.get(i).lemma(), token.lemma())) {
        return i;
      }
    }
    return -1;
  }
}
