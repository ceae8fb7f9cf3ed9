package io.ontostream.core.reading.intention;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.Restriction.Kind;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.intention.Counting.Count;
import io.ontostream.core.reading.intention.Counting.Manner;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLDatatype;

/**
 * The restrictions that an intention's wording can mean, the likeliest first. English leaves some
 * things open ("needs two pilots" may allow a third), and the author's axioms may settle those.
 */
final class IntendedRestrictions {
  private final Scene scene;
  private final Frame frame;
  private final Restriction some;
  private final Restriction only;
  private final List<Restriction> stated;
  private final boolean repeatsRange;

  IntendedRestrictions(Scene scene, ToldIndex outline) {
    this.scene = scene;
    this.frame = scene.frame();
    this.some = Restriction.some(frame.property(), frame.filler().type());
    this.only = Restriction.only(frame.property(), frame.filler().type());
    this.repeatsRange =
        outline.ranges(frame.property()).stream()
            .anyMatch(range -> outline.isA(range.type(), frame.filler().type()));
    this.stated =
        outline.conditions(frame.subject(), frame.property()).stream()
            .map(Condition::restriction)
            .toList();
  }

  List<List<Restriction>> all() {
    List<List<Restriction>> senses = byWording();
    // An "only" that repeats the range holds anyway, and so must not acquit as a second choice.
    boolean idle = repeatsRange && !stated.contains(only) && !senses.get(0).equals(List.of(only));
    return senses.stream().filter(sense -> !(idle && sense.equals(List.of(only)))).toList();
  }

  private List<List<Restriction>> byWording() {
    if (scene.polarity().isRuledOut() && Counting.of(scene, frame.filler().spots()).isEmpty()) {
      return List.of(List.of(some.with(Kind.MAX, 0)));
    }
    if (frame.filler().type() instanceof OWLDatatype type
        && type.isBoolean()
        && Counting.of(scene, frame.filler().spots()).isEmpty()) {
      return flagged();
    }
    Optional<Count> count = Counting.of(scene, frame.filler().spots());
    if (count.isPresent() && Measures.isValueBound(scene, count.get())) {
      return BoundSenses.of(scene, count.get().interval(), count.get().manner() == Manner.DENIED);
    }
    if (count.isEmpty()
        && ValueBounds.isNumeric(frame.filler().type())
        && (scene.says(TurnsOfPhrase.POSITIVE) || scene.says(TurnsOfPhrase.NOT_NEGATIVE))) {
      return BoundSenses.of(
          scene,
          Interval.from(BigDecimal.ZERO, scene.says(TurnsOfPhrase.POSITIVE)),
          scene.says(TurnsOfPhrase.NOT_NEGATIVE));
    }
    if (frame.filler().joint() && !isExclusion()) {
      return closed(jointly(), count.isPresent());
    }
    if (count.isPresent()) {
      return closed(counted(some, count.get()), true);
    }
    if (isExclusion()) {
      List<Restriction> none = List.of(some.with(Kind.MAX, 0));
      boolean blunt = frame.filler().spots().stream().anyMatch(scene.polarity()::isBluntlyDenied);
      return blunt ? List.of(none) : List.of(none, List.of(some), List.of(only));
    }
    return isClosed() ? closed(List.of(List.of(some)), false) : plain();
  }

  /** "Is vaccinated", "the flag is set to false". Having the flag at all is a weaker reading. */
  private List<List<Restriction>> flagged() {
    boolean value =
        !(scene.says(TurnsOfPhrase.FALSE) || (!scene.says(TurnsOfPhrase.TRUE) && isExclusion()));
    Restriction set = some.with(FACTORY.getOWLDataOneOf(FACTORY.getOWLLiteral(value)));
    List<List<Restriction>> valued = List.of(List.of(set), List.of(only.with(set.filler())));
    return scene.says(TurnsOfPhrase.TRUE) != scene.says(TurnsOfPhrase.FALSE)
        ? valued
        : scene.says(TurnsOfPhrase.WHETHER) ? concat(plain(), valued) : concat(valued, plain());
  }

  private boolean isExclusion() {
    boolean denied =
        frame.filler().spots().isEmpty()
            ? scene.says(TurnsOfPhrase.VACANT)
                && !scene.isOptional()
                && !scene.says(TurnsOfPhrase.NEEDS_ONE)
            : scene.polarity().isDenied(frame.anchor());
    return denied && !scene.says(TurnsOfPhrase.CLOSED);
  }

  private boolean isClosed() {
    return !(frame.filler().type() instanceof OWLDatatype)
        && (scene.says(TurnsOfPhrase.CLOSED) || scene.says(TurnsOfPhrase.CLOSED_AFTER))
        && (scene.says(TurnsOfPhrase.CLOSED_OUTRIGHT) || !scene.says(TurnsOfPhrase.OTHER_VALUES));
  }

  /** No number, and no word for "only". */
  private List<List<Restriction>> plain() {
    List<Restriction> one = List.of(some.with(Kind.EXACTLY, 1));
    List<Restriction> atMostOne = List.of(some.with(Kind.MAX, 1));
    if (scene.ruleSays(TurnsOfPhrase.NOT_ALONE)) {
      return List.of(List.of(some.with(Kind.MIN, 2)), List.of(some));
    }
    if (scene.says(TurnsOfPhrase.SINGLE) || scene.says(TurnsOfPhrase.NO_MORE)) {
      return List.of(one, atMostOne, List.of(some));
    }
    boolean exists = scene.says(TurnsOfPhrase.EXISTS);
    if (scene.says(TurnsOfPhrase.OTHER_VALUES) && !scene.isOptional()) {
      return List.of(List.of(some), one);
    }
    boolean conditional = scene.isOptional() && scene.ruleSays(TurnsOfPhrase.CONDITION);
    if (!exists
        && (conditional
            || scene.ruleSays(TurnsOfPhrase.OPTIONAL)
            || scene.polarity().onlyPermits())) {
      return scene.isOptional()
          ? List.of(List.of(only), atMostOne)
          : List.of(List.of(only), List.of(some), atMostOne, one);
    }
    if (!exists && scene.says(TurnsOfPhrase.TYPED)) {
      return scene.isOptional()
          ? List.of(List.of(only), List.of(some))
          : List.of(List.of(some), List.of(only), one);
    }
    if (scene.says(TurnsOfPhrase.MORE_ALLOWED)) {
      return List.of(List.of(some), List.of(some.with(Kind.MIN, 1)));
    }
    // "Holds oil, never diesel" may be said by closure, or left to disjointness.
    boolean excludesOthers =
        scene.otherValues().stream().anyMatch(spot -> scene.polarity().isDenied(spot.first()));
    return excludesOthers ? List.of(List.of(some, only)) : List.of(List.of(some), one);
  }

  /** "Two pianists and a singer": each member with its own count. */
  private List<List<Restriction>> jointly() {
    List<Restriction> each = new ArrayList<>();
    List<Restriction> loosely = new ArrayList<>();
    for (Spot member : frame.filler().spots()) {
      Restriction restriction = some.with(member.entity().asOWLClass());
      List<List<Restriction>> senses =
          Counting.of(scene, List.of(member))
              .filter(count -> count.figure().equals(scene.roles().figure(member)))
              .map(count -> counted(restriction, count))
              .orElse(List.of(List.of(restriction), List.of(restriction.with(Kind.EXACTLY, 1))));
      each.addAll(senses.get(0));
      loosely.addAll(senses.get(Math.min(1, senses.size() - 1)));
    }
    List<List<Restriction>> senses = new ArrayList<>(List.of(each, loosely));
    // "At most three books and films" may count them together.
    Counting.of(scene, frame.filler().spots())
        .ifPresent(count -> senses.addAll(counted(some, count)));
    return senses;
  }

  private List<List<Restriction>> counted(Restriction base, Count count) {
    Quantity quantity = count.interval().quantity();
    int number = quantity.min();
    List<Restriction> exactly = between(base, number, number);
    List<Restriction> atLeast = between(base, number, Quantity.ANY);
    List<Restriction> atMost = between(base, 0, number);
    boolean permits = scene.clauseSays(count.figure().first(), TurnsOfPhrase.PERMITS);
    boolean exists = scene.says(TurnsOfPhrase.EXISTS) || scene.says(TurnsOfPhrase.NO_FEWER);
    if (count.manner() == Manner.VAGUE) {
      return List.of(atLeast, List.of(base));
    }
    if (!count.interval().isPoint()) {
      List<Restriction> literal = between(base, number, quantity.max());
      List<Restriction> withOne = between(base, 1, quantity.max());
      if (number > 0 || quantity.max() == 0 || scene.isOptional()) {
        return List.of(literal);
      }
      // "Has an owner, and never two" says that there is one.
      boolean saysOne =
          count.manner() == Manner.DENIED
              && !scene.isInRule(count.figure().first())
              && !scene.ruleSays(TurnsOfPhrase.PERMITS);
      if (scene.says(TurnsOfPhrase.NEEDS_ONE)) {
        return List.of(withOne);
      }
      return saysOne
          ? List.of(withOne, literal)
          : count.manner() == Manner.DENIED ? List.of(literal, withOne) : List.of(literal);
    }
    boolean stressed =
        scene.prose().word(count.figure().first()).matches("exactly|precisely|exact")
            || scene.says(TurnsOfPhrase.NO_FEWER);
    if (stressed || number == 0) {
      return scene.ruleSays(TurnsOfPhrase.OPTIONAL) ? List.of(atMost, exactly) : List.of(exactly);
    }
    if (scene.isOptional() || scene.says(TurnsOfPhrase.FEWER_ALLOWED)) {
      return permits || scene.says(TurnsOfPhrase.FEWER_ALLOWED)
          ? List.of(atMost)
          : List.of(atMost, exactly);
    }
    boolean firm = count.manner() == Manner.SPELT_OUT || scene.says(TurnsOfPhrase.NO_MORE);
    if (!firm && scene.says(TurnsOfPhrase.MORE_ALLOWED)) {
      return List.of(atLeast, exactly);
    }
    if (permits && !exists && scene.isInRule(count.figure().first())) {
      return List.of(atMost, exactly);
    }
    if (firm) {
      boolean justOne =
          (scene.prose().word(count.figure().first()).matches("only|just")
                  || scene.saysOf(count.figure().first(), TurnsOfPhrase.NO_MORE_THAN_THIS))
              && !exists
              && !scene.ruleSays(TurnsOfPhrase.REQUIRES);
      return justOne ? List.of(exactly, atMost) : List.of(exactly);
    }
    boolean required = scene.clauseSays(count.figure().first(), TurnsOfPhrase.REQUIRES);
    List<Restriction> loosely = number == 1 ? List.of(base) : atLeast;
    return required || (number == 1 && count.figure().first() == count.figure().last())
        ? List.of(exactly, loosely)
        : List.of(exactly);
  }

  private static List<Restriction> between(Restriction base, int min, int max) {
    if (min == max) {
      return List.of(base.with(min == 0 ? Kind.MAX : Kind.EXACTLY, min));
    }
    List<Restriction> bounds = new ArrayList<>();
    if (min > 0 || max == Quantity.ANY) {
      bounds.add(base.with(Kind.MIN, min));
    }
    if (max != Quantity.ANY) {
      bounds.add(base.with(Kind.MAX, max));
    }
    return bounds;
  }

  /** Adds "only" where the text says it, and keeps existence only where the text says that too. */
  private List<List<Restriction>> closed(List<List<Restriction>> open, boolean counted) {
    if (!isClosed()) {
      return open;
    }
    List<List<Restriction>> both =
        open.stream()
            .map(sense -> Stream.concat(sense.stream(), Stream.of(only)).toList())
            .toList();
    if (counted) {
      // "One owner and no other" may close the count, and not the kind.
      boolean ofOne = open.get(0).stream().allMatch(restriction -> restriction.atMost() == 1);
      if (!scene.says(TurnsOfPhrase.NO_OTHER_KIND)) {
        return concat(open, both);
      }
      return ofOne ? concat(both, open) : both;
    }
    List<List<Restriction>> alone = List.of(List.of(only));
    boolean permits =
        scene.polarity().onlyPermits()
            || (scene.ruleSays(TurnsOfPhrase.PERMITS) && !scene.says(TurnsOfPhrase.CLOSED_AFTER));
    boolean exists = scene.says(TurnsOfPhrase.EXISTS);
    if (scene.isOptional() && !exists) {
      return alone;
    }
    if (exists
        || scene.polarity().assertsBesideClosing()
        || (scene.says(TurnsOfPhrase.CLOSED_AFTER)
            && !scene.says(TurnsOfPhrase.CLOSED)
            && !permits)) {
      return both;
    }
    boolean wroteExistence = stated.stream().anyMatch(restriction -> restriction.atLeast() > 0);
    return wroteExistence && !permits ? concat(both, alone) : concat(alone, both);
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
