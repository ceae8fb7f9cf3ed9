package io.ontostream.core.review.checks.validation;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.TimedSource;
import io.ontostream.core.reasoning.Reach;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.SHACL;
import org.jspecify.annotations.Nullable;

/**
 * SHACL Core's shapes, with SPARQL constraints and targets. RDF4J's own validator passes over
 * sh:xone and repeated paths in silence, and cannot be held to a deadline.
 */
final class Shapes {
  /**
   * A violation.
   *
   * @param constraint such as "sh:minCount 1"
   * @param message what a SPARQL constraint says of it; mostly empty
   */
  record Result(
      Value focus, Value shape, String constraint, @Nullable Value value, String message) {}

  /** A shape that SHACL does not allow. */
  static final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Malformed(String message) {
      super(message);
    }
  }

  private static final List<String> NOT_RUN =
      List.of("parameter", "rule", "js", "expression", "entailment");

  /** Far deeper than people nest shapes, and far shallower than the stack. */
  private static final int DEEPEST = 200;

  private final Triples shapes;
  private final Triples data;
  private final TimedSource timed;
  private final ShapePaths paths;
  private final ShapeQueries queries;
  private final ValueTests tests;

  /**
   * Those being validated. A shape that needs itself is taken to hold there, as SHACL leaves open.
   */
  private final Set<List<Value>> open = new HashSet<>();

  Shapes(Triples shapes, Triples data, TimedSource timed) {
    this.shapes = shapes;
    this.data = data;
    this.timed = timed;
    paths = new ShapePaths(shapes, data, timed);
    queries = new ShapeQueries(shapes, timed, paths);
    tests = new ValueTests(shapes, data, timed, (shape, value) -> validate(shape, value).isEmpty());
  }

  /** A sentence for each extension of SHACL that a file uses. */
  static List<String> unsupported(Triples file) {
    return NOT_RUN.stream()
        .filter(name -> !file.subjects(Nodes.iri(SHACL.NAMESPACE + name), null).isEmpty())
        .map(name -> "What it states with sh:" + name + " is not run.")
        .toList();
  }

  static int number(Value given) {
    Integer number = Ints.tryParse(given.stringValue());
    if (number == null) {
      throw new Malformed(Violations.words(given) + " is not a whole number.");
    }
    return number;
  }

  static boolean isTrue(@Nullable Value given) {
    return given != null && Set.of("true", "1").contains(given.stringValue());
  }

  Set<Value> targets(Value shape) {
    Set<Value> targets = new LinkedHashSet<>(shapes.objects(shape, SHACL.TARGET_NODE));
    Set<Value> classes = new LinkedHashSet<>(shapes.objects(shape, SHACL.TARGET_CLASS));
    if (!Collections.disjoint(shapes.objects(shape, RDF.TYPE), List.of(RDFS.CLASS, OWL.CLASS))) {
      classes.add(shape);
    }
    Reach.<Value>from(classes, type -> data.subjects(RDFS.SUBCLASSOF, type))
        .forEach(type -> targets.addAll(data.subjects(RDF.TYPE, type)));
    shapes
        .objects(shape, SHACL.TARGET_SUBJECTS_OF)
        .forEach(property -> targets.addAll(data.subjects(ShapePaths.property(property), null)));
    shapes
        .objects(shape, SHACL.TARGET_OBJECTS_OF)
        .forEach(property -> targets.addAll(data.objects(null, ShapePaths.property(property))));
    shapes
        .objects(shape, SHACL.TARGET_PROP)
        .forEach(target -> targets.addAll(queries.targets(target)));
    return targets;
  }

  List<Result> validate(Value shape, Value focus) {
    timed.checkDeadline();
    List<Value> step = List.of(shape, focus);
    if (open.size() > DEEPEST) {
      throw new Malformed("Its shapes nest more than " + DEEPEST + " deep.");
    } else if (isTrue(shapes.object(shape, SHACL.DEACTIVATED)) || !open.add(step)) {
      return List.of();
    }
    try {
      Value path = shapes.object(shape, SHACL.PATH);
      Set<Value> values = path == null ? Set.of(focus) : paths.follow(focus, path);
      List<Result> results = new ArrayList<>();
      for (Statement constraint : shapes.matching(shape, null, null)) {
        if (constraint.getPredicate().getNamespace().equals(SHACL.NAMESPACE)) {
          results.addAll(results(constraint, focus, values));
        }
      }
      return results;
    } finally {
      open.remove(step);
    }
  }

  private List<Result> results(Statement constraint, Value focus, Set<Value> values) {
    Value shape = constraint.getSubject();
    Value given = constraint.getObject();
    String name = constraint.getPredicate().getLocalName();
    Function<@Nullable Value, Result> result =
        value -> new Result(focus, shape, words(name, given), value, "");
    return switch (name) {
      case "property" -> values.stream().flatMap(value -> validate(given, value).stream()).toList();
      case "sparql" -> queries.violations(given, shape, focus);
      case "minCount", "maxCount", "hasValue", "qualifiedMinCount", "qualifiedMaxCount" ->
          holdsOfAll(name, given, shape, values) ? List.of() : List.of(result.apply(null));
      default -> offenders(constraint, focus, values).map(result).toList();
    };
  }

  private boolean holdsOfAll(String name, Value given, Value shape, Set<Value> values) {
    if (name.equals("hasValue")) {
      return values.contains(given);
    }
    Value qualifier =
        name.startsWith("qualified") ? shapes.object(shape, SHACL.QUALIFIED_VALUE_SHAPE) : null;
    if (qualifier == null && name.startsWith("qualified")) {
      return true;
    }
    long count =
        qualifier == null
            ? values.size()
            : values.stream().filter(value -> qualifies(value, qualifier, shape)).count();
    return name.endsWith("inCount") ? count >= number(given) : count <= number(given);
  }

  private boolean qualifies(Value value, Value qualifier, Value shape) {
    return validate(qualifier, value).isEmpty()
        && (!isTrue(shapes.object(shape, SHACL.QUALIFIED_VALUE_SHAPES_DISJOINT))
            || shapes.subjects(SHACL.PROPERTY, shape).stream()
                .flatMap(parent -> shapes.objects(parent, SHACL.PROPERTY).stream())
                .flatMap(sibling -> shapes.objects(sibling, SHACL.QUALIFIED_VALUE_SHAPE).stream())
                .noneMatch(other -> !other.equals(qualifier) && validate(other, value).isEmpty()));
  }

  private Stream<Value> offenders(Statement constraint, Value focus, Set<Value> values) {
    Value given = constraint.getObject();
    return switch (constraint.getPredicate().getLocalName()) {
      case "equals" ->
          Sets.symmetricDifference(values, data.objects(focus, ShapePaths.property(given)))
              .stream();
      case "uniqueLang" -> isTrue(given) ? repeatedLanguages(values) : Stream.empty();
      case "closed" ->
          isTrue(given)
              ? values.stream().flatMap(value -> unlisted(constraint.getSubject(), value))
              : Stream.empty();
      default -> values.stream().filter(tests.of(constraint, focus).negate());
    };
  }

  private static Stream<Value> repeatedLanguages(Set<Value> values) {
    Set<String> seen = new HashSet<>();
    return values.stream()
        .sorted(Comparator.comparing(Value::stringValue))
        .filter(
            value ->
                !ValueTests.language(value).isEmpty() && !seen.add(ValueTests.language(value)));
  }

  /** The properties of a node that a closed shape does not name. */
  private Stream<Value> unlisted(Value shape, Value node) {
    Set<Value> listed = new HashSet<>();
    shapes
        .objects(shape, SHACL.PROPERTY)
        .forEach(property -> listed.addAll(shapes.objects(property, SHACL.PATH)));
    shapes
        .objects(shape, SHACL.IGNORED_PROPERTIES)
        .forEach(ignored -> listed.addAll(shapes.list(ignored)));
    return Streams.stream(data.matching(node, null, null))
        .<Value>map(Statement::getPredicate)
        .filter(property -> !listed.contains(property));
  }

  private static String words(String name, Value given) {
    return "sh:"
        + name
        + (given.isBNode()
            ? ""
            : " " + (given.isIRI() ? Violations.words(given) : given.stringValue()));
  }
}
