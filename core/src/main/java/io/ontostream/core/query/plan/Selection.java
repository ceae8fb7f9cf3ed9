package io.ontostream.core.query.plan;

import io.ontostream.core.query.graph.Step;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;

/** A set of nodes, described. Whatever a question says is built from these few forms. */
public sealed interface Selection {

  /** What a class word stands for. */
  enum Level {
    MEMBERS,
    /** The classes strictly below it. */
    KINDS,
    /** The class itself, those below it, and their members. */
    ALL
  }

  record Anything() implements Selection {}

  record Named(List<Value> nodes) implements Selection {}

  /** What belongs to any of the classes. */
  record OfClass(List<Value> classes, Level level) implements Selection {}

  /** What leads by any of the routes to something in the target. */
  record Related(List<Route> routes, Selection target) implements Selection {}

  /** A target that the asker wants to see, in a column of its own. */
  record Shown(Selection shown) implements Selection {}

  /** The nearest classes above the things: a member's types, or a class's parents. */
  record Types(Selection things) implements Selection {}

  /** The blank nodes among some things. */
  record Unnamed(Selection things) implements Selection {}

  record Both(Selection head, Selection condition) implements Selection {}

  record Either(Selection one, Selection other) implements Selection {}

  record Except(Selection head, Selection excluded) implements Selection {}

  /** Those whose measure compares so with a number. */
  record Bounded(Selection head, Measure measure, Comparison comparison, BigDecimal bound)
      implements Selection {}

  /** Those whose measure compares so with that of each thing in the reference. */
  record Beyond(Selection head, Measure measure, Comparison comparison, Selection reference)
      implements Selection {}

  /** Those with the greatest or least measure: all that tie, or else the first {@code count}. */
  record Extreme(Selection head, Measure measure, boolean greatest, int count)
      implements Selection {}

  static Selection named(Value node) {
    return new Named(List.of(node));
  }

  static Selection related(Step step, Selection target) {
    return new Related(List.of(Route.of(step)), target);
  }

  /** The selections that this one is built from. */
  default List<Selection> parts() {
    if (this instanceof Related related) {
      return List.of(related.target);
    } else if (this instanceof Shown column) {
      return List.of(column.shown);
    } else if (this instanceof Types types) {
      return List.of(types.things);
    } else if (this instanceof Unnamed unnamed) {
      return List.of(unnamed.things);
    } else if (this instanceof Both both) {
      return List.of(both.head, both.condition);
    } else if (this instanceof Either either) {
      return List.of(either.one, either.other);
    } else if (this instanceof Except except) {
      return List.of(except.head, except.excluded);
    } else if (this instanceof Bounded bounded) {
      return List.of(bounded.head);
    } else if (this instanceof Beyond beyond) {
      return List.of(beyond.head, beyond.reference);
    }
    return this instanceof Extreme extreme ? List.of(extreme.head) : List.of();
  }

  /** This one, and all that it is built from. */
  default Stream<Selection> all() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(Selection::all));
  }
}
