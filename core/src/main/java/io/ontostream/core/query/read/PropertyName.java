package io.ontostream.core.query.read;

import io.ontostream.core.text.WordNet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One name of a property, and what its grammar says of the property's direction.
 *
 * @param words those that tell it from other names
 * @param particle the preposition that it ends with, if any
 * @param reversed whether it is passive, or names its subject: "is fed by", "part of"
 * @param noun whether it names a thing rather than a deed: "has part", "length"
 * @param ownership 1 where the subject has the object, -1 where it belongs to it, and otherwise 0
 */
record PropertyName(
    List<String> words, String particle, boolean reversed, boolean noun, int ownership) {
  static PropertyName of(String text) {
    Asked name = new Asked(text);
    List<String> words =
        IntStream.range(0, name.size()).filter(name::tells).mapToObj(name::word).toList();
    int last = name.size() - 1;
    boolean has = name.is(0, "has", "have");
    boolean passive = !has && !words.isEmpty() && isParticiple(words.get(words.size() - 1));
    boolean verb =
        !has
            && !words.isEmpty()
            && (passive
                || (!name.is(last, "of", "for")
                    && isVerb(words.get(0), name.isA(last, "preposition"))));
    // What is fitted with a thing has it, and what competes with it does not.
    boolean mutual = verb && !passive && name.is(last, "with");
    int ownership =
        name.is(last, "of", "in", "at", "to")
                || name.anyCues(0, name.size(), "placed")
                || isPlace(words)
                || (name.is(last, "by") && name.anyCues(0, name.size(), "owning"))
            ? -1
            : has || name.anyCues(0, mutual ? last : name.size(), "owning") ? 1 : 0;
    return new PropertyName(
        words,
        name.isA(last, "preposition") ? name.word(last) : "",
        // A bare "sued" or "taught" says what its subject did, and "written" cannot.
        (passive && (name.size() > 1 || name.word(0).matches(".*(en|wn|rne?|one)")))
            || name.is(last, "by", "of", "for"),
        !verb,
        ownership);
  }

  boolean isPlace() {
    return isPlace(words);
  }

  boolean isTime() {
    return words.contains("year") || words.contains("date");
  }

  static boolean isParticiple(String word) {
    return isPast(word) && (word.endsWith("ed") || !WordNet.isNoun(word));
  }

  /** Whether it can be a verb's past, as "won" can, though that is a noun too. */
  static boolean isPast(String word) {
    return !word.endsWith("s")
        && !word.endsWith("ing")
        && WordNet.verb(word).filter(verb -> !verb.equals(word) || word.equals("fed")).isPresent();
  }

  private static boolean isPlace(List<String> words) {
    return words.stream().anyMatch(word -> word.startsWith("locat"));
  }

  private static boolean isVerb(String word, boolean takesPreposition) {
    return WordNet.verb(word).isPresent()
        && (takesPreposition
            || (word.endsWith("s") && !word.endsWith("ss"))
            || !WordNet.isNoun(word));
  }
}
