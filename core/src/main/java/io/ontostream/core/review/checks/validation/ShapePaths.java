package io.ontostream.core.review.checks.validation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.ontostream.core.query.graph.TimedSource;
import io.ontostream.core.reasoning.Reach;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;

/** SHACL's property paths. */
record ShapePaths(Triples shapes, Triples data, TimedSource timed) {
  private static final int DEEPEST = 50;

  private sealed interface Path {}

  private record Step(IRI property) implements Path {}

  private record Inverse(Path path) implements Path {}

  private record Sequence(List<Path> steps) implements Path {}

  private record Choice(List<Path> options) implements Path {}

  /**
   * @param mark SPARQL's: *, + or ?
   */
  private record Repeated(Path path, char mark) implements Path {}

  static IRI property(Value given) {
    if (given instanceof IRI property) {
      return property;
    }
    throw new Shapes.Malformed(
        "A shape has " + Violations.words(given) + " where a property belongs.");
  }

  Set<Value> follow(Value start, Value path) {
    return follow(Set.of(start), read(path, 0), false);
  }

  String sparql(Value path) {
    return sparql(read(path, 0));
  }

  private Path read(Value node, int depth) {
    timed.checkDeadline();
    if (node instanceof IRI property) {
      return new Step(property);
    }
    Function<Value, Path> inner = part -> read(part, depth + 1);
    for (Statement part :
        depth < DEEPEST ? shapes.matching(node, null, null) : List.<Statement>of()) {
      Value given = part.getObject();
      Path path =
          switch (part.getPredicate().getLocalName()) {
            case "first" -> new Sequence(shapes.list(node).stream().map(inner).toList());
            case "alternativePath" -> new Choice(shapes.list(given).stream().map(inner).toList());
            case "inversePath" -> new Inverse(inner.apply(given));
            case "zeroOrMorePath" -> new Repeated(inner.apply(given), '*');
            case "oneOrMorePath" -> new Repeated(inner.apply(given), '+');
            case "zeroOrOnePath" -> new Repeated(inner.apply(given), '?');
            default -> null;
          };
      if (path != null) {
        return path;
      }
    }
    throw new Shapes.Malformed("A shape's sh:path is not a path.");
  }

  private Set<Value> follow(Set<Value> starts, Path path, boolean backwards) {
    timed.checkDeadline();
    Set<Value> ends = new LinkedHashSet<>();
    if (path instanceof Step step) {
      starts.forEach(
          start ->
              ends.addAll(
                  backwards
                      ? data.subjects(step.property, start)
                      : data.objects(start, step.property)));
    } else if (path instanceof Inverse inverse) {
      return follow(starts, inverse.path, !backwards);
    } else if (path instanceof Choice choice) {
      choice.options.forEach(option -> ends.addAll(follow(starts, option, backwards)));
    } else if (path instanceof Sequence sequence) {
      Set<Value> reached = starts;
      for (Path step : backwards ? Lists.reverse(sequence.steps) : sequence.steps) {
        reached = follow(reached, step, backwards);
      }
      return reached;
    } else if (path instanceof Repeated repeated) {
      Set<Value> once = follow(starts, repeated.path, backwards);
      ends.addAll(repeated.mark == '+' ? Set.of() : starts);
      ends.addAll(
          repeated.mark == '?'
              ? once
              : Reach.<Value>from(once, node -> follow(Set.of(node), repeated.path, backwards)));
    }
    return ends;
  }

  private static String sparql(Path path) {
    if (path instanceof Inverse inverse) {
      return "(^" + sparql(inverse.path) + ")";
    } else if (path instanceof Choice choice) {
      return choice.options.stream().map(each -> sparql(each)).collect(joining("|", "(", ")"));
    } else if (path instanceof Sequence sequence) {
      return sequence.steps.stream().map(each -> sparql(each)).collect(joining("/", "(", ")"));
    } else if (path instanceof Repeated repeated) {
      return "(" + sparql(repeated.path) + repeated.mark + ")";
    }
    return "<" + ((Step) path).property.stringValue() + ">";
  }
}
