package io.ontostream.core.reading.intention;

import io.ontostream.core.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether the words around a name make it the subject of a rule or its filler. Word order says
 * little, for "four guards watch each stage" is a rule about stages; what is counted says much.
 */
final class Roles {
  /** The word that opens a noun phrase. */
  enum Governor {
    EVERY,
    FIGURE,
    /** "some", "only", "without" and the like, which single out a filler. */
    QUANTIFIER,
    NO,
    ARTICLE,
    NONE
  }

  private static final int LONGEST_REACH = 4;

  private final Prose prose;
  private final Map<Spot, Double> asSubject = new HashMap<>();
  private final Map<Spot, Double> asFiller = new HashMap<>();

  Roles(Prose prose) {
    this.prose = prose;
  }

  /** The index of the word that opens the spot's noun phrase, or of whatever else precedes it. */
  private int opener(Spot spot) {
    int index = spot.first() - 1;
    while (index >= 0 && spot.first() - index < LONGEST_REACH && isModifier(index)) {
      index--;
    }
    return index;
  }

  private boolean isModifier(int index) {
    boolean partitive =
        prose.word(index).equals("of")
            && TurnsOfPhrase.PARTITIVE.has(index > 0 ? prose.symbol(index - 1) : "");
    return prose.figureAt(index) == null
        && (partitive || (prose.token(index).isContent() && governor(index) == Governor.NONE));
  }

  boolean countsSomething() {
    return prose.figures().stream().anyMatch(figure -> !figure.vague() && !figure.isOne());
  }

  /** "The fee of such an auction is 0". */
  boolean isGivenNumber(Spot spot) {
    return prose.figures().stream()
        .anyMatch(
            figure ->
                figure.first() > spot.last()
                    && prose.clause(figure.first()) == prose.clause(spot.last())
                    && prose.word(figure.first() - 1).matches("is|be|of|at|to"));
  }

  Prose.@Nullable Figure figure(Spot spot) {
    int opener = opener(spot);
    // "Two of the pumps", "three of its valves".
    boolean ofThe =
        prose.word(opener - 1).equals("of") && Words.isA("determiner", prose.word(opener));
    return prose.figureAt(ofThe ? opener - 2 : opener);
  }

  Governor governor(Spot spot) {
    int opener = opener(spot);
    if (figure(spot) != null) {
      return Governor.FIGURE;
    }
    Governor governor = governor(opener);
    for (int i = opener - 1; governor == Governor.ARTICLE && i >= opener - 2; i--) {
      // "All of our pumps", "without a seal".
      governor = governor(i) == Governor.NONE ? governor : governor(i);
      if (!prose.word(i).equals("of")) {
        break;
      }
    }
    return governor;
  }

  private Governor governor(int index) {
    return switch (prose.word(index)) {
      case "each", "every", "all", "any", "per" -> Governor.EVERY;
      case "some",
          "only",
          "exclusively",
          "solely",
          "without",
          "except",
          "either",
          "than",
          "whatever",
          "whichever" ->
          Governor.QUANTIFIER;
      case "no", "never" -> Governor.NO;
      case "a", "an", "the", "our", "its", "their", "my" -> Governor.ARTICLE;
      default -> Governor.NONE;
    };
  }

  double asSubject(Spot spot) {
    return asSubject.computeIfAbsent(spot, this::subjectScore);
  }

  double asFiller(Spot spot) {
    return asFiller.computeIfAbsent(spot, this::fillerScore);
  }

  private double subjectScore(Spot spot) {
    Prose.Figure figure = figure(spot);
    double role =
        switch (governor(spot)) {
          case EVERY -> isNegated(spot) || isNarrowed(spot) ? 0.2 : 1;
          case NO ->
              prose.word(opener(spot)).equals("no")
                      && opensClause(opener(spot))
                      && !prose.word(spot.last() + 1).matches("[,.;]?")
                  ? 0.9
                  : -0.5;
          case FIGURE -> figure != null && figure.bare() && figure.isOne() ? -0.1 : -1.3;
          case QUANTIFIER -> -0.8;
          case ARTICLE, NONE ->
              hasFigureAfter(spot) ? 0.8 : isTopic(spot) || isComplement(spot) ? 0.45 : 0;
        };
    return weighed(spot, isSingledOut(spot) ? Math.min(role, -0.6) : isDefined(spot) ? 1.2 : role);
  }

  private double fillerScore(Spot spot) {
    Prose.Figure figure = figure(spot);
    double role =
        switch (governor(spot)) {
          case EVERY -> isNegated(spot) ? 0 : -0.7;
          case NO -> -0.3;
          case FIGURE ->
              figure != null && (figure.vague() || (figure.bare() && figure.isOne())) ? 0.4 : 1;
          case QUANTIFIER -> 0.7;
          case ARTICLE, NONE ->
              opensText(spot)
                      || (opensClause(opener(spot) + 1)
                          && opener(spot) >= 0
                          && prose.sentence(spot.first()) == 0)
                  ? -0.45
                  : isComplement(spot) || isHad(spot) ? 0.3 : 0;
        };
    return weighed(spot, isSingledOut(spot) ? Math.max(role, 0.6) : isDefined(spot) ? -0.6 : role);
  }

  /** "There is a seal", "the number of seals", "seals are the only thing that ...". */
  private boolean isSingledOut(Spot spot) {
    return TurnsOfPhrase.SINGLED_OUT.isIn(around(spot));
  }

  /** "... counts as a quartet". */
  private boolean isDefined(Spot spot) {
    return TurnsOfPhrase.DEFINED.isIn(around(spot));
  }

  private List<String> around(Spot spot) {
    Stream<String> before =
        IntStream.range(Math.max(0, spot.first() - 6), spot.first()).mapToObj(prose::symbol);
    Stream<String> after =
        IntStream.range(spot.last() + 1, Math.min(prose.size(), spot.last() + 6))
            .mapToObj(prose::symbol);
    return Stream.of(before, Stream.of(TurnsOfPhrase.THIS), after)
        .flatMap(Function.identity())
        .toList();
  }

  /** What two spots gain by standing together, the subject first. */
  double together(Spot subject, Spot filler) {
    double together = prose.sentence(subject.first()) == prose.sentence(filler.first()) ? 0.4 : 0;
    together += prose.clause(subject.first()) == prose.clause(filler.first()) ? 0.2 : 0;
    boolean possesses =
        (prose.word(opener(subject) - 1).equals("of")
                || (prose.word(opener(subject) - 1).matches("on|in|at")
                    && prose.word(opener(filler)).equals("the")))
            && opener(subject) - filler.last() <= 3
            && filler.last() < subject.first();
    together += possesses ? 0.7 : subject.first() < filler.first() ? 0.25 : 0;
    return together * Math.min(1, Math.min(subject.score(), filler.score()) / Spot.NAMED);
  }

  private double weighed(Spot spot, double role) {
    double standing =
        switch (prose.role(spot.first())) {
          case MAIN -> prose.isPremise(spot.first()) ? -0.35 : 0;
          case REASON -> -0.5;
          case CONTRAST -> -0.9;
        };
    standing -= TurnsOfPhrase.ASIDE.isIn(around(spot)) ? 0.8 : 0;
    double late = -0.12 * Math.min(2, prose.sentence(spot.first()));
    return spot.score() + (role + standing + late) * Math.min(1, spot.score() / Spot.NAMED);
  }

  /** It opens its clause, perhaps after a preposition: "in a trial", "for private tours". */
  private boolean isTopic(Spot spot) {
    int opener = opener(spot);
    int start = governor(opener) == Governor.ARTICLE ? opener : opener + 1;
    return opensClause(start)
        || prose.word(start - 1).matches("that|if|for")
        || (Words.isA("preposition", prose.word(start - 1)) && opensClause(start - 1));
  }

  /** "A crew takes two of them": the name before the verb has that many. */
  private boolean hasFigureAfter(Spot spot) {
    Prose.Figure figure = prose.figureAt(spot.last() + 2);
    return figure != null
        && !figure.vague()
        && prose.word(spot.last() + 1).matches("has|have|\\p{L}{3,}s")
        && !prose.word(spot.last() + 1).equals("was");
  }

  private boolean isHad(Spot spot) {
    int opener = opener(spot);
    return prose
        .symbol(governor(opener) == Governor.ARTICLE ? opener - 1 : opener)
        .matches("has|with");
  }

  private boolean opensText(Spot spot) {
    return opener(spot) < 0 || (opener(spot) == 0 && governor(0) == Governor.ARTICLE);
  }

  /**
   * "... must be a plant" gives the kind of a value, and "... counts as a quartet" the class
   * defined.
   */
  boolean isComplement(Spot spot) {
    int opener = opener(spot);
    int before = governor(opener) == Governor.ARTICLE ? opener - 1 : opener;
    return prose.word(before).matches("is|are|be|as")
        && spot.first() - opener <= 2
        && !prose.word(before - 1).equals("there");
  }

  /** "Any ensemble with four musicians" is no rule about every ensemble. */
  private boolean isNarrowed(Spot spot) {
    return prose.word(spot.last() + 1).matches("with|that|which|who|having");
  }

  private boolean opensClause(int index) {
    return index <= 0
        || prose.clause(index - 1) != prose.clause(index)
        || (index > 1
            && prose.clause(index - 2) != prose.clause(index)
            && !prose.token(index - 1).isContent())
        || (prose.word(index - 2).equals("there") && Words.isA("auxiliary", prose.word(index - 1)));
  }

  private boolean isNegated(Spot spot) {
    return !prose.negatorsBefore(spot.first()).isEmpty()
        && prose.word(opener(spot)).matches("any|every|all");
  }
}
