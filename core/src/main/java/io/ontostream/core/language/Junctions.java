package io.ontostream.core.language;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLRestriction;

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
      return (has(Cue.OR) || has(Cue.COMMA)) && !has(Cue.AND) && !has(Cue.RELATIVE);
    }

    boolean isShort() {
      return between.stream().filter(chunk -> !(chunk instanceof Chunk.Signal)).count() <= 3
          && !has(Cue.RELATIVE);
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
    Gap or = first(gaps, gap -> gap.has(Cue.OR) && gap.isShort() && !gap.has(Cue.AND));
    boolean named = list.operands().allMatch(operand -> !(operand instanceof OWLRestriction));
    if (list instanceof OWLObjectIntersectionOf) {
      if (or != null && listsAll(list, gaps, or)) {
        return swap(named ? SPELT_OUT : IMPLIED, or);
      }
      Gap and = first(gaps, gap -> gap.has(Cue.AND) && gap.isShort());
      return named && andUnites && and != null && !said(list, Cue.BOTH) ? swap(IMPLIED, and) : null;
    }
    if (gaps.stream().anyMatch(gap -> gap.has(Cue.OR)) || said(list, Cue.EITHER)) {
      return null;
    }
    Gap and = first(gaps, gap -> gap.has(Cue.AND) || !named);
    if (and != null && (!named || !andUnites || said(list, Cue.BOTH))) {
      return swap(said(list, Cue.BOTH) ? SPELT_OUT : IMPLIED, and);
    }
    // One alternative alone, with no "or" in sight, describes one thing: "reads CSV data".
    Statement alone = statements(list).findFirst().orElse(null);
    return !named && alone != null && !said(list, Cue.OR)
        ? new Swap(IMPLIED, reading.quote(alone))
        : null;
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
