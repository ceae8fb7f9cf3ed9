package io.ontostream.core.reading.intention;

import com.google.common.collect.ImmutableSet;
import io.ontostream.core.linking.Name;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.List;

/**
 * Tells "a pump drives a motor" from "a pump is driven by a motor", whatever the property is
 * called.
 */
final class Voice {
  /** How the text uses a property, from its subject to its filler. */
  enum Direction {
    FORWARDS,
    BACKWARDS,
    UNTOLD
  }

  private static final ImmutableSet<String> BE =
      ImmutableSet.of("is", "are", "was", "were", "be", "been", "being", "get", "gets");

  private static final ImmutableSet<String> HAVE = ImmutableSet.of("has", "have");

  /** "Looked after mostly by". */
  private static final int REACH = 3;

  private Voice() {}

  /** It is told only by a word of the property's name that stands between subject and filler. */
  static Direction direction(Wording wording, List<Name> names) {
    if (wording.subjects().isEmpty() || wording.fillers().isEmpty()) {
      return Direction.UNTOLD;
    }
    Span subject = wording.subjects().get(0);
    Span filler = wording.fillers().get(0);
    List<Token> between = subject.upTo(filler);
    // In "only ships have anchors", it is not the anchor that has something.
    if (filler.first() < subject.first()
        && between.size() <= 2
        && between.stream().limit(1).anyMatch(word -> HAVE.contains(word.word()))
        && names.stream().anyMatch(name -> name.tokens().get(0).word().equals("has"))) {
      return Direction.BACKWARDS;
    }
    for (Name name : names) {
      List<Token> key = Likeness.content(name.tokens()).stream().limit(1).toList();
      for (int at = 0; at < between.size(); at++) {
        if ((wording.verb().contains(between.get(at)) || follows(between, at, "of"))
            && Likeness.among(between.get(at), key) > 0
            && between.stream().noneMatch(Token::isMark)) {
          return compare(
              between,
              at,
              name.tokens(),
              name.tokens().indexOf(key.get(0)),
              subject.first() < filler.first());
        }
      }
    }
    return Direction.UNTOLD;
  }

  private static Direction compare(
      List<Token> said, int at, List<Token> name, int key, boolean subjectLeads) {
    boolean sameWord = said.get(at).word().equals(name.get(key).word());
    boolean sameVoice;
    if (name.get(0).word().equals("has")) {
      // "Has part" is turned round by "is part of". Of "has owner", the verb "owns" tells nothing.
      if (!sameWord || !follows(said, at, "of") || !isAfterBe(said, at)) {
        return Direction.UNTOLD;
      }
      sameVoice = false;
    } else if (sameWord && follows(said, at, "by") == follows(name, key, "by")) {
      sameVoice = true;
    } else {
      boolean passiveName = follows(name, key, "by") || name.get(key).word().endsWith("ed");
      boolean passiveText =
          follows(said, at, "by") || (isAfterBe(said, at) && !said.get(at).word().endsWith("ing"));
      if (passiveName && !passiveText && !follows(name, key, "by")) {
        // "Connects to" and "connected to" say the same.
        return Direction.UNTOLD;
      }
      if (passiveText
          && !follows(said, at, "by")
          && key + 1 < name.size()
          && !passiveName
          && follows(said, at, name.get(key + 1).word())) {
        // So do "is grown in" and "grows in".
        return Direction.UNTOLD;
      }
      sameVoice = passiveName == passiveText;
    }
    return sameVoice == subjectLeads ? Direction.FORWARDS : Direction.BACKWARDS;
  }

  private static boolean follows(List<Token> words, int at, String word) {
    return words.stream().skip(at + 1L).limit(REACH).anyMatch(token -> token.word().equals(word));
  }

  private static boolean isAfterBe(List<Token> words, int at) {
    int before = at - 1;
    while (before >= 0
        && (Words.isA("adverb", words.get(before).word())
            || words.get(before).word().endsWith("ly")
            || Words.isA("determiner", words.get(before).word()))) {
      before--;
    }
    return before >= 0 && BE.contains(words.get(before).word());
  }
}
