package io.ontostream.core.answering.statements;

import com.google.common.collect.Iterables;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.Keyword.Role;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a question's words stand in a statement, and what else stands in their phrases. */
final class Phrases {
  /** How many words may part the two of a compound: "temperature of the thrust bearing". */
  private static final int REACH = 3;

  private static final Pattern ATTACHED = Pattern.compile("(?i)\\b(?:to|with|into|using) an? $");

  private final String text;
  private final List<Keyword> keywords;
  private final List<Token> tokens = new ArrayList<>();

  /** Whether each content word follows the one before it directly. */
  private final BitSet joined = new BitSet();

  private final BitSet asked = new BitSet();
  private final BitSet named = new BitSet();
  private final List<BitSet> places = new ArrayList<>();

  Phrases(String text, List<Keyword> keywords) {
    this.text = text;
    this.keywords = keywords;
    List<Identifier> identifiers = Identifiers.in(text);
    boolean adjoins = false;
    for (Token token : Tokenizer.tokens(text)) {
      if (token.isContent()) {
        joined.set(tokens.size(), adjoins);
        named.set(
            tokens.size(),
            identifiers.stream()
                .anyMatch(name -> name.start() <= token.start() && token.start() < name.end()));
        tokens.add(token);
      }
      adjoins = token.isContent();
    }
    List<String> stems = Stems.of(tokens).stems();
    for (Keyword keyword : keywords) {
      BitSet at = new BitSet();
      IntStream.range(0, stems.size()).filter(i -> keyword.isAt(stems, i)).forEach(at::set);
      places.add(at);
      asked.or(at);
    }
  }

  /**
   * Whether the statement has the next word of the question's compound, but under another name:
   * "discharge temperature" for "oil temperature", though it speaks of oil further on.
   */
  boolean displaces(int keyword) {
    if (!isCompound(keyword)) {
      return false;
    }
    BitSet heads = places.get(keyword + 1);
    BitSet own = places.get(keyword);
    return !heads.isEmpty()
        && heads.stream()
            .allMatch(
                head ->
                    joined.get(head)
                        && (isOther(head - 1)
                            || (!asked.get(head - 1)
                                && joined.get(head - 1)
                                && !asked.get(head - 2)
                                && !tokens.get(head - 2).word().matches("\\d.*")
                                && Lexicon.isA("light", tokens.get(head - 1).word())))
                        && own.stream().noneMatch(at -> isWith(at, head)));
  }

  /** In "fit the hose to a 20 mm tap" the figure is the tap's, whatever is asked of the hose. */
  boolean describesAnother(Statement.@Nullable Figure figure) {
    int start = figure == null ? -1 : text.indexOf(figure.text());
    if (figure == null || start < 0 || !ATTACHED.matcher(text.substring(0, start)).find()) {
      return false;
    }
    int end = start + figure.text().length();
    int noun = Iterables.indexOf(tokens, token -> token.start() == end + 1);
    return noun >= 0
        && IntStream.range(noun, joined.nextClearBit(noun + 1)).allMatch(this::isOther);
  }

  /** Whether it has any word for a thing, asked about or not. */
  boolean namesAnything() {
    return tokens.stream().anyMatch(word -> word.word().length() > 2 && isThing(word.word()));
  }

  boolean namesOtherThing() {
    return IntStream.range(0, tokens.size())
        .anyMatch(at -> isOther(at) && isThing(tokens.get(at).word()));
  }

  /** Whether it names anything that the question does not. */
  boolean namesOthers() {
    return IntStream.range(0, tokens.size()).anyMatch(this::isOther);
  }

  /** Whether the statement says which one the keyword is. */
  boolean specifies(int keyword) {
    if (places.get(keyword).isEmpty()) {
      return true;
    }
    return places.get(keyword).stream()
        .anyMatch(
            at -> {
              boolean leads = joined.get(at + 1);
              String rest = text.substring(tokens.get(at).end());
              return leads
                  ? Lexicon.isA("sort", tokens.get(at + 1).word()) || named.get(at + 1)
                  : IntStream.range(joined.previousClearBit(at), at)
                          .anyMatch(
                              i ->
                                  named.get(i)
                                      || (isOther(i)
                                          && (WordNet.isNoun(tokens.get(i).word())
                                              || !WordNet.isWord(tokens.get(i).word())))
                                      || Character.isDigit(tokens.get(i).word().charAt(0)))
                      || rest.matches(
                          "(?i) ?(?:[:;=(](?! ?[\\d.]+ ?\\p{L}{1,6}\\b(?!-))|is\\b|are\\b|(?:must|should|shall) be\\b|of\\b).*|.*\\b(?:with|use|using)\\b.*");
            });
  }

  /**
   * The words that narrow a phrase of the question further: "bearing" for "maximum temperature".
   */
  Set<String> modifiers(boolean inRow) {
    BitSet found = new BitSet();
    for (int k = 0; k < keywords.size(); k++) {
      if (keywords.get(k).role() == Role.LIGHT) {
        continue;
      }
      for (int at : places.get(k).stream().toArray()) {
        for (int i = at; joined.get(i) && isOther(i - 1); i--) {
          found.set(i - 1);
        }
        // In a sentence, the next word may be its verb.
        for (int i = at + 1;
            joined.get(i) && isOther(i) && (inRow || isThing(tokens.get(i).word()));
            i++) {
          found.set(i);
        }
      }
    }
    return found.stream().mapToObj(at -> tokens.get(at).lemma()).collect(Collectors.toSet());
  }

  private static boolean isThing(String word) {
    return WordNet.isConcrete(word) && !(word.endsWith("s") && WordNet.verb(word).isPresent());
  }

  /** The share of the question's neighbouring words that are neighbours here too. */
  double together() {
    int pairs = 0;
    for (int k = 1; k < keywords.size(); k++) {
      BitSet before = places.get(k - 1);
      pairs += places.get(k).stream().anyMatch(at -> at > 0 && before.get(at - 1)) ? 1 : 0;
    }
    return (double) pairs / Math.max(2, keywords.size() - 1);
  }

  boolean isCompound(int keyword) {
    return keyword + 1 < keywords.size()
        && keywords.get(keyword + 1).token().start() == keywords.get(keyword).token().end() + 1;
  }

  /** In front within the phrase, or close behind. */
  private boolean isWith(int at, int head) {
    return at < head ? joined.nextClearBit(at + 1) > head || head - at <= 2 : at - head <= REACH;
  }

  /** "Head" is a unit in "30 m head", and a name in "the head pulley". */
  private boolean isUnit(int index) {
    String word = tokens.get(index).word();
    return Dimension.BY_UNIT.containsKey(word)
        && (!joined.get(index + 1)
            || (joined.get(index) && isFigure(index - 1))
            || !WordNet.isConcrete(word));
  }

  private boolean isFigure(int index) {
    String word = tokens.get(index).word();
    return Character.isDigit(word.charAt(0)) || Dimension.BY_UNIT.containsKey(word);
  }

  /** A word that names something, and that the question does not have. */
  private boolean isOther(int index) {
    String word = tokens.get(index).word();
    Qualifier qualifier = Qualifier.at(tokens, index);
    return !asked.get(index)
        && !named.get(index)
        && Character.isLetter(word.charAt(0))
        && !word.matches(".*[^e]ed|.*[^p]ly")
        && (qualifier == null
            || !(qualifier.isSide() || qualifier.isLevel() || qualifier.isService()))
        && !isUnit(index)
        && Stream.of(
                "light", "setting", "measure", "verb", "requiring", "above", "below", "condition")
            .noneMatch(kind -> Lexicon.isA(kind, word));
  }
}
