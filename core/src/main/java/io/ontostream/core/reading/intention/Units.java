package io.ontostream.core.reading.intention;

import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Magnitude;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Nothing is converted, so "25 pounds" is no value of a property that is named for kilograms. */
final class Units {
  private Units() {}

  /** The units in a text that are not the one in a property's name, where that has one. */
  static Stream<String> otherThan(List<Token> name, Wording wording) {
    List<String> named = name.stream().skip(1).flatMap(Units::spelledBy).toList();
    return named.isEmpty()
        ? Stream.empty()
        : said(wording).filter(unit -> named.stream().noneMatch(own -> areOne(own, unit)));
  }

  /** A name has no room for the marks of "km/h", and may have a unit that we do not know. */
  private static Stream<String> spelledBy(Token word) {
    List<String> known =
        Dimension.BY_UNIT.keySet().stream()
            .filter(unit -> unit.replaceAll("degrees |/", "").equals(word.word()))
            .toList();
    return !word.isContent()
        ? Stream.empty()
        : known.isEmpty() && !WordNet.isWord(word.word()) ? Stream.of(word.word()) : known.stream();
  }

  private static Stream<String> said(Wording wording) {
    String text = wording.text();
    List<Token> words = wording.tokens();
    return IntStream.range(1, words.size())
        .filter(at -> Numerals.at(words, at - 1) != null && Numerals.at(words, at) == null)
        .mapToObj(words::get)
        .flatMap(
            word -> {
              String measured = "1 " + text.substring(word.start());
              String unit = Amount.in(measured).get(0).magnitudes(measured).get(0).unit();
              return !unit.isEmpty()
                  ? Stream.of(unit)
                  : Stream.of(word.word())
                      .filter(other -> word.isContent() && !WordNet.isWord(other));
            });
  }

  private static boolean areOne(String named, String said) {
    return Words.lemma(named).equals(Words.lemma(said))
        || new Magnitude(1, said).in(new Magnitude(1, named)).orElse(0) == 1
        || (said.matches("°|degrees?") && Dimension.BY_UNIT.get(named) == Dimension.TEMPERATURE);
  }
}
