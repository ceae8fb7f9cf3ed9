package io.ontostream.core.generation;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Numbers;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordList;
import io.ontostream.core.text.Words;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The gate for prose. A model may arrange the words of its sources and join them with plain
 * English, and may bring no name, number or markup of its own.
 */
public final class Grounding {
  private static final ImmutableListMultimap<String, String> WORDS =
      WordList.read(Grounding.class, "plain-words.txt");
  private static final Set<String> PLAIN = stems(String.join(" ", WORDS.values()));
  private static final Set<String> LOGICAL = Set.copyOf(WORDS.get("logical"));
  private static final CharMatcher PUNCTUATION = CharMatcher.anyOf(" .,;:?'\"()-’‘“”");
  private static final Pattern EXISTS = Pattern.compile("(?i)\\b(at least one|one or more)\\b");

  private static final Pattern MARKUP =
      Pattern.compile("</?\\p{L}[^<>]*>|\\w+://\\S+|www\\.\\S+|]\\(|\\p{C}");

  private static final Pattern AXIOM = Pattern.compile("SubClassOf|EquivalentTo|DisjointWith");
  private static final Pattern NAMED_IN_AN_AXIOM =
      Pattern.compile(
          "(?:SubClassOf|EquivalentTo|DisjointWith|' (?:some|only)):? (?:'([^']+)(?=')|(\\w+))");

  private final String sources;
  private final Set<String> stems;

  public Grounding(Collection<String> sources) {
    this.sources = String.join(" ", sources);
    this.stems = stems(this.sources);
  }

  /** Returns the prose, or rejects it. */
  public String check(String prose) {
    Rejection.unless(!prose.isEmpty(), Outcome.MALFORMED, "The text is empty.");
    Rejection.unless(
        prose
            .chars()
            .allMatch(
                c ->
                    Character.isLetterOrDigit(c)
                        || PUNCTUATION.matches((char) c)
                        || sources.indexOf(c) >= 0),
        Outcome.INVENTED,
        "Write plain text.");
    for (Token token : Tokenizer.tokens(prose)) {
      String stem = Words.stem(token.word());
      Rejection.unless(
          !token.isContent()
              || stems.contains(stem)
              || PLAIN.contains(stem)
              || Negations.denies(token.word()),
          Outcome.INVENTED,
          "\"" + token.word() + "\" is not in the data.");
    }
    return prose;
  }

  /**
   * The same for an opinion, which may bring words of its own, but no markup or address, and no
   * name in an axiom.
   */
  public String plain(String prose) {
    Rejection.unless(!prose.isEmpty(), Outcome.MALFORMED, "The text is empty.");
    Rejection.unless(
        MARKUP.matcher(prose).results().allMatch(found -> sources.contains(found.group())),
        Outcome.INVENTED,
        "Write plain text.");
    if (AXIOM.matcher(prose).find()) {
      for (Matcher named = NAMED_IN_AN_AXIOM.matcher(prose); named.find(); ) {
        String name = named.group(1) == null ? named.group(2) : named.group(1);
        Rejection.unless(
            stems.containsAll(stems(name)),
            Outcome.INVENTED,
            "\"" + name + "\" is not in the data.");
      }
    }
    return prose;
  }

  /** The words and numbers that carry a sentence's logic. Two wordings of one thing share them. */
  public static Set<String> logic(String sentence) {
    String plain = EXISTS.matcher(sentence).replaceAll("a");
    return Stream.concat(
            Tokenizer.tokens(plain).stream().map(Token::word).filter(Grounding::isLogical),
            Numbers.in(plain).stream().map(BigDecimal::toPlainString))
        .collect(toSet());
  }

  /**
   * Whether a rewording has each word of the names that the original has: "part" tells "has a seal
   * as a part" from "is a seal".
   */
  public static boolean keepsNames(String rewording, String original, Stream<String> names) {
    Set<String> lost = Sets.difference(stems(original), stems(rewording));
    return names
        .flatMap(name -> Tokenizer.tokens(name).stream())
        .filter(Token::isContent)
        .noneMatch(token -> lost.contains(Words.stem(token.word())));
  }

  private static boolean isLogical(String word) {
    return LOGICAL.contains(word) || Negations.negates(word);
  }

  public static Set<String> stems(String text) {
    return Tokenizer.tokens(text).stream()
        .filter(token -> !token.isMark())
        .map(token -> Words.stem(token.word()))
        .collect(toSet());
  }

  public static String folded(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
  }

  /** Returns the words, or rejects them unless the source has them verbatim. */
  public static String quoted(String words, String source) {
    Rejection.unless(
        !words.isEmpty()
            && Pattern.compile("(?<![\\p{L}\\p{N}])" + Pattern.quote(words) + "(?![\\p{L}\\p{N}])")
                .matcher(folded(source))
                .find(),
        Outcome.INVENTED,
        "The quote is not in the text.");
    return words;
  }
}
