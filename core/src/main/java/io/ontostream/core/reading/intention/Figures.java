package io.ontostream.core.reading.intention;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers of a tagged text, and the bounds that they may set under each sense. */
final class Figures {
  /** Words that count, but which are no numerals: a text with one is not read by its numerals. */
  private static final Pattern UNREAD =
      Pattern.compile(
          "third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\\d+(rd|th|k|m)|(m|b)illions?"
              + "|dozens|hundreds|thousands");

  /** Bounds that are together less likely than this are not made up to a whole. */
  private static final double ENOUGH = 0.5;

  private static final BigDecimal TWO = BigDecimal.valueOf(2);

  private static final ImmutableSet<BigDecimal> SMALL =
      ImmutableSet.of(BigDecimal.ZERO, BigDecimal.ONE, TWO);

  /** Without a denial or one of these, a bound takes in its own number. */
  private static final Pattern STRICT =
      Pattern.compile(
          "th[ae]n|over|under|above|below|beyond|past|before|after|short|too|exceed\\w*|[<>]");

  /** These leave out the ends of a range. */
  private static final Pattern EXCLUDING =
      Pattern.compile("strictly (in )?between|\\bexclu(sive|ding|ded)\\b|\\bno[nt] ?inclu");

  private static final Pattern PERMITTING_MORE =
      Pattern.compile(
          "\\b(may|can|might|could) (\\w+ ){0,2}(exceed|over|above|beyond|\\w+er than|more than)$");

  /** Without one of these, nothing says that there is just one. */
  private static final Pattern SINGLING =
      Pattern.compile(
          "\\b(one|1|once|two|2|twice|second|single|unique\\w*|sole|lone|solitary|exact\\w*|precise\\w*|more|several|multiple)\\b");

  private record Figure(BigDecimal value, Span span) {}

  /** "Thirty below zero" turns both the number and its bound round. */
  private static final Pattern BELOW_ZERO =
      Pattern.compile("\\b(degrees?|\\d+) (\\S+ )?below (zero|freezing)\\b");

  /** In front of a number, these mean all that the number or range is not. */
  private static final Pattern ALL_BUT =
      Pattern.compile(
          "\\b(outside|out of|other than|(apart|aside|different|differs?) from|except( for)?|(any\\w*|number|value) but|unequal to)"
              + "( (of|the|an?|range|interval|band|from|between))*$");

  /** "Or dearer" is a side that neither the model nor the list of adjectives knows. */
  private static final Pattern UNKNOWN_SIDE =
      Pattern.compile("(\\w+ ){0,2}or (?!(ov|und|few|aft)er)\\w+er( \\W|$)");

  private final Tagging tagging;
  private final List<Figure> figures = new ArrayList<>();

  Figures(Tagging tagging) {
    this.tagging = tagging;
    List<Token> tokens = tagging.tokens();
    List<Token> plain = tokens.stream().map(Figures::withoutPlus).toList();
    int next = 0;
    while (next < tokens.size()) {
      Numerals.Numeral numeral = Numerals.at(plain, next);
      if (numeral != null) {
        BigDecimal value = isSigned(tokens, next) ? numeral.value().negate() : numeral.value();
        figures.add(new Figure(value, new Span(tagging.text(), tokens, next, numeral.last())));
      }
      next = (numeral == null ? next : numeral.last()) + 1;
    }
  }

  /** The intervals that the text may mean under a sense that counts or permits. */
  List<Likely<Interval>> intervals(Sense sense) {
    if (BELOW_ZERO.matcher(Wording.words(tagging.tokens())).find()
        || figures.stream().anyMatch(Figures::isNoPlainBound)) {
      return List.of();
    } else if (sense != Sense.MAY && permitsMore()) {
      return List.of();
    } else if (permitsBareNumber()) {
      return sense == Sense.MAY ? bounds(Role.EQ) : List.of();
    }
    List<Likely<Interval>> found =
        switch (sense) {
          case MIN, NEED -> bounds(Role.GE, Role.GT);
          case MAX -> bounds(Role.LE, Role.LT);
          case EXACT -> bounds(Role.EQ);
          case RANGE -> ranges();
          default -> bounds(Role.GE, Role.GT, Role.LE, Role.LT, Role.EQ);
        };
    if (sense == Sense.MAY) {
      return found;
    } else if (sense == Sense.RANGE
        || !hidesNoNumber()
        || (sense == Sense.EXACT && !SINGLING.matcher(Wording.words(tagging.tokens())).find())) {
      return given(found);
    }
    // "Several" is at least two, and "a unique" or "never a second" is one.
    Interval implied =
        switch (sense) {
          case MAX -> interval(BigDecimal.ONE, Role.LE);
          case EXACT -> interval(BigDecimal.ONE, Role.EQ);
          default -> interval(TWO, Role.GE);
        };
    List<Likely<Interval>> all = new ArrayList<>(found);
    all.add(new Likely<>(implied, noBound(BigDecimal.ZERO)));
    return given(all);
  }

  /**
   * "It is fine to have three" allows a number and bounds nothing, whatever side the model finds.
   * "Can have one" is left to the model, since it often means no more than one.
   */
  private boolean permitsBareNumber() {
    List<Token> tokens = tagging.tokens();
    return figures.size() == 1
        && (figures.get(0).value.compareTo(BigDecimal.ONE) != 0 || has("approval"))
        && (has("permission") || has("approval"))
        && !has("limit")
        && !Negations.anyIn(tokens)
        && tokens.stream().noneMatch(word -> STRICT.matcher(word.word()).matches());
  }

  private static boolean isNoPlainBound(Figure figure) {
    return ALL_BUT.matcher(Wording.words(figure.span.before(5))).find()
        || UNKNOWN_SIDE.matcher(Wording.words(figure.span.after(5))).lookingAt();
  }

  /** "May exceed 120" demands nothing. */
  private boolean permitsMore() {
    return figures.size() == 1
        && PERMITTING_MORE.matcher(Wording.words(figures.get(0).span.before(5))).find()
        && !Negations.anyIn(tagging.tokens())
        && tagging.tokens().stream().noneMatch(word -> word.word().equals("only"));
  }

  private boolean has(String role) {
    return tagging.tokens().stream().anyMatch(token -> Words.isA(role, token.word()));
  }

  /** The sense says that one of them is meant, so they share what the roles left to other sides. */
  private static List<Likely<Interval>> given(List<Likely<Interval>> possible) {
    return Likely.shares(Lists.transform(possible, one -> one.times(1 / ENOUGH)));
  }

  /** The probability that no number above a floor bounds anything. */
  double noBound(BigDecimal floor) {
    return figures.stream()
        .filter(figure -> figure.value.compareTo(floor) > 0)
        .mapToDouble(figure -> 1 - chance(figure, Role.GE, Role.GT, Role.LE, Role.LT, Role.EQ))
        .min()
        .orElse(1);
  }

  /** Whether a number above one stands right in front of the words, and so must count them. */
  boolean counts(Span words) {
    return figures.stream()
        .anyMatch(
            figure ->
                figure.span.last() + 1 == words.first()
                    && figure.value.compareTo(BigDecimal.ONE) > 0);
  }

  /** Whether a clause is little more than a count above one, which is no end of the interval. */
  boolean opensWithAnother(Span clause, @Nullable Interval interval) {
    return Likeness.content(clause.tokens()).size() <= 2
        && figures.stream()
            .filter(
                figure ->
                    figure.span.overlaps(clause) && figure.value.compareTo(BigDecimal.ONE) > 0)
            .filter(
                figure ->
                    (figure.span.first() - clause.first() <= 2
                            && !Character.isDigit(figure.span.written().charAt(0)))
                        || figure.span.first() == clause.first())
            .anyMatch(
                figure ->
                    interval == null
                        || Stream.of(interval.lower(), interval.upper())
                            .noneMatch(
                                end ->
                                    end != null
                                        && end.value()
                                                .subtract(figure.value)
                                                .abs()
                                                .compareTo(
                                                    interval.isPoint()
                                                        ? BigDecimal.ZERO
                                                        : BigDecimal.ONE)
                                            <= 0));
  }

  private boolean hidesNoNumber() {
    return tagging.of(Remark.VALUE) < ENOUGH
        && figures.stream().allMatch(figure -> SMALL.contains(figure.value))
        && tagging.tokens().stream()
            .noneMatch(token -> UNREAD.matcher(token.word()).matches() || isOddNumber(token));
  }

  /** The tokenizer keeps "2+" whole, as it does "C++". */
  private static Token withoutPlus(Token token) {
    String word =
        token.isMark() ? token.word() : CharMatcher.is('+').trimTrailingFrom(token.word());
    return new Token(word, token.lemma(), token.start(), token.end(), token.joint());
  }

  private static boolean isOddNumber(Token token) {
    return Character.isDigit(token.word().charAt(0))
        && Numerals.at(List.of(withoutPlus(token)), 0) == null;
  }

  private List<Likely<Interval>> bounds(Role... roles) {
    List<Likely<Interval>> found = new ArrayList<>();
    for (Figure figure : figures) {
      List<Token> tokens = tagging.tokens();
      int next = figure.span.last() + 1;
      // "Two million" and "1.5 thousand" go on where the numeral ends.
      if (next == tokens.size()
          || !(UNREAD.matcher(tokens.get(next).word()).matches()
              || Set.of("thousand", "hundred", "dozen").contains(tokens.get(next).word()))) {
        for (Role role : roles) {
          found.add(
              new Likely<>(interval(figure.value, worded(figure, role)), chance(figure, role)));
        }
      }
    }
    return Likely.shares(found);
  }

  /** The model's lesser doubt whether "three or more" leaves out three is settled by the words. */
  private Role worded(Figure figure, Role role) {
    Role inclusive = role == Role.GT ? Role.GE : role == Role.LT ? Role.LE : role;
    List<Token> tokens = tagging.tokens();
    return chance(figure, inclusive) > chance(figure, role)
            && !Negations.anyIn(tokens)
            && tokens.stream().noneMatch(word -> STRICT.matcher(word.word()).matches())
        ? inclusive
        : role;
  }

  private List<Likely<Interval>> ranges() {
    // "Two or six" is a choice, and not all that lies between.
    for (int at = 1; at < figures.size(); at++) {
      Figure one = figures.get(at - 1);
      Figure other = figures.get(at);
      if (Wording.words(one.span.upTo(other.span)).equals("or")
          && other.value.subtract(one.value).abs().compareTo(BigDecimal.ONE) > 0) {
        return List.of();
      }
    }
    boolean excludes = EXCLUDING.matcher(Wording.words(tagging.tokens())).find();
    List<Likely<Interval>> uppers = bounds(Role.LE, Role.LT);
    return Likely.ranked(
        bounds(Role.GE, Role.GT).stream()
            .flatMap(lower -> uppers.stream().map(upper -> both(lower, upper)))
            .filter(range -> range.value().upper() != null && !range.value().isPoint())
            .filter(range -> !excludes || !range.value().isClosed()));
  }

  private static Likely<Interval> both(Likely<Interval> lower, Likely<Interval> upper) {
    return upper.map(lower.value()::completedBy).times(lower.probability());
  }

  /** Of "half a dozen", the last word bears the role. */
  private double chance(Figure figure, Role... roles) {
    return IntStream.rangeClosed(figure.span.first(), figure.span.last())
        .mapToDouble(token -> Stream.of(roles).mapToDouble(role -> tagging.of(token, role)).sum())
        .max()
        .orElse(0);
  }

  private static Interval interval(BigDecimal value, Role role) {
    return switch (role) {
      case GE, GT -> Interval.from(value, role == Role.GT);
      case LE, LT -> Interval.upTo(value, role == Role.LT);
      default -> Interval.between(value, value);
    };
  }

  /** "-18" after a space; the tokenizer keeps no hyphen that joins two words. */
  private static boolean isSigned(List<Token> tokens, int at) {
    if (at == 0) {
      return false;
    }
    Token before = tokens.get(at - 1);
    return before.word().equals("minus")
        || ("-−".contains(before.word()) && before.end() == tokens.get(at).start());
  }
}
