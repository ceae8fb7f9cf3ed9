package io.ontostream.core.query.read;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Lists;
import io.ontostream.core.text.Grades;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Recent;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordList;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words of a question, and what each does for its form. A place outside it has no word. */
public final class Asked {
  private static final ImmutableListMultimap<String, String> CUES =
      WordList.read(Asked.class, "cues.txt");
  private static final Set<String> KEPT_MARKS = Set.of(",", "<", ">", "=");
  private static final Set<String> BE = Set.of("is", "are", "was", "were", "be", "been", "being");

  private static final Recent<String, Set<String>> HEADINGS = new Recent<>(12);

  private final String text;
  private final List<Token> tokens;
  private final List<Set<String>> headings;
  private final Map<String, Boolean> echoed = new HashMap<>();

  public Asked(String text) {
    this.text = text;
    this.tokens =
        withPlainAnds(
            Tokenizer.split(text).stream()
                .filter(token -> !token.isMark() || KEPT_MARKS.contains(token.word()))
                .toList());
    headings = tokens.stream().map(token -> headings(token.word())).toList();
  }

  /** "As well as" is "and". */
  private static List<Token> withPlainAnds(List<Token> written) {
    List<Token> tokens = new ArrayList<>(written);
    for (String joint : cues("and")) {
      List<String> words = Splitter.on(' ').splitToList(joint);
      int at;
      while ((at = Collections.indexOfSubList(Lists.transform(tokens, Token::word), words)) >= 0) {
        List<Token> run = tokens.subList(at, at + words.size());
        Token and =
            new Token(
                "and", "and", run.get(0).start(), run.get(run.size() - 1).end(), Token.Joint.NONE);
        run.clear();
        run.add(and);
      }
    }
    return List.copyOf(tokens);
  }

  /** The entries under a heading of cues.txt. */
  public static List<String> cues(String heading) {
    return CUES.get(heading);
  }

  public String text() {
    return text;
  }

  public List<Token> tokens() {
    return tokens;
  }

  public int size() {
    return tokens.size();
  }

  public String word(int at) {
    return at < 0 || at >= size() ? "" : tokens.get(at).word();
  }

  public String words(int from, int to) {
    return IntStream.range(from, to).mapToObj(this::word).collect(joining(" "));
  }

  public boolean is(int at, String... words) {
    return Arrays.asList(words).contains(word(at));
  }

  /** Whether the word, in some form, is under a heading of cues.txt. */
  public boolean cues(int at, String heading) {
    return at >= 0 && at < size() && headings.get(at).contains(heading);
  }

  private static Set<String> headings(String word) {
    return HEADINGS.get(
        word,
        key ->
            CUES.entries().stream()
                .filter(cue -> isFormOf(key, cue.getValue()))
                .map(Map.Entry::getKey)
                .collect(toSet()));
  }

  private static boolean isFormOf(String word, String entry) {
    return word.equals(entry)
        || (!Words.isFunctionWord(word)
            && !Words.isFunctionWord(entry)
            && Words.lemma(entry).equals(Words.lemma(word)))
        || (Words.looksLikeVerb(word)
            && !Words.looksLikeVerb(entry)
            && Words.stem(entry).equals(Words.stem(word))
            // "Founded" is no form of the "found" that comes from "find".
            && WordNet.verbs(entry).size() <= 1);
  }

  public boolean anyCues(int from, int to, String heading) {
    return IntStream.range(from, to).anyMatch(at -> cues(at, heading));
  }

  public boolean isA(int at, String wordClass) {
    return Words.isA(wordClass, word(at));
  }

  public boolean isBe(int at) {
    return BE.contains(word(at));
  }

  public boolean denies(int at) {
    return Negations.denies(word(at));
  }

  public boolean isAnd(int at) {
    return is(at, "and", ",")
        || (is(at, "but") && denies(isA(at + 1, "auxiliary") ? at + 2 : at + 1));
  }

  /** Whether "but not" or "and no" starts here. */
  boolean contrasts(int at) {
    return isAnd(at) && is(at + 1, "not", "no", "neither", "never");
  }

  public boolean has(String... words) {
    return IntStream.range(0, size()).anyMatch(at -> is(at, words));
  }

  /** "Can you list the pumps" takes no yes. */
  public boolean takesYes() {
    return isA(0, "auxiliary") && !(is(1, "you", "i") && cues(is(2, "please") ? 3 : 2, "request"));
  }

  /** Whether it asks of named things if just this is so, which no looser link can bear out. */
  boolean isClaim() {
    return takesYes() && !is(1, "there", "we", "you", "i", "any", "some");
  }

  /** Whether a reading must account for the word, unless it is a bland one. */
  public boolean tells(int at) {
    return !word(at).isEmpty()
        && !isAnd(at)
        && !denies(at)
        && (!Words.isFunctionWord(word(at)) || cues(at, "weighty"));
  }

  /** Whether the word can be passed over at either end of a question. */
  public boolean isIdle(int at) {
    return !denies(at) && (!tells(at) || cues(at, "bland"));
  }

  /** Whether the word gives a question its form, and so needs no name in the graph. */
  public boolean isFormal(int at) {
    return Stream.of(
                "kinds",
                "request",
                "graph",
                "weighty",
                "attributes",
                "total",
                "average",
                "relating",
                "owning",
                "owned",
                "placed",
                "most",
                "least",
                "except",
                "counting")
            .anyMatch(heading -> cues(at, heading))
        || (Character.isDigit(word(at).charAt(0)) && tokens.get(at).joint() == Token.Joint.NONE)
        || is(at, "same", "many", "much", "more", "less", "fewer")
        || Grades.plain(word(at)).isPresent();
  }

  /** "David's". */
  boolean isPossessive(int at) {
    return text.substring(tokens.get(at).start()).matches("(?s)[^\\s'’]+['’]s\\b.*");
  }

  public boolean isPlural(int at) {
    String word = word(at);
    return Words.isPlural(word)
        || (word.endsWith("s") && !Words.isFunctionWord(word) && !WordNet.isWord(word));
  }

  /** Whether some word of the question is this one of a name, or starts with its short form. */
  boolean echoes(String nameWord) {
    return echoed.computeIfAbsent(
        nameWord,
        key ->
            IntStream.range(0, size()).anyMatch(at -> tells(at) && Likeness.spells(word(at), key)));
  }
}
