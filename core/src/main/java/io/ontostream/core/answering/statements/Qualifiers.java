package io.ontostream.core.answering.statements;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a statement's qualifiers agree with a question's. */
public final class Qualifiers {

  private static final Pattern RUNNING =
      Pattern.compile(
          "(?i)^(?!.*\\b(?:can|may)\\b).*\\b(?:(?:run|operat|work|sit)\\w* at|(?:running|operating) (?:pressure|speed)"
              + "|at what .* it (?:run|operate|work)|is it at)\\b");

  private final Question question;
  private final List<Keyword> keywords;
  private final ManualIndex index;
  private final Set<Qualifier> asked = new HashSet<>();
  private final Map<Qualifier, String> words = new HashMap<>();

  public Qualifiers(Inquiry inquiry, ManualIndex index) {
    this.index = index;
    question = inquiry.question();
    keywords = inquiry.keywords();
    for (Keyword keyword : inquiry.keywords()) {
      Qualifier qualifier = keyword.qualifier();
      if (qualifier != null && counts(qualifier)) {
        asked.add(qualifier);
        words.putIfAbsent(qualifier, keyword.token().word());
      }
    }
    // What it runs at is its normal figure, unless another is asked for.
    if (isFigure()
        && RUNNING.matcher(question.text()).find()
        && !question.has("limit")
        && !question.has("setting")
        && asked.stream().noneMatch(qualifier -> qualifier.isSide() || qualifier.isLevel())) {
      asked.add(Qualifier.NORMAL);
      words.put(Qualifier.NORMAL, "normal");
    }
    // "How hot can it get" asks for a bound, though "how hot is it" does not.
    List<Token> focus = question.focus();
    String degree = question.asking().equals("how") && !focus.isEmpty() ? focus.get(0).word() : "";
    if (question.text().matches("(?i).*\\b(?:can|may)\\b.*")
        && (Lexicon.isA("too-high", degree) || Lexicon.isA("too-low", degree))) {
      Qualifier side = Lexicon.isA("too-high", degree) ? Qualifier.UPPER : Qualifier.LOWER;
      asked.add(side);
      words.put(side, "how " + degree);
    }
  }

  /** The word of the question that the statement goes against, or lacks where it must have it. */
  public Optional<String> disagreement(Statement statement) {
    for (Qualifier qualifier : asked) {
      if (!agrees(qualifier, statement) || isOtherTrouble(qualifier, statement)) {
        return Optional.of(requireNonNull(words.get(qualifier)));
      }
    }
    if (!isFigure()) {
      return Optional.empty();
    }
    // The pressure of a test is not that at which the unit runs.
    if (isOfUnaskedService(statement)) {
      for (Qualifier running : List.of(Qualifier.NORMAL, Qualifier.OPERATION)) {
        if (asked.contains(running) && !statement.qualifiers().get(0).contains(running)) {
          return Optional.of(requireNonNull(words.get(running)));
        }
      }
    }
    return question.has("limit")
            && statement.has(Qualifier.NORMAL)
            && !asked.contains(Qualifier.NORMAL)
        ? Optional.of("limit")
        : Optional.empty();
  }

  /** Whether the statement has the opposite of a qualifier, which no paraphrase can excuse. */
  public boolean isContradictedBy(Statement statement) {
    Set<Qualifier> own = statement.qualifiers().get(0);
    return isFigure()
        && asked.stream()
            .anyMatch(
                qualifier ->
                    !qualifier.isService()
                        && !agrees(qualifier, statement)
                        && own.stream().anyMatch(qualifier::excludes));
  }

  /** Whether it is a design, alarm or trip figure, and the question asks for no limit at all. */
  boolean isUnaskedLimit(Statement statement) {
    return isFigure()
        && !question.forEvent()
        && !question.has("limit")
        && asked.stream().noneMatch(Qualifier::isLevel)
        && statement.qualifiers().get(0).stream()
            .anyMatch(
                own ->
                    own.equals(Qualifier.ALARM)
                        || own.equals(Qualifier.TRIP)
                        // What is "rated" is simply the unit's figure.
                        || (own.equals(Qualifier.DESIGN)
                            && Stems.of(statement.words()).has("design")));
  }

  boolean areAsked() {
    return !asked.isEmpty();
  }

  /** Whether the statement has this qualifier, in whatever words. */
  boolean isMet(Qualifier qualifier, Statement statement) {
    return counts(qualifier)
        && ((qualifier.isSide() || qualifier.isLevel())
            ? agrees(qualifier, statement)
            : statement.has(qualifier));
  }

  /** How many bounds and levels the statement has that nobody asked for. */
  int unasked(Statement statement) {
    boolean bounded = statement.on("side").size() == 1;
    boolean levelled = !statement.on("level").isEmpty() && !statement.has(Qualifier.NORMAL);
    boolean levelAsked =
        asked.stream()
            .anyMatch(qualifier -> qualifier.isLevel() && !qualifier.equals(Qualifier.NORMAL));
    boolean sideAsked = asked.stream().anyMatch(Qualifier::isSide) || question.has("limit");
    boolean stored =
        !statement.on("use").isEmpty()
            && !statement.has(Qualifier.OPERATION)
            && asked.stream().noneMatch(qualifier -> qualifier.axis().equals("use"));
    return !isFigure()
        ? 0
        : (bounded && !sideAsked && !levelAsked ? 1 : 0)
            + (levelled && !levelAsked ? 1 : 0)
            + (stored || isOfUnaskedService(statement) ? 1 : 0);
  }

  /** "The test pressure", "the cleaning temperature". */
  private boolean isOfUnaskedService(Statement statement) {
    List<Token> said = Tokenizer.tokens(statement.words());
    return IntStream.range(1, said.size())
        .filter(at -> Dimension.askedBy(said.get(at).word()) != null)
        .filter(at -> Dimension.askedBy(said.get(at).word()) != Dimension.INTERVAL)
        .mapToObj(at -> Qualifier.at(said, at - 1))
        .anyMatch(before -> before != null && before.isService() && !asked.contains(before));
  }

  private boolean agrees(Qualifier qualifier, Statement statement) {
    Set<Qualifier> said = statement.on(qualifier.axis());
    if (!Collections.disjoint(said, asked)) {
      return true;
    } else if (said.isEmpty()
        && !isFigure()
        && Stems.of(statement.words()).has(Words.stem(words.getOrDefault(qualifier, "")))) {
      return true;
    } else if (said.isEmpty()
        && !isFigure()
        && qualifier.isSide()
        && Kinds.has(statement.words(), qualifier.equals(Qualifier.UPPER) ? "above" : "below")) {
      return Kinds.has(statement.words(), "supposing");
    } else if (qualifier.equals(Qualifier.NORMAL)) {
      return said.isEmpty() && statement.on("side").size() != 1 && !statement.relieves();
    } else if (qualifier.equals(Qualifier.TRIP)) {
      return said.isEmpty() && statement.has(Qualifier.STOP) && statement.on("side").size() == 1;
    } else if (qualifier.equals(Qualifier.UPPER) && !isFigure()) {
      // A table of troubles lists "vibration", and means too much of it.
      return said.isEmpty() && Rows.advises(statement.entry()) && hasWhatIsHigh(statement);
    } else if (qualifier.isSide() || qualifier.isLevel()) {
      return false;
    }
    return said.isEmpty()
        || (!isFigure()
            && statement.qualifiers().stream().anyMatch(layer -> layer.contains(qualifier))
            && !isHeadedAgainst(qualifier, statement));
  }

  /** "Liquid in suction line" is not about a high suction pressure. */
  private boolean hasWhatIsHigh(Statement statement) {
    Stems own = Stems.of(statement.words());
    return keywords.stream()
        .filter(keyword -> keyword.qualifier() == null)
        .filter(keyword -> Dimension.askedBy(keyword.token().word()) != null)
        .allMatch(keyword -> keyword.isMeantIn(own));
  }

  /** Advice for too little does not answer for too much, nor "overheated" for a high level. */
  private boolean isOtherTrouble(Qualifier side, Statement statement) {
    if (isFigure() || !side.isSide()) {
      return false;
    }
    Set<Dimension> named =
        question.tokens().stream()
            .filter(token -> question.qualifier(token) == null)
            .flatMap(token -> Stream.ofNullable(Dimension.askedBy(token.word())))
            .collect(toSet());
    List<String> telling =
        Tokenizer.tokens(statement.words()).stream()
            .map(Token::word)
            .filter(side.wordings()::contains)
            .toList();
    return isOfOtherQuantity(side, statement)
        || Conditions.isForOtherSide(side, statement.entry(), index)
        || (Kinds.has(question.text(), "supposing") && Conditions.isOnlyLimit(side, statement))
        || (!named.isEmpty()
            && !telling.isEmpty()
            && telling.stream()
                .map(Qualifiers::quantityIn)
                .allMatch(own -> own != null && !named.contains(own)));
  }

  /** Oil that is too cold is not "oil level low". */
  private boolean isOfOtherQuantity(Qualifier side, Statement statement) {
    Dimension implied = Dimension.askedBy(words.getOrDefault(side, ""));
    Set<Dimension> said =
        Tokenizer.tokens(statement.words()).stream()
            .map(Token::word)
            .filter(word -> !word.matches("high|low"))
            .flatMap(word -> Stream.of(Dimension.askedBy(word), quantityIn(word)))
            .filter(Objects::nonNull)
            .collect(toSet());
    return (implied == Dimension.TEMPERATURE || implied == Dimension.SPEED)
        && Rows.advises(statement.entry())
        && !said.isEmpty()
        && !said.contains(implied);
  }

  /** The pressure of "overpressure". */
  private static @Nullable Dimension quantityIn(String word) {
    return word.startsWith("overheat")
        ? Dimension.TEMPERATURE
        : word.matches("(?:over|under).+")
            ? Dimension.askedBy(word.replaceFirst("over|under", ""))
            : null;
  }

  /** The steps of "Starting" may say "stop", and still do not tell how to stop. */
  private boolean isHeadedAgainst(Qualifier qualifier, Statement statement) {
    Set<Qualifier> heading = Qualifier.in(statement.entry().nearestHeading());
    return question.wanted() == Wanted.METHOD
        && !heading.contains(qualifier)
        && heading.stream().anyMatch(qualifier::excludes);
  }

  /** Levels and services tell figures apart. Elsewhere "alarm" and "check" are ordinary words. */
  private boolean counts(Qualifier qualifier) {
    return (isFigure() && !(qualifier.isLevel() && question.dimension() == Dimension.INTERVAL))
        || !(qualifier.isLevel()
            || qualifier.axis().equals("use")
            || (qualifier.isService() && question.wanted() != Wanted.CONDITION));
  }

  private boolean isFigure() {
    return question.wanted() == Wanted.AMOUNT;
  }
}
