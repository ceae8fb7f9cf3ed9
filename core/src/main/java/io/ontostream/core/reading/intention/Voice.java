package io.ontostream.core.reading.intention;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import io.ontostream.core.linking.Name;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.stream.Stream;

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
    if (wording.fillers().isEmpty()) {
      return Direction.UNTOLD;
    }
    Span filler = wording.fillers().get(0);
    if (wording.subjects().isEmpty()) {
      // A subject that the model did not mark stands before the verb that leads to the filler.
      return told(wording, names, filler.before(filler.first()), true);
    }
    Span subject = wording.subjects().get(0);
    boolean standsIn = wording.opensWithFiller();
    List<Token> between = standsIn ? subject.before(subject.first()) : subject.upTo(filler);
    // In "only ships have anchors", it is not the anchor that has something.
    if (filler.first() < subject.first()
        && between.size() <= 2
        && between.stream().limit(1).anyMatch(word -> HAVE.contains(word.word()))
        && names.stream().anyMatch(name -> name.tokens().get(0).word().equals("has"))) {
      return Direction.BACKWARDS;
    }
    if (isPlaced(subject, filler, names) || isPlaced(filler, subject, names)) {
      return subject.first() < filler.first() ? Direction.FORWARDS : Direction.BACKWARDS;
    }
    if (pointsBack(subject, filler, names) || hasItsDoer(subject, names)) {
      return Direction.BACKWARDS;
    }
    return told(wording, names, between, !standsIn && subject.first() < filler.first());
  }

  private static Direction told(
      Wording wording, List<Name> names, List<Token> between, boolean subjectLeads) {
    for (Name name : names) {
      List<Token> key = Likeness.content(name.tokens()).stream().limit(1).toList();
      for (int at = 0; at < between.size(); at++) {
        boolean withItsParticle =
            name.tokens().size() > 1
                && follows(between, at, name.tokens().get(name.tokens().size() - 1).word());
        if ((wording.verb().contains(between.get(at))
                || follows(between, at, "of")
                || isAfterBe(between, at)
                || withItsParticle)
            && (Likeness.among(between.get(at), key) > 0 || isFormOf(between, at, name, key))
            && between.stream().noneMatch(Token::isMark)) {
          return compare(
              between, at, name.tokens(), name.tokens().indexOf(key.get(0)), subjectLeads);
        }
      }
    }
    return Direction.UNTOLD;
  }

  /** To "store a sample in a freezer" is for the sample to be stored in it. */
  private static boolean isPlaced(Span object, Span place, List<Name> names) {
    List<Token> verb = Likeness.content(object.before(2));
    return object.last() < place.first()
        && !verb.isEmpty()
        && names.stream()
            .map(Name::tokens)
            .filter(
                name ->
                    name.size() == 2
                        && name.get(0).word().endsWith("ed")
                        && !follows(name, 0, "by"))
            .anyMatch(
                name ->
                    Likeness.among(name.get(0), verb) > 0
                        && Wording.words(object.after(1)).equals(name.get(1).word()));
  }

  /** In "every junction has a signal that protects it", the signal does the protecting. */
  private static boolean pointsBack(Span subject, Span filler, List<Name> names) {
    List<Token> rest =
        filler.after(REACH + 2).stream()
            .dropWhile(word -> word.word().matches("that|which|who|to"))
            .toList();
    int pronoun = Iterables.indexOf(rest, word -> word.word().matches("it|them|him|her"));
    return subject.first() < filler.first()
        && pronoun > 0
        && rest.get(0).isContent()
        && rest.subList(1, pronoun).stream().allMatch(word -> Words.isA("preposition", word.word()))
        && names.stream()
            .map(Name::tokens)
            .anyMatch(
                name ->
                    Likeness.among(rest.get(0), name.subList(0, 1)) > 0
                        && !name.get(0).word().endsWith("ed")
                        && !follows(name, 0, "by"));
  }

  /** Whoever has a supervisor is supervised, and does not supervise. */
  private static boolean hasItsDoer(Span subject, List<Name> names) {
    List<Token> rest =
        subject.after(subject.all().size()).stream()
            .takeWhile(word -> !word.isMark() && !word.word().equals("of"))
            .dropWhile(word -> !HAVE.contains(word.word()) && !word.isContent())
            .toList();
    return !rest.isEmpty()
        && (HAVE.contains(rest.get(0).word()) || Words.isA("verb of having", rest.get(0).word()))
        && !follows(rest, 0, "to")
        && names.stream()
            .map(Name::tokens)
            .filter(Voice::isActive)
            .anyMatch(
                name ->
                    rest.stream()
                        .anyMatch(
                            word ->
                                word.lemma().matches(".*[eo]r")
                                    && !word.lemma().equals(name.get(0).lemma())
                                    && Likeness.among(word, name.subList(0, 1)) > 0));
  }

  /**
   * Whether a passive text is joined to an active name by no word of that name, or goes straight on
   * to its filler: who "is paid a fee" neither pays it nor is paid by it.
   */
  static boolean isInDoubt(Wording wording, List<Name> names) {
    List<Token> words = wording.tokens();
    boolean untold = direction(wording, names) == Direction.UNTOLD;
    return wording.verb().stream()
            .filter(Token::isContent)
            .map(words::indexOf)
            .filter(at -> isAfterBe(words, at))
            .anyMatch(at -> follows(words, at, "by") ? untold : takesAnObject(wording, at))
        && names.stream().map(Name::tokens).allMatch(Voice::isActive);
  }

  private static boolean takesAnObject(Wording wording, int verb) {
    String word = wording.tokens().get(verb).word();
    return !word.endsWith("ing")
        && !word.matches("allowed|permitted")
        && WordNet.verbs(word).stream().anyMatch(plain -> !word.equals(plain))
        && wording.fillers().stream()
            .limit(1)
            .filter(filler -> filler.first() > verb)
            .map(filler -> Wording.words(wording.tokens().subList(verb + 1, filler.first())))
            .map(between -> Tokenizer.tokens(between.replaceFirst("^(at (least|most)|up to)", "")))
            .anyMatch(
                between -> between.stream().noneMatch(one -> Words.isA("preposition", one.word())));
  }

  private static boolean isActive(List<Token> name) {
    return name.get(0).isContent()
        && name.get(0).word().endsWith("s")
        && !Words.isA("general verb", name.get(0).word());
  }

  /** "Written by" and "sold by", whose stems are not their verbs'. */
  private static boolean isFormOf(List<Token> words, int at, Name name, List<Token> key) {
    return (follows(words, at, "by") || follows(name.tokens(), 0, "by"))
        && WordNet.verbs(words.get(at).word()).stream()
            .anyMatch(
                verb -> key.stream().anyMatch(own -> WordNet.verbs(own.word()).contains(verb)));
  }

  private static Direction compare(
      List<Token> said, int at, List<Token> name, int key, boolean subjectLeads) {
    boolean sameWord = said.get(at).word().equals(name.get(key).word());
    boolean sameVoice;
    if (name.get(0).word().equals("has")) {
      // "Has part" is turned round by "is part of". Of "has owner", the verb "owns" tells nothing.
      if (!sameWord
          || Stream.of("of", "for", "to").noneMatch(word -> follows(said, at, word))
          || !isAfterBe(said, at)) {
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
