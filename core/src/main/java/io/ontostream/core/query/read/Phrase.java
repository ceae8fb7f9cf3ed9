package io.ontostream.core.query.read;

import io.ontostream.core.query.plan.Selection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.eclipse.rdf4j.model.Value;

/**
 * One reading of some words.
 *
 * @param sort the things of its kind, whose paths show how it can be joined to others
 * @param doubt the sum of what was assumed to read it so
 */
public record Phrase(Selection selection, Selection sort, Form form, double doubt) {
  /** What the words are, which says what can be done with them. */
  public enum Form {
    /** A class's name. */
    CLASS,
    /** An individual's name, or a value. */
    NAME,
    /**
     * An individual or value that things are sorted under: "brakes", for the parts in that range.
     */
    CATEGORY,
    /** What a property leads to, with no class said. */
    VALUES,
    /** A class or name with conditions. */
    NARROWED,
    /** The same, where the last condition is the question's own verb. */
    CLAUSE
  }

  public Phrase plus(double more) {
    return new Phrase(selection, sort, form, doubt + more);
  }

  /** The classes, where it is a class's name. */
  public List<Value> classes() {
    return form == Form.CLASS && selection instanceof Selection.OfClass kind
        ? kind.classes()
        : List.of();
  }

  /** A class, as something for a head to be. Kinds are so by being under it, and not members. */
  Selection widened(Phrase head) {
    if (form != Form.CLASS) {
      return selection;
    }
    return head.sort instanceof Selection.OfClass kind && kind.level() == Selection.Level.ALL
        ? new Selection.OfClass(classes(), Selection.Level.ALL)
        : sort;
  }

  /** A condition narrows the field that a superlative chooses from, wherever it stands. */
  Phrase narrowed(UnaryOperator<Selection> condition, Form made, double more) {
    Selection narrowed =
        selection instanceof Selection.Extreme best
            ? new Selection.Extreme(
                condition.apply(best.head()), best.measure(), best.greatest(), best.count())
            : condition.apply(selection);
    return new Phrase(narrowed, sort, made, doubt + more);
  }
}
