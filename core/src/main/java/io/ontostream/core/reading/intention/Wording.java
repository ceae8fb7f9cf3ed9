package io.ontostream.core.reading.intention;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The words of a text that name a rule's terms.
 *
 * @param subjects several for "pumps and fans"; none where the text leaves its subject unsaid
 * @param fillers several for "a seal or a gasket"; none for "every pump is driven"
 * @param strays other words that were taken for a filler
 */
record Wording(
    String text, List<Span> subjects, List<Span> verbs, List<Span> fillers, List<Span> strays) {
  private static final Pattern COPULA =
      Pattern.compile(
          "((?:is|are) defined as (?:an? |any )?|is (?:an?|any) |are )((?:\\w+ ){1,3}?)(?:that|which|who|whose|with) ");

  private static final Pattern WHATEVER =
      Pattern.compile("(what|who)ever |(any|every)(thing|one|body) (that|which|who) ");
  private static final Pattern PREDICATING = Pattern.compile("\\b((is|as|be) an?|are)$");
  private static final Pattern BOTH_WAYS =
      Pattern.compile(
          "^only|\\b(no|not|if and only|exactly those|precisely those|defin\\w+|call\\w*)\\b");

  private static final Pattern JUDGING =
      Pattern.compile("((?!only\\b|and\\b)\\w+ ){1,4}(if|when|whenever) (it|they|its|their) ");

  private static final Pattern DEED = Pattern.compile("(\\w+ ){0,3}(be|is|are) \\w{3,}ed( \\W)?");

  private static final Pattern DEMANDING =
      Pattern.compile(
          "\\b(mandatory|compulsory|obligatory|(is|are) required(?! to))\\b|\\b(has|have) an? (\\w+ ){1,3}(,|;|and (it|that|this)) ");
  private static final Pattern HEDGING =
      Pattern.compile("\\b(may|can|might|could|if|when|optional\\w*)\\b");

  List<Token> tokens() {
    return Tokenizer.tokens(text);
  }

  List<Token> verb() {
    return verbs.stream().flatMap(span -> span.tokens().stream()).toList();
  }

  /** The "omits" of "every show omits three songs", where the model marked no verb. */
  List<Token> unmarkedVerb() {
    return subjects.stream()
        .limit(1)
        .filter(subject -> subject.first() <= 1 && !marks(subject.last() + 1))
        .flatMap(subject -> subject.after(1).stream())
        .filter(
            word ->
                word.isContent()
                    && WordNet.verb(word.word()).isPresent()
                    && !WordNet.isNoun(word.word()))
        .toList();
  }

  /** The "near" of "every hut is near a stove", where nothing else links the two. */
  Optional<Token> placing() {
    return subjects.stream()
        .limit(1)
        .map(subject -> subject.after(3))
        .filter(rest -> words(rest).matches("(is|are) (?!a |an |the |at |of |with )\\w+ .*"))
        .map(rest -> rest.get(1))
        .filter(word -> Words.isA("preposition", word.word()) || word.word().matches("near|inside"))
        .findFirst();
  }

  Stream<Span> spans() {
    return Stream.of(subjects, verbs, fillers).flatMap(List::stream);
  }

  /** Whether a token is one of these words. */
  boolean marks(int token) {
    return spans().anyMatch(span -> span.first() <= token && token <= span.last());
  }

  /** The "machine" of "a pump is a machine that ...", if the text has that form. */
  Optional<Span> genus() {
    if (subjects.size() != 1) {
      return Optional.empty();
    }
    int next = subjects.get(0).last() + 1;
    Matcher copula = COPULA.matcher(words(tokens().subList(next, tokens().size())));
    if (!copula.lookingAt()) {
      return Optional.empty();
    }
    int first = next + CharMatcher.is(' ').countIn(copula.group(1));
    Span genus =
        new Span(text, tokens(), first, first + CharMatcher.is(' ').countIn(copula.group(2)) - 1);
    return Optional.of(genus)
        .filter(span -> span.tokens().get(0).isContent() && spans().noneMatch(span::overlaps));
  }

  /** "Whatever has gills is a fish" says what makes a fish, and nothing of every fish. */
  boolean isConverse() {
    return subjects.stream()
            .limit(1)
            .anyMatch(
                subject ->
                    PREDICATING.matcher(words(subject.before(3))).find()
                        && subject.after(subject.all().size()).stream().allMatch(Token::isMark))
        && !BOTH_WAYS.matcher(words(tokens())).find();
  }

  /** In "a ring is invalid if it has a clasp", the clasp is no demand on rings. */
  boolean judgesOnACondition() {
    return subjects.stream()
            .limit(1)
            .anyMatch(
                subject -> JUDGING.matcher(words(subject.after(subject.all().size()))).lookingAt())
        && !BOTH_WAYS.matcher(words(tokens())).find();
  }

  /** "Has a weight, which is below 90" says that there is a value, apart from what it is. */
  boolean demandsAValue() {
    String words = words(tokens());
    Matcher demand = DEMANDING.matcher(words);
    return demand.find() && isPlain(words.substring(0, demand.end()));
  }

  /** "Has a horn, but never more than two" sets a least number besides the most. */
  boolean demandsOneFirst() {
    return fillers.stream()
        .limit(1)
        .anyMatch(
            filler ->
                words(filler.before(1)).matches("an?")
                    && words(filler.after(2)).matches("(, |; )?(but|and|though|yet)\\b.*")
                    && isPlain(words(filler.before(filler.first()))));
  }

  private static boolean isPlain(String words) {
    return !HEDGING.matcher(words).find() && !Negations.anyIn(Tokenizer.tokens(words));
  }

  /** Whether its one word for a value is a participle, as in "every van must be insured". */
  boolean namesADeedAlone() {
    return subjects.stream()
        .anyMatch(subject -> DEED.matcher(words(subject.after(subject.all().size()))).matches());
  }

  /** In "whatever feeds a pump is a tank", the opening word stands for the filler. */
  boolean opensWithFiller() {
    return !subjects.isEmpty()
        && !verbs.isEmpty()
        && verbs.get(0).last() < subjects.get(0).first()
        && fillers.stream().anyMatch(filler -> filler.first() > subjects.get(0).last())
        && WHATEVER.matcher(words(tokens())).lookingAt();
  }

  static String words(List<Token> tokens) {
    return tokens.stream().map(Token::word).collect(joining(" "));
  }
}
