package io.ontostream.core.reading.definition;

import io.ontostream.core.reading.Phrases;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a phrase does in a sentence, whatever the domain. The phrases are in cues.txt. */
enum Cue {
  /** The term that is being defined: "it". */
  SELF,
  COPULA,

  // What is said of the term.
  PARENT,
  DISJOINT,
  EQUIVALENT,
  DOMAIN,
  RANGE,
  /** Announces a domain and then a range: "relates a pump to its seal". */
  RELATES,
  INVERSE,
  TRANSITIVE,
  SYMMETRIC,
  ASYMMETRIC,
  REFLEXIVE,
  IRREFLEXIVE,
  FUNCTIONAL,
  INVERSE_FUNCTIONAL,

  // How firmly it is said.
  NOT,
  EXCEPT,
  CONTRAST,
  /** What follows claims nothing: "may", "typically". */
  HEDGE,
  /** What follows explains what was said, more loosely: "which means". */
  GLOSS,
  MUST,

  // What holds a sentence together.
  /** "Has", where it is not part of a property's name. */
  HAS,
  /** Says what a property's values are: "one tag, of type string". */
  TYPED,
  EVERY,
  BOTH,
  EITHER,
  OTHER,
  UNION,
  AND,
  OR,
  BUT,
  COMMA,
  RELATIVE,
  /** Spells out a word that stood for a list: "other valves, including". */
  NAMELY,
  /** Names the property after its value: "a seal, via has part". */
  VIA,
  DETERMINER,
  PREPOSITION,
  FILLER,
  OPEN,
  CLOSE,
  STOP;

  private static final Phrases<Cue> PHRASES = new Phrases<>(Cue.class, "cues.txt", Cue::valueOf);

  /** The longest cue that starts at a token, or null. */
  static Phrases.@Nullable Match<Cue> at(List<Token> tokens, int first) {
    Phrases.Match<Cue> listed = PHRASES.longestAt(tokens, first);
    if (listed != null) {
      return listed;
    }
    Token token = tokens.get(first);
    Cue cue = token.isMark() ? ofMark(token.word()) : ofWord(token.word());
    return cue == null ? null : new Phrases.Match<>(cue, first, List.of());
  }

  private static Cue ofMark(String mark) {
    return switch (mark) {
      case "," -> COMMA;
      case "(", "[" -> OPEN;
      case ")", "]" -> CLOSE;
      case ".", ";", "!", "?" -> STOP;
      case "—", "–" -> BUT;
      default -> FILLER;
    };
  }

  private static @Nullable Cue ofWord(String word) {
    if (Negations.denies(word)) {
      return NOT;
    }
    if (Words.isA("determiner", word)) {
      return DETERMINER;
    }
    return Words.isA("preposition", word) ? PREPOSITION : null;
  }
}
