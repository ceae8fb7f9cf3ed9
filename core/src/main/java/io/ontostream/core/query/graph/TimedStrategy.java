package io.ontostream.core.query.graph;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.rdf4j.model.vocabulary.FN;
import org.eclipse.rdf4j.query.algebra.FunctionCall;
import org.eclipse.rdf4j.query.algebra.Regex;
import org.eclipse.rdf4j.query.algebra.TupleExpr;
import org.eclipse.rdf4j.query.algebra.ValueExpr;
import org.eclipse.rdf4j.query.algebra.evaluation.QueryEvaluationStep;
import org.eclipse.rdf4j.query.algebra.evaluation.QueryValueEvaluationStep;
import org.eclipse.rdf4j.query.algebra.evaluation.impl.DefaultEvaluationStrategy;
import org.eclipse.rdf4j.query.algebra.evaluation.impl.QueryEvaluationContext;
import org.jspecify.annotations.Nullable;

/**
 * RDF4J's engine, held to the deadline even where it reads no statement: in joins of VALUES, and in
 * regular expressions.
 */
final class TimedStrategy extends DefaultEvaluationStrategy {
  private final TimedSource source;

  TimedStrategy(TimedSource source) {
    super(source, null, null, 0, source.statistics());
    this.source = source;
  }

  @Override
  public QueryEvaluationStep precompile(TupleExpr expression, QueryEvaluationContext context) {
    QueryEvaluationStep step = super.precompile(expression, context);
    return bindings -> {
      source.checkDeadline();
      return step.evaluate(bindings);
    };
  }

  @Override
  public QueryValueEvaluationStep precompile(ValueExpr expression, QueryEvaluationContext context) {
    if (expression instanceof Regex regex) {
      return rehearsed(
          expression, regex.getArg(), regex.getPatternArg(), regex.getFlagsArg(), context);
    } else if (expression instanceof FunctionCall call
        && call.getURI().equals(FN.REPLACE.stringValue())
        && call.getArgs().size() > 2) {
      List<ValueExpr> given = call.getArgs();
      return rehearsed(
          expression, given.get(0), given.get(1), Iterables.get(given, 3, null), context);
    }
    return super.precompile(expression, context);
  }

  /** The engine's matcher cannot be stopped, so the match is first tried with one that can. */
  private QueryValueEvaluationStep rehearsed(
      ValueExpr whole,
      ValueExpr text,
      ValueExpr pattern,
      @Nullable ValueExpr flags,
      QueryEvaluationContext context) {
    QueryValueEvaluationStep texts = precompile(text, context);
    QueryValueEvaluationStep patterns = precompile(pattern, context);
    QueryValueEvaluationStep options = flags == null ? null : precompile(flags, context);
    // Not yet, because compiling a match of constants runs it.
    Supplier<QueryValueEvaluationStep> step =
        Suppliers.memoize(() -> super.precompile(whole, context));
    return bindings -> {
      source.matches(
          texts.evaluate(bindings).stringValue(),
          patterns.evaluate(bindings).stringValue(),
          options == null ? "" : options.evaluate(bindings).stringValue());
      return step.get().evaluate(bindings);
    };
  }
}
