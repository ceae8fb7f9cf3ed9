package io.ontostream.core.language;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether a scene asserts a filler or a number, or rules it out. */
final class Polarity {
  private final Scene scene;
  private final Prose prose;
  private final Frame frame;
  private final Roles roles;

  Polarity(Scene scene) {
    this.scene = scene;
    this.prose = scene.prose();
    this.frame = scene.frame();
    this.roles = scene.roles();
  }

  /**
   * Whether the number or name at an index is ruled out. Two denials cancel: "no flight without a
   * pilot", "an order without a product makes no sense".
   */
  boolean isDenied(int index) {
    List<String> before = prose.negatorsBefore(index);
    if (before.equals(List.of("without")) || before.equals(List.of("unless"))) {
      return !scene.saysOf(index, Wording.DENIED_TWICE);
    }
    if (before.size() == 1 && scene.clauseSays(index, Wording.CONDITION)) {
      // "If no dye is applied, it is no colouring."
      return !scene.saysOf(index, Wording.DENIED_TWICE);
    }
    return before.isEmpty()
        ? scene.saysOf(index, Wording.REJECTED) && !scene.saysOf(index, Wording.NOT_OMITTED)
        : before.size() % 2 == 1 && !scene.saysOf(index, Wording.POINTLESS);
  }

  /** "No meat", "never any meat": a denial that cannot be a misreading of something else. */
  boolean isBluntlyDenied(Spot spot) {
    long denials =
        IntStream.range(0, prose.size())
            .filter(
                i ->
                    prose.sentence(i) == prose.sentence(spot.first())
                        && Wording.NEGATOR.has(prose.symbol(i)))
            .count();
    return roles.governor(spot) == Roles.Governor.NO
        || roles.governor(spot) == Roles.Governor.EVERY
        || (denials == 1 && scene.saysOf(spot.first(), Wording.FORBIDDEN));
  }

  /** Whether the rule is first stated with no "only" or "may", so that closure comes on top. */
  boolean assertsBeforeClosing() {
    int end = frame.filler().spots().stream().mapToInt(Spot::last).max().orElse(0);
    int firstMention =
        IntStream.range(0, end)
            .filter(i -> scene.isFiller(i) && scene.isInRule(i))
            .findFirst()
            .orElse(end);
    int cut = frame.filler().spots().size() > 1 ? end : firstMention;
    List<String> opening = scene.symbols(i -> i <= cut && scene.isInRule(i), -1);
    boolean goesOn =
        IntStream.range(cut, prose.size())
            .anyMatch(i -> prose.word(i).matches("and|but|,|\\.|;") && i < prose.size() - 2);
    return goesOn
        && opening.contains(Wording.SUBJECT)
        && prose.negatorsBefore(cut).isEmpty()
        && Stream.of(Wording.CLOSED, Wording.PERMITS, Wording.CONDITION)
            .noneMatch(wording -> wording.isIn(opening))
        && !ruleEndsWithOnly(cut);
  }

  private boolean ruleEndsWithOnly(int filler) {
    return IntStream.rangeClosed(filler + 1, filler + 4)
        .takeWhile(i -> !prose.word(i).matches("and|but|,|\\."))
        .anyMatch(i -> prose.word(i).matches("only|alone|exclusively|solely|purely|other|except"));
  }
}
