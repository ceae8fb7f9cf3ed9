package io.ontostream.core.review.checks.validation;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import io.ontostream.core.query.graph.TimedSource;
import io.ontostream.core.reasoning.Reach;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.datatypes.XMLDatatypeUtil;
import org.eclipse.rdf4j.model.util.Literals;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.SHACL;
import org.eclipse.rdf4j.query.algebra.Compare.CompareOp;
import org.eclipse.rdf4j.query.algebra.evaluation.util.QueryEvaluationUtility;

/**
 * The constraints of SHACL that each value meets or breaks alone.
 *
 * @param conforms whether a shape holds of a value
 */
record ValueTests(
    Triples shapes, Triples data, TimedSource timed, BiPredicate<Value, Value> conforms) {
  /** What is no constraint, such as a name or a message, passes every value. */
  Predicate<Value> of(Statement constraint, Value focus) {
    Value given = constraint.getObject();
    return switch (constraint.getPredicate().getLocalName()) {
      case "class" ->
          value ->
              Reach.<Value>from(
                      data.objects(value, RDF.TYPE), type -> data.objects(type, RDFS.SUBCLASSOF))
                  .contains(given);
      case "datatype" ->
          value ->
              value instanceof Literal literal
                  && literal.getDatatype().equals(given)
                  && XMLDatatypeUtil.isValidValue(literal.getLabel(), literal.getDatatype());
      case "nodeKind" ->
          value ->
              given
                  .stringValue()
                  .contains(value.isIRI() ? "IRI" : value.isBNode() ? "BlankNode" : "Literal");
      case "minExclusive" -> value -> holds(given, CompareOp.LT, value);
      case "minInclusive" -> value -> holds(given, CompareOp.LE, value);
      case "maxExclusive" -> value -> holds(value, CompareOp.LT, given);
      case "maxInclusive" -> value -> holds(value, CompareOp.LE, given);
      case "minLength" -> value -> !value.isBNode() && length(value) >= Shapes.number(given);
      case "maxLength" -> value -> !value.isBNode() && length(value) <= Shapes.number(given);
      case "pattern" ->
          value ->
              !value.isBNode()
                  && timed.matches(
                      value.stringValue(), given.stringValue(), flags(constraint.getSubject()));
      case "languageIn" ->
          value ->
              !language(value).isEmpty()
                  && Iterables.any(
                      shapes.list(given),
                      range -> Literals.langMatches(language(value), range.stringValue()));
      case "in" -> shapes.list(given)::contains;
      case "disjoint" -> value -> !beside(focus, given).contains(value);
      case "lessThan" ->
          value -> Iterables.all(beside(focus, given), other -> holds(value, CompareOp.LT, other));
      case "lessThanOrEquals" ->
          value -> Iterables.all(beside(focus, given), other -> holds(value, CompareOp.LE, other));
      case "node" -> value -> conforms.test(given, value);
      case "not" -> value -> !conforms.test(given, value);
      case "and" -> value -> met(given, value) == shapes.list(given).size();
      case "or" -> value -> met(given, value) > 0;
      case "xone" -> value -> met(given, value) == 1;
      default -> value -> true;
    };
  }

  static String language(Value value) {
    return value instanceof Literal literal
        ? Ascii.toLowerCase(literal.getLanguage().orElse(""))
        : "";
  }

  private Set<Value> beside(Value focus, Value property) {
    return data.objects(focus, ShapePaths.property(property));
  }

  private long met(Value list, Value value) {
    return shapes.list(list).stream().filter(shape -> conforms.test(shape, value)).count();
  }

  private String flags(Value shape) {
    Value flags = shapes.object(shape, SHACL.FLAGS);
    return flags == null ? "" : flags.stringValue();
  }

  private static long length(Value value) {
    return value.stringValue().codePoints().count();
  }

  private static boolean holds(Value left, CompareOp comparison, Value right) {
    return QueryEvaluationUtility.compare(left, right, comparison).orElse(false);
  }
}
