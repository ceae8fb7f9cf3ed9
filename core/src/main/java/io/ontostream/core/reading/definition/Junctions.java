package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;

/** Decides whether a text joins the operands of a class expression with "and" or with "or". */
final class Junctions {
  /** The text has the other junction than the axiom, in these words. */
  record Swap(double strength, String quote) {}

  /** Two operands as the text names them one after the other, and what stands between them. */
  private record Gap(int start, int end, List<Chunk> between) {
    boolean has(Cue cue) {
      return between.stream().anyMatch(chunk -> chunk.is(cue));
    }

    boolean isAlternative() {
      return offersChoice() || (has(Cue.COMMA) && !has(Cue.AND) && !has(Cue.RELATIVE));
    }

    /** Whether an "or" comes soon after the first operand, before anything else takes its place. */
    boolean offersChoice() {
      List<Chunk> before = between.stream().takeWhile(chunk -> !chunk.is(Cue.OR)).toList();
      return before.size() < between.size()
          && !has(Cue.AND)
          && before.stream().filter(chunk -> !(chunk instanceof Chunk.Signal)).count() <= 2
          && before.stream()
              .noneMatch(
                  chunk -> chunk.is(Cue.RELATIVE) || chunk.is(Cue.HAS) || chunk.is(Cue.EITHER));
    }
  }

  private static final double SPELT_OUT = 0.85;
  private static final double IMPLIED = 0.6;

  private final Reading reading;

  Junctions(Reading reading) {
    this.reading = reading;
  }

  /**
   * Null where the text agrees with the list, or does not say.
   *
   * @param andUnites whether "and" lists alternatives here, as in "has only seals and motors"
   */
  @Nullable Swap of(OWLNaryBooleanClassExpression list, boolean andUnites) {
    List<Gap> gaps = gaps(list);
    boolean named = list.operands().allMatch(OWLClassExpression::isNamed);
    Gap or = first(gaps, Gap::offersChoice);
    if (list instanceof OWLObjectIntersectionOf) {
      if (or != null && (named || listsAll(list, gaps, or))) {
        return swap(named ? SPELT_OUT : IMPLIED, or);
      }
      Gap and = first(gaps, gap -> gap.has(Cue.AND) || gap.has(Cue.OR));
      return named && (andUnites || said(list, Cue.EITHER)) && and != null && !said(list, Cue.BOTH)
          ? swap(IMPLIED, and)
          : null;
    }
    return named ? ofNamedUnion(list, gaps, andUnites) : ofMixedUnion(list, gaps);
  }

  private @Nullable Swap ofNamedUnion(OWLClassExpression union, List<Gap> gaps, boolean andUnites) {
    if (gaps.stream().anyMatch(gap -> gap.has(Cue.OR)) || said(union, Cue.EITHER)) {
      return null;
    }
    boolean both = said(union, Cue.BOTH);
    Gap and =
        first(gaps, gap -> gap.has(Cue.RELATIVE) || (gap.has(Cue.AND) && (both || !andUnites)));
    return and == null ? null : swap(both ? SPELT_OUT : IMPLIED, and);
  }

  /** With no "or" between them, a kind and a condition describe one thing: "data in CSV format". */
  private @Nullable Swap ofMixedUnion(OWLClassExpression union, List<Gap> gaps) {
    if (gaps.stream().anyMatch(Gap::offersChoice)) {
      return null;
    }
    if (!gaps.isEmpty()) {
      return swap(gaps.get(0).has(Cue.AND) ? SPELT_OUT : IMPLIED, gaps.get(0));
    }
    Statement alone =
        statements(union).filter(one -> one.relation == null).findFirst().orElse(null);
    return alone == null || said(union, Cue.OR) ? null : new Swap(IMPLIED, reading.quote(alone));
  }

  /** "A pump with a seal or a gasket" has an "or", yet does not make the pump an alternative. */
  private static boolean listsAll(OWLNaryBooleanClassExpression list, List<Gap> gaps, Gap or) {
    int listed = 1;
    for (int i = gaps.indexOf(or);
        i > 0 && gaps.get(i - 1).end > gaps.get(i).start && gaps.get(i - 1).isAlternative();
        i--) {
      listed++;
    }
    for (int i = gaps.indexOf(or) + 1;
        i < gaps.size() && gaps.get(i - 1).end > gaps.get(i).start && gaps.get(i).isAlternative();
        i++) {
      listed++;
    }
    return listed >= list.getOperandsAsList().size() - 1;
  }

  private Swap swap(double strength, Gap gap) {
    return new Swap(strength, reading.text().substring(gap.start, gap.end));
  }

  private boolean said(OWLClassExpression list, Cue cue) {
    return statements(list).anyMatch(statement -> statement.cues.contains(cue));
  }

  private Stream<Statement> statements(OWLClassExpression list) {
    return reading.statements().stream()
        .filter(statement -> list.signature().anyMatch(statement::hasValue));
  }

  private List<Gap> gaps(OWLNaryBooleanClassExpression list) {
    List<Gap> gaps = new ArrayList<>();
    List<Chunk> between = new ArrayList<>();
    Chunk last = null;
    OWLClassExpression lastOperand = null;
    for (Chunk chunk : reading.chunks()) {
      OWLClassExpression operand = operandNamed(list, chunk);
      if (operand != null) {
        if (last != null && !operand.equals(lastOperand)) {
          gaps.add(new Gap(last.start(), chunk.end(), between));
        }
        last = chunk;
        lastOperand = operand;
        between = new ArrayList<>();
      } else if (chunk.is(Cue.STOP) || chunk.is(Cue.GLOSS)) {
        last = null;
      } else {
        between.add(chunk);
      }
    }
    return gaps;
  }

  /** The one operand that has this chunk's name as a class or value. */
  private static @Nullable OWLClassExpression operandNamed(
      OWLNaryBooleanClassExpression list, Chunk chunk) {
    if (!(chunk instanceof Chunk.Named name)) {
      return null;
    }
    List<OWLClassExpression> operands =
        list.operands()
            .filter(
                operand ->
                    name.reading(
                            entity ->
                                !Name.isProperty(entity)
                                    && operand.containsEntityInSignature(entity))
                        != null)
            .toList();
    return operands.size() == 1 ? operands.get(0) : null;
  }

  private static @Nullable Gap first(List<Gap> gaps, Predicate<Gap> wanted) {
    return gaps.stream().filter(wanted).findFirst().orElse(null);
  }
}
