package io.ontostream.core.reading.intention;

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
    if (before.equals(List.of("unless")) || before.contains("until")) {
      return false;
    }
    if (before.equals(List.of("without"))) {
      return !scene.saysOf(index, TurnsOfPhrase.DENIED_TWICE);
    }
    if (before.size() == 1 && scene.clauseSays(index, TurnsOfPhrase.CONDITION)) {
      // "If no dye is applied, it is no colouring."
      return !scene.saysOf(index, TurnsOfPhrase.DENIED_TWICE);
    }
    return before.isEmpty()
        ? scene.saysOf(index, TurnsOfPhrase.REJECTED)
            && !scene.saysOf(index, TurnsOfPhrase.NOT_OMITTED)
        : before.size() % 2 == 1 && !scene.saysOf(index, TurnsOfPhrase.POINTLESS);
  }

  /** "No meat", "never any meat": a denial that cannot be a misreading of something else. */
  boolean isBluntlyDenied(Spot spot) {
    long denials =
        IntStream.range(0, prose.size())
            .filter(
                i ->
                    prose.sentence(i) == prose.sentence(spot.first())
                        && TurnsOfPhrase.NEGATOR.has(prose.symbol(i)))
            .count();
    return roles.governor(spot) == Roles.Governor.NO
        || roles.governor(spot) == Roles.Governor.EVERY
        || (denials == 1 && scene.saysOf(spot.first(), TurnsOfPhrase.FORBIDDEN));
  }

  /** Whether the filler is barred in words that would otherwise pass for a closure or a demand. */
  boolean isRuledOut() {
    return isExcepted()
        || (scene.says(TurnsOfPhrase.RULED_OUT)
            && !prose.negatorsBefore(frame.anchor()).contains("not"));
  }

  /** "Anything but bleach" rules the filler out, where "not anything but" admits it alone. */
  private boolean isExcepted() {
    return scene.says(TurnsOfPhrase.ALL_BUT)
        && IntStream.range(0, prose.size())
            .filter(i -> prose.word(i).matches("but|except"))
            .noneMatch(i -> scene.clauseSays(i, TurnsOfPhrase.DENIAL));
  }

  /** Whether the rule is also stated with no "only" or "may", so that closure comes on top. */
  boolean assertsBesideClosing() {
    boolean goesOn = IntStream.range(1, prose.size()).anyMatch(this::startsStatement);
    return goesOn
        && statements()
            .anyMatch(
                symbols ->
                    symbols.contains(TurnsOfPhrase.SUBJECT)
                        && symbols.stream().noneMatch(TurnsOfPhrase.NEGATOR::has)
                        && Stream.of(
                                TurnsOfPhrase.CLOSED,
                                TurnsOfPhrase.CLOSED_AFTER,
                                TurnsOfPhrase.PERMITS,
                                TurnsOfPhrase.PURPOSE,
                                TurnsOfPhrase.CONDITION)
                            .noneMatch(wording -> wording.isIn(symbols)));
  }

  /** "It may hold paper", "it is meant for paper": the filler is offered, and not demanded. */
  boolean onlyPermits() {
    return statements()
        .findFirst()
        .map(symbols -> TurnsOfPhrase.PERMITS.isIn(symbols) || TurnsOfPhrase.PURPOSE.isIn(symbols))
        .orElseGet(() -> scene.ruleSays(TurnsOfPhrase.PERMITS));
  }

  /** Each stretch between commas and conjunctions that names the filler. */
  private Stream<List<String>> statements() {
    int[] starts =
        IntStream.rangeClosed(0, prose.size())
            .filter(i -> i == 0 || i == prose.size() || startsStatement(i))
            .toArray();
    return IntStream.range(1, starts.length)
        .filter(k -> prose.role(starts[k - 1]) == Prose.Role.MAIN)
        .mapToObj(k -> scene.symbols(i -> starts[k - 1] <= i && i < starts[k], -1))
        .filter(symbols -> symbols.contains(TurnsOfPhrase.FILLER));
  }

  private boolean startsStatement(int index) {
    List<Spot> members = frame.filler().spots();
    boolean inList =
        !members.isEmpty()
            && members.get(0).first() < index
            && index <= members.get(members.size() - 1).first();
    return !inList
        && (prose.clause(index) != prose.clause(index - 1) || prose.word(index).equals("and"));
  }
}
