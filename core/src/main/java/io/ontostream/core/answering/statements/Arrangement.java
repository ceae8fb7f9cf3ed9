package io.ontostream.core.answering.statements;

import com.google.common.collect.Maps;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A statement may have all the words of a question, and put them together to say another thing. */
final class Arrangement {
  /** Two words, by their stems, and the preposition between them. */
  private record Tie(String first, String preposition, String second) {
    Tie turned() {
      return new Tie(/* first= */ second, preposition, /* second= */ first);
    }
  }

  private static final List<Set<String>> OPPOSITE_PARTICLES =
      List.of(Set.of("up", "down"), Set.of("in", "out"));

  private static final String WAY = "(?<way>long|wide|deep|thick|tall|high)\\b";
  private static final Pattern HOW_LARGE = Pattern.compile("(?i)\\bhow " + WAY + " (?:is|are) ");
  private static final Pattern SO_LARGE =
      Pattern.compile("^(?<thing>.*?) (?:is|are) [\\d.,]+ ?\\w+ " + WAY);

  private static final Pattern HOW_LASTING = Pattern.compile("(?i)\\bhow long .* last\\b");
  private static final Pattern TAKING = Pattern.compile("^(?!It |This )(?<thing>.*?) takes? ");

  private static final Pattern WAY_OF =
      Pattern.compile(
          "(?i)\\b(?:((?<!how )to|into|onto)|from|out of|off) ((?:(?!(?:to|from|on|in|at|for|and) )[\\w-]+ ?){1,3})");

  private final Inquiry inquiry;
  private final String heading;
  private final String sentence;
  private final List<Token> asked;
  private final List<Token> said;

  Arrangement(Inquiry inquiry, Statement statement) {
    this.inquiry = inquiry;
    heading = statement.entry().nearestHeading();
    asked = inquiry.question().tokens();
    // "Replace them" is said of what the sentence named before.
    sentence =
        statement.entry().isRow() ? statement.words() : statement.entry().passage().getText();
    said = Tokenizer.tokens(sentence);
  }

  boolean differs() {
    return isTurnedRound()
        || hasOtherParticle()
        || servesAPartOfIt()
        || isOfTheTimeBetween()
        || measuresAnother()
        || timesAnother()
        || goesTheOtherWay();
  }

  /** "Out of bypass" is not answered under "Transfer to bypass". */
  private boolean goesTheOtherWay() {
    Map<String, Boolean> wanted = ways(inquiry.question().text());
    return !wanted.isEmpty()
        && !Maps.difference(wanted, ways(heading)).entriesDiffering().isEmpty();
  }

  /** The stems after "to" or "from", each with whether the way leads to it. */
  private static Map<String, Boolean> ways(String text) {
    Map<String, Boolean> ways = new HashMap<>();
    WAY_OF
        .matcher(text)
        .results()
        .forEach(
            found ->
                Stems.of(found.group(2))
                    .stems()
                    .forEach(stem -> ways.put(stem, found.group(1) != null)));
    return ways;
  }

  /** "A charge takes 6 hours" does not tell how long the battery lasts. */
  private boolean timesAnother() {
    Matcher answer = TAKING.matcher(sentence);
    return HOW_LASTING.matcher(inquiry.question().text()).find()
        && answer.find()
        && !sentence.matches("(?s).*\\blasts?\\b.*")
        && inquiry.keywords().stream()
            .filter(Keyword::names)
            .reduce((earlier, last) -> last)
            .filter(thing -> !thing.isMeantIn(Stems.of(answer.group("thing"))))
            .isPresent();
  }

  /** "New pads are 14 mm thick" tells neither how thick the belt is nor how wide the pads are. */
  private boolean measuresAnother() {
    Matcher question = HOW_LARGE.matcher(inquiry.question().text());
    Matcher answer = SO_LARGE.matcher(sentence);
    if (!question.find() || !answer.find()) {
      return false;
    }
    Stems subject = Stems.of(answer.group("thing"));
    List<Keyword> things = inquiry.keywords().stream().filter(Keyword::names).toList();
    return !sentence.contains(
            question.group("way").toLowerCase(Locale.ROOT).replace("tall", "high"))
        || (!subject.stems().isEmpty()
            && !things.isEmpty()
            && things.stream().noneMatch(thing -> thing.isMeantIn(subject)));
  }

  /** "Water in the oil" for "oil in the water". */
  private boolean isTurnedRound() {
    Set<Tie> stated = ties(said);
    return ties(asked).stream()
        .anyMatch(tie -> stated.contains(tie.turned()) && !stated.contains(tie));
  }

  private static Set<Tie> ties(List<Token> tokens) {
    List<String> words = new ArrayList<>();
    tokens.stream()
        .filter(token -> !Words.isA("determiner", token.word()))
        .forEach(token -> words.add(token.isContent() ? Words.stem(token.word()) : token.word()));
    Set<Tie> ties = new HashSet<>();
    for (int at = 1; at + 1 < words.size(); at++) {
      if (words.get(at).matches("in|into|from|to|before|after|above|below")) {
        ties.add(new Tie(words.get(at - 1), words.get(at), words.get(at + 1)));
      }
    }
    return ties;
  }

  /** "Run-down" for "run-up". */
  private boolean hasOtherParticle() {
    for (int at = 1; at < asked.size(); at++) {
      String particle = asked.get(at).word();
      String stem = Words.stem(asked.get(at - 1).word());
      Set<String> following = new HashSet<>();
      IntStream.range(1, said.size())
          .filter(place -> Words.stem(said.get(place - 1).word()).equals(stem))
          .forEach(place -> following.add(said.get(place).word()));
      if (!following.contains(particle)
          && OPPOSITE_PARTICLES.stream()
              .anyMatch(
                  pair -> pair.contains(particle) && !Collections.disjoint(pair, following))) {
        return true;
      }
    }
    return false;
  }

  /** How often the oil filter is replaced does not tell how often the oil is. */
  private boolean servesAPartOfIt() {
    return inquiry.question().dimension() == Dimension.INTERVAL
        && inquiry.keywords().stream()
            .filter(keyword -> keyword.names() && keyword.qualifier() == null)
            .reduce((earlier, last) -> last)
            .filter(keyword -> standsOnly(keyword, at -> isUnaskedThing(at + 1)))
            .isPresent();
  }

  private boolean isUnaskedThing(int at) {
    return at < said.size()
        && said.get(at).isContent()
        && WordNet.isConcrete(said.get(at).word())
        && !Lexicon.isA("measure", said.get(at).word())
        && Qualifier.at(said, at) == null
        && inquiry.keywords().stream().noneMatch(keyword -> isAt(keyword, at));
  }

  /** The time between cleans is not the time that a clean takes. */
  private boolean isOfTheTimeBetween() {
    return inquiry.question().dimension() == Dimension.DURATION
        && asked.stream().anyMatch(word -> word.word().matches("takes?|lasts?"))
        && inquiry.keywords().stream()
            .anyMatch(
                keyword ->
                    standsOnly(keyword, at -> at > 0 && said.get(at - 1).word().equals("between")));
  }

  private boolean standsOnly(Keyword keyword, IntPredicate place) {
    int[] places = IntStream.range(0, said.size()).filter(at -> isAt(keyword, at)).toArray();
    return places.length > 0 && IntStream.of(places).allMatch(place);
  }

  private boolean isAt(Keyword keyword, int at) {
    return keyword.isMeantIn(Stems.of(List.of(said.get(at))));
  }
}
