package io.ontostream.core.answering.statements;

import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.Keyword.Role;
import io.ontostream.core.answering.search.Manual;
import io.ontostream.core.answering.statements.Signals.OfStatement;
import io.ontostream.core.answering.statements.Signals.OfWord;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.WordNet;
import io.ontostream.events.PassageKind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A statement that might answer a question. Exact rules turn it away where an identifier, a
 * qualifier, the dimension or its kind is wrong, and {@link Confidence} judges the rest.
 */
public final class Candidate {
  /** Beyond this many, further anchors or extras tell nothing more. */
  private static final double ENOUGH = 3;

  private final Reading reading;
  private final Inquiry inquiry;
  private final Hit hit;
  private final Statement statement;
  private final Standing standing;

  private final Accounting accounting;
  private final Phrases phrases;
  private final Paraphrases paraphrases;
  private final List<Integer> loose;

  Candidate(Reading reading, Hit hit, Statement statement, Standing standing) {
    this.reading = reading;
    this.hit = hit;
    this.statement = statement;
    this.standing = standing;

    inquiry = reading.inquiry();
    accounting = new Accounting(reading, statement);
    phrases = new Phrases(statement.words(), inquiry.keywords());
    paraphrases = new Paraphrases(reading, statement, accounting, phrases);
    loose = accounting.loose();
  }

  public Match match() {
    String objection = objection();
    List<String> unread = isCodes() ? List.of() : words(loose);
    double odds = objection.isEmpty() ? Confidence.FITTED.odds(signals()) : 0;
    double covered =
        accounting.share((keyword, support) -> support.isExact() || keyword.role() == Role.LIGHT);
    double echoed = accounting.share((keyword, support) -> support.isExact());
    return new Match(
        statement, standing, covered, echoed, unread, modifiers(), extras(), odds, objection);
  }

  /** Whether the rules leave it to its signals. */
  public boolean isOpen() {
    return !isCodes() && objection().isEmpty();
  }

  public Signals signals() {
    return new Signals(ofStatement(), loose.stream().map(this::ofWord).toList());
  }

  /** Whether it is the row or section of a code whose meaning or remedy is asked for. */
  private boolean isCodes() {
    return inquiry.explained().contains(hit.entry()) && !inquiry.asks(Wanted.AMOUNT);
  }

  private String objection() {
    if (isCodes()) {
      return lacks(
          inquiry.keywords().stream()
              .filter(this::isOtherEquipment)
              .map(keyword -> keyword.token().word())
              .toList());
    }
    for (String identifier : inquiry.identifiers()) {
      if (!inquiry.explained().contains(hit.entry())
          && !reading.identifies(identifier, statement)) {
        return lacks(List.of(identifier));
      }
    }
    List<Integer> fatal = paraphrases.inexcusable();
    if (!fatal.isEmpty()) {
      return lacks(words(fatal));
    } else if (inquiry.asks(Wanted.AMOUNT)
        && accounting.anchors() == 0
        && words(loose).stream().filter(word -> word.matches("\\p{L}{2,}")).count() > 1) {
      // One name may be put in other words, but not all that the figure is for.
      return lacks(words(loose));
    } else if (!accounting.isOfDimension()
        || (!loose.isEmpty() && Conditions.isOnlyScope(inquiry, statement))
        || (accounting.isOnlyByUnit() && loose.isEmpty() && !isOfTheUnit())
        || isOfItsOwnSubject()
        || (accounting.anchors() > 0 && phrases.describesAnother(statement.figure()))) {
      return "its figure is for something else";
    } else if (statement.figure() == null && accounting.isOnlyBySide()) {
      return "it is about something else";
    } else if (Kinds.isUnspecified(inquiry, phrases) && accounting.anchors() <= 1) {
      return "it does not say which";
    } else if (standing == Standing.GENERAL && accounting.anchors() == 0) {
      // "Minimum flow" in a general document is some other thing's.
      return "it is not about this unit";
    } else if (reading.qualifiers().isUnaskedLimit(statement) && !isAskedOtherwise()) {
      return "its figure is a limit that was not asked for";
    } else if (Procedures.isForAnotherTask(reading, statement)) {
      return "it is about another task";
    } else if (Symptoms.isOpposite(reading, statement)) {
      return "it is about the opposite trouble";
    }
    if (new Arrangement(inquiry, statement).differs()) {
      return "its words are put together to say something else";
    }
    String otherCase = Conditions.objection(inquiry, statement);
    if (!otherCase.isEmpty()) {
      return otherCase;
    }
    return reading
        .qualifiers()
        .disagreement(statement)
        .map(word -> lacks(List.of(word)))
        .orElseGet(() -> Kinds.objection(inquiry, statement));
  }

  /** Under "Removing the basket", "lift off the cover (280 kg)" gives no figure of the basket. */
  private boolean isOfItsOwnSubject() {
    Stems own = Stems.of(statement.words());
    return statement.figure() != null
        && hit.entry().passage().getKind() == PassageKind.STEP
        && phrases.namesOtherThing()
        && inquiry.keywords().stream()
            .filter(
                keyword ->
                    keyword.names()
                        && keyword.qualifier() == null
                        && Dimension.askedBy(keyword.token().word()) == null)
            .noneMatch(keyword -> keyword.isMeantIn(own));
  }

  /** A question may pick a limit without naming its level: "when does the low oil switch open". */
  private boolean isAskedOtherwise() {
    return loose.isEmpty()
        && (accounting.anchors() > 1
            || inquiry.question().has("setting")
            || inquiry.keywords().stream()
                .map(Keyword::qualifier)
                .anyMatch(one -> one != null && (one.isSide() || one.isEvent())));
  }

  /** Whether it has a qualifier that was asked for, or speaks of nothing but the unit itself. */
  private boolean isOfTheUnit() {
    Stems topic = reading.scope().topic(hit.entry().manual());
    return reading.qualifiers().areAsked()
        || (inquiry.question().forEvent() && statement.relieves())
        || Stems.of(statement.words()).stems().stream().limit(1).anyMatch(topic::has);
  }

  /** "Boiler E04" is not answered from a manual that never speaks of a boiler. */
  private boolean isOtherEquipment(Keyword keyword) {
    Manual manual = hit.entry().manual();
    boolean equipment =
        inquiry.named().stream().anyMatch(name -> name.covers(keyword.token()))
            || reading.scope().manuals().stream()
                .anyMatch(other -> keyword.isIn(reading.scope().topic(other)));
    return keyword.names()
        && !Lexicon.isA("code", keyword.token().lemma())
        && reading.scope().subject().units().isEmpty()
        && equipment
        && !keyword.isMeantIn(reading.scope().topic(manual))
        && keyword.forms().stream()
            .noneMatch(
                form -> reading.index().vocabulary(manual).containsAll(form.wording().stems()));
  }

  private Set<String> modifiers() {
    return statement.figure() == null ? Set.of() : phrases.modifiers(hit.entry().isRow());
  }

  /** "... and stops at 38 °C" is said of the fan with which the sentence opens. */
  private boolean leansOnAnotherThing() {
    return statement.figure() != null
        && !hit.entry().isRow()
        && !phrases.namesAnything()
        && new Phrases(statement.shared(), inquiry.keywords()).namesOthers();
  }

  private int extras() {
    return reading.qualifiers().unasked(statement)
        + modifiers().size()
        + ((accounting.isOnlyByUnit() && phrases.namesOthers()) || leansOnAnotherThing() ? 1 : 0);
  }

  private Map<OfStatement, Double> ofStatement() {
    Map<OfStatement, Double> signals = new EnumMap<>(OfStatement.class);
    for (OfStatement signal : OfStatement.values()) {
      signals.put(
          signal,
          switch (signal) {
            case ALWAYS -> 1.0;
            case FIGURE -> one(inquiry.asks(Wanted.AMOUNT));
            case MEANING -> Vectors.cosine(inquiry.embedding().whole(), hit.passage());
            case EXACT -> one(loose.isEmpty());
            case SAID ->
                accounting.share(
                    (keyword, support) ->
                        keyword.names() && keyword.isMeantIn(Stems.of(statement.words())));
            case LIGHT_UNSAID ->
                accounting.share(
                    (keyword, support) -> keyword.role() == Role.LIGHT && !support.isExact());
            case ANCHORS -> Math.min(1, accounting.anchors() / ENOUGH);
            case TOGETHER -> phrases.together();
            case EXTRAS -> Math.min(1, extras() / ENOUGH);
            case HEADED -> Kinds.headed(inquiry, hit.entry());
            case SUITS -> one(Kinds.suits(inquiry, statement));
            case UNSUITED -> one(Kinds.isUnsuited(inquiry, statement));
            case UNSPECIFIED -> one(Kinds.isUnspecified(inquiry, phrases));
            case GENERAL -> one(standing == Standing.GENERAL);
          });
    }
    return signals;
  }

  private Map<OfWord, Double> ofWord(int i) {
    Keyword keyword = inquiry.keywords().get(i);
    String word = keyword.token().word();
    boolean figure = inquiry.asks(Wanted.AMOUNT);
    boolean verb = inquiry.question().isVerb(keyword.token());
    boolean concrete = !verb && WordNet.isConcrete(word);
    Map<OfWord, Double> signals = new EnumMap<>(OfWord.class);
    for (OfWord signal : OfWord.values()) {
      signals.put(
          signal,
          switch (signal) {
            case ALWAYS -> 1.0;
            case FIGURE -> one(figure);
            case WEIGHT -> keyword.weight();
            case LIKENESS -> hit.likeness().get(i);
            case KIN -> one(paraphrases.isAkin(word));
            case NEARBY -> one(accounting.support(i) == Support.NEARBY);
            case IN_USE -> one(paraphrases.isInUse(i));
            case CONCRETE -> one(concrete);

            case VERB -> one(verb);
            case VAGUE_VERB -> verb ? Math.log10(Math.max(1, WordNet.verbSenses(word))) : 0.0;
            case MEASURE -> one(Dimension.askedBy(word) != null);
            case SERVICE -> one(keyword.isService());
            case DESCRIBING -> one(!verb && WordNet.isWord(word) && !WordNet.isNoun(word));
            case ESSENTIAL -> one(keyword.role() == Role.ESSENTIAL);
            case CORROBORATED -> Math.min(1, accounting.anchors() / (ENOUGH + 1));
            case DISPLACED -> one(phrases.displaces(i));
          });
    }
    return signals;
  }

  private List<String> words(List<Integer> keywords) {
    return keywords.stream().map(i -> inquiry.keywords().get(i).token().word()).distinct().toList();
  }

  private String lacks(List<String> words) {
    return Match.lacks(words, hit.entry());
  }

  private static double one(boolean holds) {
    return holds ? 1 : 0;
  }
}
